// Turns a finger's samples into a stroke's points, as the window's nib does: tremor is smoothed
// away, corners are kept, and the ink thins with speed. Lengths are in sheet units.

/** @import { Point } from "./stroke.js" */
import { HEIGHT, WIDTH } from "./stroke.js";

const SPACING = 16, BLUR = 80, TREMOR = 15, LEAP = 110, NEIGHBOURS = 4, ARM = 2;
const CORNER = 52 * Math.PI / 180, OVERHANG = 4000;
const SLOW_WIDTH = 1.1, FAST_WIDTH = 0.6, BRISK = 7, EASING = 220, MOST_FLARE = 0.4;

/** @typedef {{x: number, y: number, width: number, travel: number}} Knot */

/** @type {(value: number, least: number, most: number) => number} */
const within = (value, least, most) => Math.min(Math.max(value, least), most);

export class Nib {
  /** @param {number} width @param {boolean} even As the eraser is. */
  constructor(width, even) {
    this.width = width;
    this.even = even;
    /** @type {Knot[]} */
    this.knots = [];
    // The last knot is too near the one before it to stay.
    this.looseTip = false;
    this.speed = 0;
    // When and where the speed was last measured.
    this.clock = { time: 0, travel: 0 };
  }

  /** @param {number} x @param {number} y @param {number} time */
  move(x, y, time) {
    x = within(x, -OVERHANG, WIDTH + OVERHANG);
    y = within(y, -OVERHANG, HEIGHT + OVERHANG);
    const knots = this.knots;
    const tip = knots[knots.length - 1];
    if (!tip) {
      this.clock.time = time;
      knots.push({ x, y, travel: 0, width: this.wantedWidth() });
      return;
    }
    if (x === tip.x && y === tip.y) return;
    if (this.looseTip && !turnsBack(knots[knots.length - 2], tip, x, y)) knots.pop();
    const last = knots[knots.length - 1];
    const step = Math.hypot(x - last.x, y - last.y), travel = last.travel + step;
    this.looseTip = step < SPACING;
    // Samples may share a time, which says nothing of their speed.
    if (!this.looseTip && time > this.clock.time) {
      this.speed = (travel - this.clock.travel) / (time - this.clock.time);
      this.clock = { time, travel };
    }
    const change = (this.wantedWidth() - last.width) * (1 - Math.exp(-step / EASING));
    const width = last.width + within(change, -MOST_FLARE * step, MOST_FLARE * step);
    knots.push({ x, y, travel, width });
  }

  get travel() {
    return this.knots[this.knots.length - 1].travel;
  }

  wantedWidth() {
    const haste = this.speed / (this.speed + BRISK);
    return this.width * (this.even ? 1 : SLOW_WIDTH + (FAST_WIDTH - SLOW_WIDTH) * haste);
  }

  /** @returns {Point[]} */
  points() {
    const knots = this.knots;
    const pins = knots.map((_, n) => isPinned(knots, n));
    return knots.map((knot, n) => {
      let pullX = 0, pullY = 0, weights = 0.5;
      for (let away = 1; away <= NEIGHBOURS && !pins[n - away + 1] && !pins[n + away - 1]; away++) {
        const before = knots[n - away], after = knots[n + away];
        const back = knot.travel - before.travel, ahead = after.travel - knot.travel;
        const span = back + ahead;
        const x = (before.x * ahead + after.x * back) / span - knot.x;
        const y = (before.y * ahead + after.y * back) / span - knot.y;
        const weight = Math.exp(-((span / (2 * BLUR)) ** 2) - (x * x + y * y) / TREMOR ** 2);
        pullX += x * weight;
        pullY += y * weight;
        weights += weight;
      }
      const [x, y] = [knot.x + pullX / weights, knot.y + pullY / weights];
      return [Math.round(x), Math.round(y), Math.round(knot.width)];
    });
  }
}

/**
 * Whether the tip is the peak of a sharp turn, which the ink must still reach.
 * @param {Knot} base @param {Knot} tip @param {number} x @param {number} y
 */
function turnsBack(base, tip, x, y) {
  const [alongX, alongY] = [tip.x - base.x, tip.y - base.y];
  return Math.hypot(alongX, alongY) > SPACING / 2 &&
    (x - tip.x) * alongX + (y - tip.y) * alongY < 0;
}

/** Smoothing may neither move such a knot nor look past it. @param {Knot[]} knots @param {number} n */
function isPinned(knots, n) {
  const [before, here, after] = [knots[n - 1], knots[n], knots[n + 1]];
  if (!before || !after) return true;
  if (Math.max(here.travel - before.travel, after.travel - here.travel) > LEAP) return true;
  if (n <= ARM || n + ARM + 1 >= knots.length) return false;
  const sharp = turn(knots, n, 0);
  return sharp > CORNER && sharp >= Math.max(turn(knots, n - 1, 0), turn(knots, n + 1, 0)) &&
    turn(knots, n, 1) < 1.35 * sharp;
}

/** @param {Knot[]} knots @param {number} n @param {number} gap */
function turn(knots, n, gap) {
  const [a, b, c, d] = [n - gap - ARM, n - gap, n + gap, n + gap + ARM].map((at) => knots[at]);
  const [backX, backY, aheadX, aheadY] = [b.x - a.x, b.y - a.y, d.x - c.x, d.y - c.y];
  return Math.abs(Math.atan2(backX * aheadY - backY * aheadX, backX * aheadX + backY * aheadY));
}
