// Icons, and the players' characters as the window has them.

import { h } from "./dom.js";
import { repaint } from "./state.js";

export const LOOK_COLOURS = (
  "#0A6EAD #B94A00 #007A58 #A3447F #756200 #5B47C4 #00757F #C02A45 #4A5568 #7A4B2A #2A3F9E #4C7410"
).split(" ");

/** @param {number} x @param {number} y @param {number} r */
export function disc(x, y, r) {
  return `M${x} ${y - r}a${r} ${r} 0 0 0 0 ${2 * r}a${r} ${r} 0 0 0 0 ${-2 * r}`;
}

/** @type {Record<string, string[]>} Each look's name, by language. Empty until the art has come. */
export let lookNames = {};
let asked = false;

/** The art is not part of the first load. Each token fills in by itself when it comes. */
async function fetchCharacters() {
  asked = true;
  try {
    const { art, names } = await (await fetch("/page/characters.json")).json();
    const { documentElement } = new DOMParser().parseFromString(art, "image/svg+xml");
    documentElement.id = "characters";
    document.body.append(documentElement);
    lookNames = names;
    repaint();
  } catch {
    setTimeout(fetchCharacters, 2000);
  }
}

/** @param {number} look @param {"calm" | "happy" | "asleep"} [mood] */
export function token(look, mood = "calm") {
  if (!asked) fetchCharacters();
  const parts = [look, `${look}-${mood}`].map((part) => h("use", { href: `#look-${part}` }));
  return h("svg.token", { viewBox: "-53 -53 106 106", "aria-hidden": true }, parts);
}

const ICONS = {
  menu: "M5 7h14M5 12h14M5 17h14",
  close: "M6 6l12 12M18 6 6 18",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  pause: "M9 6v12M15 6v12",
  play: "M8 5.5v13l10-6.5z",
  tick: "M5 13l5 5 9-11",
  eye: `M2 12q10-13 20 0-10 13-20 0${disc(12, 12, 2.6)}`,
  ask: "M8.5 8.5a3.6 3.6 0 1 1 5.5 3.2q-2 1.2-2 3M12 19v.1",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  eraser: "M9 20l-5.5-5.5L14 4l7 7-9 9zM8 10l7 7M9 20h11",
  fill: "M10 4l8 8-7 7-8-8zM4 12h13M7 2l5 6M20 15q3 5 0 5t0-5",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  laptop: "M5 6h14v10H5zM2 19h20",
  phone: "M8 3h8a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H8a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1M11 18h2",
  computer: "M5 8h14v11H5zM12 8V4M9 12v1M15 12v1M10 16h4",
  star: "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4-5.6-3.3-5.6 3.3 1.4-6.4L3 9.6 9.3 9z",
  clock: `${disc(12, 12, 8.5)}M12 7v5l3 2`,
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export function icon(name) {
  return h(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: ICONS[name] }),
  );
}
