// Icons, and the players' looks as the window has them.

import { h } from "./dom.js";

export const LOOK_COLOURS = (
  "#0A6EAD #B94A00 #007A58 #A3447F #756200 #5B47C4 #00757F #C02A45 #4A5568 #7A4B2A #2A3F9E #4C7410"
).split(" ");

/** @param {number} x @param {number} y @param {number} r */
export function disc(x, y, r) {
  return `M${x} ${y - r}a${r} ${r} 0 0 0 0 ${2 * r}a${r} ${r} 0 0 0 0 ${-2 * r}`;
}

/** @param {number} count @param {(n: number) => number} radius @param {number} [turn] */
function around(count, radius, turn = 0) {
  return Array.from({ length: count }, (_, n) => {
    const angle = 2 * Math.PI * (n + turn) / count;
    return [10 + radius(n) * Math.sin(angle), 10 - radius(n) * Math.cos(angle)];
  });
}

const SHAPES = [
  disc(10, 10, 8.5),
  "M10 1.5 19 17.5H1Z",
  `M${around(4, () => 9.5)}Z`,
  "M10 18C-6 7 5-3 10 6 15-3 26 7 10 18Z",
  `M${around(4, () => 10.6, 0.5)}Z`,
  `M${around(10, (n) => n % 2 ? 4.4 : 9.8)}Z`,
  "M10 1C23 16 14 19 10 19 6 19-3 16 10 1Z",
  around(5, () => 5.7).map(([x, y]) => disc(x, y + 0.4, 3.4)).join(""),
  "M10 1.5A8.5 8.5 0 1 0 18.4 11.2C12 15 5 8 10 1.5Z",
  "M10 1 19 9H16V18H4V9H1Z",
  "M13 .5 3 11.5H9L7 19.5 17 8H11Z",
  "M3 2H17L11.5 10 17 18H3L8.5 10Z",
];

/** @param {number} look */
export function token(look) {
  const props = { viewBox: "-1 -1 22 22", "aria-hidden": true, vars: { own: LOOK_COLOURS[look] } };
  return h("svg.token", props, h("path", { d: SHAPES[look] }));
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
