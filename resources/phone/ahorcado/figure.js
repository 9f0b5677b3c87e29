// The gallows, and the balloons that can replace it, as the window draws them.

import { disc, token } from "../kit/art.js";
import { h } from "../kit/dom.js";

const GROUND = "M20 366Q135 359 250 366";
const FRAME = `${GROUND}M72 366Q62 190 72 16Q160 9 246 16M71 94Q106 50 148 15`;
const PARTS = [
  disc(236, 114, 38),
  "M236 152Q239 198 236 244",
  "M236 176Q216 196 190 218",
  "M237 176Q258 196 282 218",
  "M236 244Q222 278 198 310",
  "M236 244Q250 278 274 310",
];
export const MOST_PARTS = PARTS.length;
/** @type {[number, number, string][]} In the order in which they fly away. */
const BALLOONS = [
  [42, 132, "#D8402B"],
  [262, 128, "#2F62D9"],
  [84, 62, "#F0A202"],
  [220, 58, "#1E9160"],
  [112, 136, "#C04C9B"],
  [168, 104, "#6C55D6"],
];
const CHILD = `${
  disc(122, 236, 33)
}M124 269V322M125 288Q160 284 180 250M124 288Q104 298 92 316M104 358 124 322 144 358`;
const HOLDER = { transform: "translate(172 284) scale(1.6)", stroke: "none", fill: "#000" };

/** @param {number} x @param {number} y @param {number} smile */
function face(x, y, smile) {
  const level = y + 15 - smile / 3;
  const eyes = disc(x - 12, y - 5, 1.5) + disc(x + 12, y - 5, 1.5);
  return h("path.face", { d: `${eyes}M${x - 12} ${level}q12 ${smile} 24 0` });
}

/**
 * With a `look`, that character holds the balloons. Nobody's character is ever hanged.
 * @param {number} parts @param {{gentle: boolean, saved: boolean, label: string, look?: number}} how
 */
export function figure(parts, { gentle, saved, label, look }) {
  const smile = saved ? 12 : 8 - 3 * parts;
  const balloons = BALLOONS.map(([x, y, fill], n) =>
    h(
      "g.balloon",
      { class: n < parts ? "flown" : "" },
      h("path.string", { d: `M${x} ${y + 40}Q${(x + 180) / 2} 200 180 250` }),
      h("ellipse", { cx: x, cy: y, rx: 34, ry: 41, fill }),
    )
  );
  const art = gentle
    ? [
      h("path.grass", { d: GROUND }),
      balloons,
      look === undefined
        ? [h("path", { d: CHILD }), face(122, 236, Math.max(smile, -3))]
        : h("g", HOLDER, token(look).children),
    ]
    : [
      h("path.rope", { d: "M236 16Q238 46 236 76" }),
      h("path.wood", { d: FRAME }),
      parts > 0 && face(236, 114, smile),
      PARTS.slice(0, parts).map((d) => h("path.part", { d, pathLength: 1 })),
    ];
  return h("svg.figure", { viewBox: "0 0 300 380", role: "img", "aria-label": label }, art);
}
