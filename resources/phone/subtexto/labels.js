// What the table calls each drawing.

/** @import { SubtextoScene } from "../types.js" */

/**
 * Its letter, or in a show of hands its number of fingers. The eleventh is a fist.
 * @param {SubtextoScene} scene @param {string} letter
 */
export function labelOf(scene, letter) {
  if (!letter || scene.options.mode === "screen") return letter;
  return String((letter.charCodeAt(0) - "A".charCodeAt(0) + 1) % 11);
}
