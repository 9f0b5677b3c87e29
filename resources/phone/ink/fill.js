// The area that a tap fills, found on a grid of cells (docs/contributing/ink.md has the method).

/** @import { Stroke } from "../types.js" */
/** @import { Point } from "./stroke.js" */
import { blankCanvas, HEIGHT, paintSheet, PAPER, WIDTH } from "./stroke.js";

const CELL = 2, REACH = 8, TOLERANCE = 0.7, ALIKE = 40;
// A frame of cells that are never on keeps floods from wrapping round.
const FRAME = 2, ACROSS = WIDTH / CELL, DOWN = HEIGHT / CELL;
const COLUMNS = ACROSS + 2 * FRAME, CELLS = COLUMNS * (DOWN + 2 * FRAME);

/**
 * No points if the tap is off the sheet, or on that colour already.
 * @type {(strokes: Stroke[], x: number, y: number, colour: string) => Point[]}
 */
export function fillAt(strokes, x, y, colour) {
  if (!(x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT)) return [];
  const [column, row] = [Math.floor(x / CELL), Math.floor(y / CELL)];
  const canvas = paintSheet(blankCanvas(ACROSS), strokes, false);
  const pixels = canvas.getContext("2d")?.getImageData(0, 0, ACROSS, DOWN).data;
  canvas.width = 0; // Safari is slow to give a canvas's memory back.
  if (!pixels) return [];
  const tapped = nearestColour(pixels, 4 * (row * ACROSS + column), strokes);
  if (tapped === colour) return [];
  const mask = cellsOf(pixels, tapped), seed = (row + FRAME) * COLUMNS + column + FRAME;
  mask[seed] = 1;
  return outlines(flood(tapped === PAPER ? withGapsClosed(mask, seed) : mask, seed));
}

