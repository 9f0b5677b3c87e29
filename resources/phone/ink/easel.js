// The sheet under a finger. Ink is kept in sheet units, so turning the phone changes nothing.

/** @import { Stroke } from "../types.js" */
import { h } from "../kit/dom.js";
import { repaint, toast } from "../kit/state.js";
import { wasAtRest } from "../kit/taps.js";
import { t } from "../kit/text.js";
import { fillAt } from "./fill.js";
import { Nib } from "./nib.js";
import * as ink from "./stroke.js";

const PIXELS = 1200, ERASER_SCALE = 3;
// A longer line is saved in parts, so that it stays quick to paint and to send.
const LONGEST_STROKE = 1500, LARGEST_FILL = 20_000;
const LONGEST_TAP = 200, LONGEST_SLIP = 600, PINCH_MS = 250;

export class Easel {
  /** @param {(stroke: Stroke) => void} drawn @param {() => void} touched */
  constructor(drawn, touched) {
    this.drawn = drawn;
    this.touched = touched;
    this.colour = ink.COLOURS[0];
    this.width = ink.WIDTHS[1];
    /** @type {"pen" | "fill" | "eraser"} */
    this.tool = "pen";
    this.locked = false;
    this.liftedAt = -Infinity;
    /** @type {Stroke[]} */
    this.strokes = [];
    this.dry = ink.paintSheet(ink.blankCanvas(PIXELS), []);
    /** @type {?HTMLCanvasElement} */
    this.canvas = null;
    /** @type {?{down: PointerEvent, across: number, colour: string, fills: boolean, nib: Nib}} */
    this.wet = null;
    this.frame = 0;
  }

  /** @param {Stroke[]} strokes */
  sheet(strokes) {
    /** @param {HTMLCanvasElement} canvas @param {boolean} fresh */
    const then = (canvas, fresh) => {
      const inherited = this.canvas !== canvas;
      this.canvas = canvas;
      // Or a long press would open the magnifier.
      if (fresh) {
        canvas.addEventListener("touchstart", (e) => e.preventDefault(), { passive: false });
      }
      if (this.take(strokes) || inherited) this.paint();
    };
    /** The browser cancels a touch that was a gesture. @param {PointerEvent} event */
    const lift = (event) =>
      event.pointerId === this.wet?.down.pointerId &&
      (event.type === "pointerup" ? this.lift() : this.drop());
    return h("canvas.sheet", {
      id: "sheet",
      role: "img",
      "aria-label": t("sheet"),
      "data-strokes": strokes.length,
      width: this.dry.width,
      height: this.dry.height,
      onpointerdown: (/** @type {PointerEvent} */ event) => this.land(event),
      onpointermove: (/** @type {PointerEvent} */ event) => this.move(event),
      onpointerup: lift,
      onpointercancel: lift,
      oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
      then,
    });
  }

  /** Says whether anything changed. @param {Stroke[]} strokes */
  take(strokes) {
    const before = this.strokes, grown = before.every((stroke, n) => stroke === strokes[n]);
    this.strokes = strokes;
    if (!grown) ink.paintSheet(this.dry, strokes);
    else {for (const stroke of strokes.slice(before.length)) {
        ink.paintStroke(ink.penOf(this.dry), stroke);
      }}
    return !grown || strokes.length > before.length;
  }

  paint() {
    if (!this.canvas) return;
    const pen = ink.penOf(this.canvas);
    pen.drawImage(this.dry, 0, 0, ink.WIDTH, ink.HEIGHT);
    if (this.wet && !this.wet.fills) {
      pen.fillStyle = this.wet.colour;
      pen.fill(ink.outline(this.wet.nib.points()));
    }
  }

  /** @param {PointerEvent} event */
  land(event) {
    if (this.locked || event.button > 0) return;
    if (this.wet) {
      // Of two touches, a pen draws, or else the much smaller. Two alike, together, are a pinch.
      const { down, nib } = this.wet, size = event.width / down.width;
      if (event.pointerType !== down.pointerType) {
        if (event.pointerType !== "pen") return;
      } else if (size > 0.5) {
        if (size > 2 || nib.travel > LONGEST_SLIP) return;
        if (event.timeStamp - down.timeStamp < PINCH_MS) return this.drop();
      }
    }
    const erases = this.tool === "eraser";
    const nib = new Nib(this.width * (erases ? ERASER_SCALE : 1), erases);
    const colour = erases ? ink.PAPER : this.colour;
    this.wet = { down: event, across: innerWidth, colour, fills: this.tool === "fill", nib };
    this.canvas?.setPointerCapture(event.pointerId);
    this.move(event);
    this.touched();
  }

  /** @param {PointerEvent} event */
  move(event) {
    const wet = this.wet, box = this.canvas?.getBoundingClientRect();
    if (!box || event.pointerId !== wet?.down.pointerId) return;
    const scale = ink.WIDTH / box.width;
    wet.nib.move(
      (event.clientX - box.left) * scale,
      (event.clientY - box.top) * scale,
      event.timeStamp,
    );
    if (wet.nib.knots.length >= LONGEST_STROKE && !wet.fills) {
      this.drawn({ colour: wet.colour, points: ink.pack(wet.nib.points()) });
      wet.nib.knots = wet.nib.knots.slice(-2);
    }
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.paint());
  }

  drop() {
    this.wet = null;
    this.paint();
    repaint();
  }

  /** Ends the stroke being drawn, and keeps it. */
  lift() {
    if (!this.wet || !this.canvas) return;
    const { down, across, colour, fills, nib } = this.wet;
    this.wet = null;
    this.liftedAt = performance.now();
    const stray = nib.travel < LONGEST_TAP && !wasAtRest(this.canvas, down.timeStamp);
    const phoneTurned = across !== innerWidth;
    if (stray || phoneTurned) return this.drop();
    if (!fills) return this.drawn({ colour, points: ink.pack(nib.points()) });
    const points = fillAt(this.strokes, nib.knots[0].x, nib.knots[0].y, colour);
    if (points.length > LARGEST_FILL) toast(t("ink.full"));
    else if (points.length) this.drawn({ colour, fill: ink.pack(points) });
  }
}
