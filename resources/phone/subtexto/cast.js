// Names and wording that differ where robots are at the table.

/** @import { Person, Remark, SubtextoScene } from "../types.js" */
import { hasText, t } from "../kit/text.js";
import { person } from "../table/frame.js";

/** A person or a robot. @param {SubtextoScene} scene @param {string} name @returns {Person} */
export function author(scene, name) {
  const look = scene.robots?.looks[name];
  return look === undefined ? person(scene, name) : { name, look };
}

/** @param {SubtextoScene} scene @param {string} key @param {Remark["details"]} [details] */
export function line(scene, key, details) {
  return t(scene.robots && hasText(`robots.${key}`) ? `robots.${key}` : key, details);
}
