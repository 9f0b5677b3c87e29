// The stored form of ink, and its shape (docs/reference/drawing-format.md).

/** @import { Stroke } from "../types.js" */
/** @typedef {Stroke | "undo" | "redo" | "clear"} Step */
/** @typedef {[x: number, y: number, width: number]} Point */

export const WIDTH = 4000, HEIGHT = 3000, PAPER = "#FFFFFF";
export const COLOURS = "#22263A #7D8296 #D8402B #F0A202 #1E9160 #2F62D9 #C04C9B #8A5A33".split(" ");
export const WIDTHS = [26, 58, 120];
const FILL_EDGE = 8, CORNER = Math.cos(62 * Math.PI / 180), TOLERANCE = 0.6, MOST_STEPS = 16;

/** @param {Point[]} points */
export function pack(points) {
  const numbers = new DataView(new ArrayBuffer(6 * points.length));
  points.flat().forEach((number, n) => numbers.setInt16(2 * n, Math.round(number), true));
  return btoa(
    Array.from(new Uint8Array(numbers.buffer), (byte) => String.fromCharCode(byte)).join(""),
  );
}

/** @param {string} packed @returns {Point[]} */
export function unpack(packed) {
  const numbers = new DataView(Uint8Array.from(atob(packed), (c) => c.charCodeAt(0)).buffer);
  const at = (/** @type {number} */ n) => numbers.getInt16(2 * n, true);
  return Array.from(
    { length: numbers.byteLength / 6 },
    (_, n) => [at(3 * n), at(3 * n + 1), at(3 * n + 2)],
  );
}

/**
 * The strokes that a log of marks leaves. A clear starts a new page, so undo can restore the old.
 * @param {Step[]} marks
 */
export function replay(marks) {
  /** @type {Stroke[][]} */
  const pages = [[]];
  /** @type {(Stroke | "clear")[]} */
  let undone = [];
  for (const mark of marks) {
    const page = pages[pages.length - 1];
    if (mark === "undo") {
      if (page.length || pages.length > 1) undone.push(page.pop() ?? (pages.pop(), "clear"));
      continue;
    }
    const done = mark === "redo" ? undone.pop() : mark;
    if (mark !== "redo") undone = [];
    if (done === "clear") pages.push([]);
    else if (done) page.push(done);
  }
  const strokes = pages[pages.length - 1];
  return { strokes, canUndo: strokes.length > 0 || pages.length > 1, canRedo: undone.length > 0 };
}

/** The direction of the curve at a point, or none at a corner or an end. @param {Point[]} points @param {number} n */
function tangent(points, n) {
  if (n === 0 || n === points.length - 1) return null;
  const [[ax, ay], [x, y], [bx, by]] = points.slice(n - 1, n + 2);
  const straightness = (x - ax) * (bx - x) + (y - ay) * (by - y);
  if (straightness <= CORNER * Math.hypot(x - ax, y - ay) * Math.hypot(bx - x, by - y)) return null;
  const span = Math.hypot(bx - ax, by - ay);
  return [(bx - ax) / span, (by - ay) / span];
}

/** The window's curve through the points, in short straight steps. @param {Point[]} points */
function spine(points) {
  const steps = [points[0]];
  for (let n = 1; n < points.length; n++) {
    const [x, y, width] = points[n - 1], end = points[n];
    const chord = [end[0] - x, end[1] - y], length = Math.hypot(...chord);
    const [from, to] = [n - 1, n].map((at) =>
      tangent(points, at)?.map((v, i) => v * length - chord[i])
    );
    const out = from ?? to?.map((v) => -v) ?? [0, 0], into = to ?? out.map((v) => -v);
    const bulge = (Math.hypot(...out) + Math.hypot(...into)) / 8;
    const count = Math.min(Math.floor(Math.sqrt(bulge / TOLERANCE)) + 1, MOST_STEPS);
    for (let step = 1; step < count; step++) {
      const t = step / count;
      const [dx, dy] = chord.map((v, i) => t * (v + (1 - t) * (out[i] * (1 - t) - into[i] * t)));
      steps.push([x + dx, y + dy, width + (end[2] - width) * t]);
    }
    steps.push(end);
  }
  return steps;
}

/** A disc at each step and a band between each two, all wound the same way. @param {Point[]} points */
export function outline(points) {
  const path = new Path2D();
  spine(points).forEach(([x, y, width], n, steps) => {
    path.moveTo(x + width / 2, y);
    path.arc(x, y, width / 2, 0, 2 * Math.PI);
    const [fromX, fromY, fromWidth] = steps[Math.max(0, n - 1)];
    const across = 2 * Math.hypot(x - fromX, y - fromY);
    if (!across) return;
    const sideX = (y - fromY) / across, sideY = (fromX - x) / across;
    path.moveTo(fromX + sideX * fromWidth, fromY + sideY * fromWidth);
    path.lineTo(x + sideX * width, y + sideY * width);
    path.lineTo(x - sideX * width, y - sideY * width);
    path.lineTo(fromX - sideX * fromWidth, fromY - sideY * fromWidth);
  });
  return path;
}

/** @param {Point[]} points */
function area(points) {
  const path = new Path2D();
  for (const [x, y, starts] of points) {
    if (starts) {
      path.closePath();
      path.moveTo(x, y);
    } else path.lineTo(x, y);
  }
  path.closePath();
  return path;
}

/** @type {WeakMap<Stroke, Path2D>} */
const shapes = new WeakMap();

/** The context must be scaled to sheet units. @param {CanvasRenderingContext2D} pen @param {Stroke} stroke */
export function paintStroke(pen, stroke, withEdge = true) {
  const shape = shapes.get(stroke) ??
    (stroke.fill ? area(unpack(stroke.fill)) : outline(unpack(stroke.points ?? "")));
  shapes.set(stroke, shape);
  pen.fillStyle = pen.strokeStyle = stroke.colour;
  pen.fill(shape, stroke.fill ? "evenodd" : "nonzero");
  if (stroke.fill && withEdge) {
    pen.lineWidth = FILL_EDGE;
    pen.lineJoin = "round";
    pen.stroke(shape);
  }
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.setTransform(canvas.width / WIDTH, 0, 0, canvas.width / WIDTH, 0, 0);
  return pen;
}

/** @param {HTMLCanvasElement} canvas @param {Stroke[]} strokes */
export function paintSheet(canvas, strokes, withEdges = true) {
  const pen = penOf(canvas);
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  for (const stroke of strokes) paintStroke(pen, stroke, withEdges);
  return canvas;
}

/** @param {number} width */
export function blankCanvas(width, height = width * HEIGHT / WIDTH) {
  return Object.assign(document.createElement("canvas"), { width, height });
}
