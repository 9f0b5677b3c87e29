// Screens describe themselves afresh after every change, and only the differences reach the
// document. So a button under a finger, or a field being typed in, stays as it is.
// Text only ever becomes text nodes.

/**
 * @typedef {Record<string, unknown>} Props
 * @typedef {{tag: string, props: Props, children: Child[]}} Sketch
 * @typedef {Sketch | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | {length: number, [n: number]: Child}} Child
 */

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Node, Sketch>} */
const drawn = new WeakMap();

/**
 * `tag` may carry classes: "button.main". Besides attributes, the props may be `on…` handlers,
 * `vars` for CSS, a `key` that tells elements apart, and `then`, which is given the element.
 * @param {string} tag
 * @param {Props} [props]
 * @param {Child[]} children
 * @returns {Sketch}
 */
export function h(tag, props = {}, ...children) {
  return { tag, props, children };
}

/** @param {Child} child @returns {(Sketch | string)[]} */
function flat(child) {
  if (Array.isArray(child)) return child.flatMap(flat);
  if (typeof child === "number") return [String(child)];
  return [/** @type {Sketch | string} */ (child || "")];
}

/** @param {Element} parent @param {Child} children */
export function render(parent, children) {
  const wanted = flat(children);
  wanted.forEach((sketch, index) => {
    const old = parent.childNodes[index];
    const node = old && fits(old, sketch) ? old : made(parent, sketch);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
    if (typeof sketch !== "string") update(/** @type {HTMLElement} */ (node), sketch);
    else if (node.nodeValue !== sketch) node.nodeValue = sketch;
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/** @param {Node} node @param {Sketch | string} sketch */
function fits(node, sketch) {
  if (typeof sketch === "string") return node instanceof Text;
  const old = drawn.get(node);
  return old?.tag === sketch.tag && old.props.key === sketch.props.key &&
    old.props.id === sketch.props.id;
}

/** @param {Element} parent @param {Sketch | string} sketch */
function made(parent, sketch) {
  if (typeof sketch === "string") return document.createTextNode(sketch);
  const [name] = sketch.tag.split(".");
  const inSvg = name === "svg" || parent.namespaceURI === SVG;
  return inSvg ? document.createElementNS(SVG, name) : document.createElement(name);
}

/** @param {HTMLElement} element @param {Sketch} sketch */
function update(element, sketch) {
  const before = drawn.get(element)?.props;
  const { class: more, vars, then, key: _, ...props } = sketch.props;
  drawn.set(element, sketch);
  const classes = [...sketch.tag.split(".").slice(1), more].filter(Boolean).join(" ");
  if (classes !== (element.getAttribute("class") ?? "")) element.setAttribute("class", classes);
  for (const name in before) if (!(name in sketch.props)) set(element, name, undefined);
  for (const name in props) {
    if (name === "value" || props[name] !== before?.[name]) set(element, name, props[name]);
  }
  for (const [name, value] of Object.entries(vars ?? {})) {
    element.style.setProperty(`--${name}`, String(value));
  }
  render(element, sketch.children);
  if (typeof then === "function") then(element, !before);
}

/** @param {Element} element @param {string} name @param {unknown} value */
function set(element, name, value) {
  if (name.startsWith("on")) {
    // A handler that happened to give false would cancel its event.
    const handler = typeof value === "function" && ((/** @type {Event} */ e) => void value(e));
    Reflect.set(element, name, handler || null);
  } else if (name === "value") {
    if (Reflect.get(element, name) !== value) Reflect.set(element, name, value);
  } else if (
    value === undefined || value === null || (!value && !/^(aria|data)-/.test(name) && value !== 0)
  ) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, String(value));
  }
}
