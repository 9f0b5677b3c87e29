// Finished drawings. A scene names them, and each is fetched once.

/** @import { FetchedDrawing, Stroke } from "../types.js" */
import { h } from "../kit/dom.js";
import { fetchInk, pause } from "../link/http.js";
import { paintSheet } from "./stroke.js";

const MOST_KEPT = 200;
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

/** @param {string} name @param {string} label @param {number} width In canvas pixels. */
export function picture(name, label, width = 520) {
  /** @param {HTMLCanvasElement} canvas @param {boolean} fresh */
  const then = async (canvas, fresh) => {
    while (fresh && canvas.isConnected) {
      const strokes = await strokesOf(name);
      if (strokes) return paintSheet(canvas, strokes).setAttribute("data-painted", "");
      await pause(1000);
    }
  };
  const size = { width, height: width * 3 / 4 };
  return h("canvas.picture", { key: name, role: "img", "aria-label": label, ...size, then });
}
