// Finished drawings. A scene names them, and each is fetched once.

/** @import { FetchedDrawing, Stroke } from "../types.js" */
import { h } from "../kit/dom.js";
import { fetchInk, pause } from "../link/http.js";
import { paintSheet } from "./stroke.js";

const MOST_KEPT = 200, EMPTY = { width: 4, height: 3 };
/** @type {Map<string, Promise<?Stroke[]>>} */
const fetched = new Map();

/** Null if the laptop did not send it. @param {string} name */
export function strokesOf(name) {
  if (fetched.size > MOST_KEPT) fetched.clear();
  const coming = fetched.get(name) ??
    fetchInk(name).then((/** @type {?FetchedDrawing} */ drawing) => {
      if (!drawing) fetched.delete(name);
      return drawing?.strokes ?? null;
    });
  fetched.set(name, coming);
  return coming;
}

/** @type {WeakSet<Element>} */
const inView = new WeakSet();

// To save memory, a canvas has pixels only while it is in view.
const watcher = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) {
    const canvas = /** @type {HTMLCanvasElement} */ (target);
    inView[isIntersecting ? "add" : "delete"](canvas);
    if (isIntersecting) show(canvas);
    else Object.assign(canvas, EMPTY).removeAttribute("data-painted");
    if (!canvas.isConnected) watcher.unobserve(canvas);
  }
});

/** @param {HTMLCanvasElement} canvas */
async function show(canvas) {
  const { drawing = "", pixels } = canvas.dataset, width = Number(pixels);
  let strokes;
  while (inView.has(canvas) && !(strokes = await strokesOf(drawing))) await pause(1000);
  if (!strokes || !inView.has(canvas)) return;
  Object.assign(canvas, { width, height: width * 3 / 4 });
  // Copies, since a stroke's outline is kept for as long as the stroke is.
  paintSheet(canvas, strokes.map((stroke) => ({ ...stroke }))).setAttribute("data-painted", "");
}

/** @param {string} name @param {string} label @param {number} width In canvas pixels. */
export function picture(name, label, width = 520) {
  /** @param {HTMLCanvasElement} canvas @param {boolean} fresh */
  const then = (canvas, fresh) => fresh && watcher.observe(canvas);
  const data = { "data-drawing": name, "data-pixels": width, ...EMPTY };
  return h("canvas.picture", { key: name, role: "img", "aria-label": label, ...data, then });
}
