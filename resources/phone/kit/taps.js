// A tap counts only for what was there, at rest, before the finger came down.

const REST_MS = 400, NUDGE_PX = 8, CONTROLS = "button, input, label, .shade, .sheet";
/** A button that may be pressed again at once, and as soon as it is enabled. */
const RAPID = "[data-rapid]";
/** @type {WeakMap<Element, number>} When each was last changed or pressed. The body has the latest. */
const stirred = new WeakMap();

/** @param {Element} control @param {number} time */
export function wasAtRest(control, time) {
  return time - (stirred.get(control) ?? -Infinity) >= REST_MS;
}

/** A button that would ignore a tap does not look pressed by it either. @param {Element} control */
function stir(control, time = performance.now()) {
  stirred.set(control, time).set(document.body, time);
  if (!control.matches("button")) return;
  // An animation's clock may run a frame or two ahead of the events'.
  const timing = { duration: REST_MS + 34, fill: /** @type {const} */ ("backwards") };
  control.animate({ pointerEvents: ["none", "none"] }, timing).startTime = time;
}

function survey() {
  return new Map([...document.querySelectorAll(CONTROLS)].map((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const label = control.matches("button") && control.textContent;
    const face = [label, control.matches(`:disabled:not(${RAPID}), [inert] *`)].join();
    return [control, { face, x: x + width / 2, y: y + height / 2 }];
  }));
}

/** Runs `paint`, and notes the controls that it stirs. @param {() => void} paint */
export function noteChanges(paint) {
  const before = survey();
  paint();
  const after = survey();
  if (after.size < before.size) stir(document.body);
  for (const [control, { face, x, y }] of after) {
    const old = before.get(control);
    if (old?.face !== face || Math.hypot(x - old.x, y - old.y) > NUDGE_PX) {
      stir(control);
    }
  }
}

/** @param {Event} event */
function controlOf(event) {
  const target = /** @type {Element} */ (event.target), control = target.closest(CONTROLS);
  return control?.matches(".shade") && control !== target ? null : control;
}

let down = new PointerEvent("pointerdown");

/** @param {MouseEvent} event */
function counts(event) {
  const control = controlOf(event);
  // A click from a keyboard has no detail, and no finger.
  if (!event.detail) return !control || wasAtRest(control, event.timeStamp);
  const box = control?.getBoundingClientRect(), { x, y } = down;
  const hit = box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  // A browser gives a touch that finds nothing live to a neighbour. That needs the page at rest.
  return wasAtRest(hit && control || document.body, down.timeStamp);
}

export function guardTaps() {
  addEventListener("pointerdown", (event) => down = event, true);
  // This is what moves the focus, and so opens or closes a phone's keyboard.
  addEventListener("mousedown", (event) => counts(event) || event.preventDefault(), true);
  addEventListener("click", (event) => {
    const control = controlOf(event);
    if (!counts(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (control) {
      stir(control.matches(`${RAPID}, input`) ? document.body : control, event.timeStamp);
    }
  }, true);
}