/** @param {string} colour */
function channels(colour) {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

/** The edge of a line is a blend. @param {Uint8ClampedArray} pixels @param {number} at @param {Stroke[]} strokes */
function nearestColour(pixels, at, strokes) {
  const off = (/** @type {string} */ colour) =>
    Math.hypot(...channels(colour).map((value, n) => value - pixels[at + n]));
  return strokes.reduce((best, { colour }) => off(colour) < off(best) ? colour : best, PAPER);
}

/** @param {Uint8ClampedArray} pixels @param {string} colour */
function cellsOf(pixels, colour) {
  const mask = new Uint8Array(CELLS), [red, green, blue] = channels(colour);
  for (let row = 0, at = 0; row < DOWN; row++) {
    for (let column = 0; column < ACROSS; column++, at += 4) {
      const alike = Math.abs(pixels[at] - red) < ALIKE &&
        Math.abs(pixels[at + 1] - green) < ALIKE &&
        Math.abs(pixels[at + 2] - blue) < ALIKE;
      if (alike) mask[(row + FRAME) * COLUMNS + column + FRAME] = 1;
    }
  }
  return mask;
}

/** The cells that are joined to `seed` by their sides. @param {Uint8Array} mask @param {number} seed */
function flood(mask, seed) {
  const found = new Uint8Array(CELLS), waiting = [seed];
  for (let cell; (cell = waiting.pop()) !== undefined;) {
    if (found[cell]) continue;
    const start = mask.lastIndexOf(0, cell) + 1, end = mask.indexOf(0, cell);
    found.fill(1, start, end);
    for (const row of [-COLUMNS, COLUMNS]) {
      for (let at = start + row; at < end + row; at++) {
        if (mask[at] && !found[at] && (at === start + row || !mask[at - 1])) waiting.push(at);
      }
    }
  }
  return found;
}

/** 1 where no cell of that `value` is within reach. A step costs 3, or 4 on a slant. @param {Uint8Array} mask @param {number} value */
function farFrom(mask, value) {
  const far = new Uint8Array(CELLS), limit = 3 * REACH + 1;
  for (let at = 0; at < CELLS; at++) far[at] = mask[at] === value ? 0 : limit;
  for (const way of [1, -1]) {
    const row = way * COLUMNS, first = way > 0 ? COLUMNS + 1 : CELLS - COLUMNS - 2;
    for (let at = first, left = CELLS - 2 * COLUMNS - 2; left--; at += way) {
      const straight = Math.min(far[at - way], far[at - row]) + 3;
      far[at] = Math.min(far[at], straight, Math.min(far[at - row - 1], far[at - row + 1]) + 4);
    }
  }
  for (let at = 0; at < CELLS; at++) far[at] = far[at] === limit ? 1 : 0;
  return far;
}

/** Walls off every roomy place but the seed's. @param {Uint8Array} mask @param {number} seed */
function withGapsClosed(mask, seed) {
  const cores = farFrom(mask, 0), near = new Set([seed]);
  // A tap beside a line belongs to the nearest core.
  for (const cell of near) {
    if (cores[cell]) {
      const own = flood(cores, cell);
      for (let at = 0; at < CELLS; at++) cores[at] &= ~own[at];
      const walled = farFrom(cores, 1);
      for (let at = 0; at < CELLS; at++) walled[at] &= mask[at];
      return walled[seed] ? walled : mask;
    }
    if (near.size > (6 * REACH) ** 2) break;
    for (const step of [-1, 1, -COLUMNS, COLUMNS]) if (mask[cell + step]) near.add(cell + step);
  }
  return mask;
}

/** The outer border, and that of each hole. @param {Uint8Array} mask */
function outlines(mask) {
  /** @type {Point[]} */
  const points = [];
  const passed = new Set();
  for (let start = mask.indexOf(1); start >= 0; start = mask.indexOf(1, mask.indexOf(0, start))) {
    if (passed.has(start)) continue;
    const all = border(mask, start, passed), half = all.length >> 1;
    const short = [all.slice(0, half + 1), [...all.slice(half), all[0]]].flatMap(straightened);
    (short.length > 2 ? short : all).forEach(([x, y], n) =>
      points.push([(x - FRAME) * CELL, (y - FRAME) * CELL, n ? 0 : 1])
    );
  }
  return points;
}

/**
 * Walks clockwise from the left side of a cell, taking the middles of the sides at each turn.
 * @param {Uint8Array} mask @param {number} start @param {Set<number>} passed
 */
function border(mask, start, passed) {
  const steps = [-COLUMNS, 1, COLUMNS, -1], middles = [[0, 0.5], [0.5, 0], [1, 0.5], [0.5, 1]];
  /** @type {number[][]} */
  const points = [];
  let cell = start, way = 0;
  const note = () =>
    points.push([cell % COLUMNS + middles[way][0], Math.floor(cell / COLUMNS) + middles[way][1]]);
  do {
    if (way === 0) passed.add(cell);
    const ahead = cell + steps[way], left = (way + 3) % 4;
    if (mask[ahead] && !mask[ahead + steps[left]]) {
      cell = ahead;
      continue;
    }
    note();
    [cell, way] = mask[ahead] ? [ahead + steps[left], left] : [cell, (way + 1) % 4];
    note();
  } while (cell !== start || way !== 0);
  return points;
}

/** Douglas and Peucker's method. The last point is left for the next line. @param {number[][]} line */
function straightened(line) {
  const kept = [], waiting = [[0, line.length - 1]];
  for (let part; (part = waiting.pop());) {
    const [first, last] = part, [x, y] = line[first];
    const alongX = line[last][0] - x,
      alongY = line[last][1] - y,
      length = Math.hypot(alongX, alongY);
    let worst = TOLERANCE, split = 0;
    for (let at = first + 1; at < last; at++) {
      const offX = line[at][0] - x, offY = line[at][1] - y;
      const miss = length
        ? Math.abs(offX * alongY - offY * alongX) / length
        : Math.hypot(offX, offY);
      if (miss > worst) [worst, split] = [miss, at];
    }
    if (split) waiting.push([split, last], [first, split]);
    else kept.push(line[first]);
  }
  return kept;
}
