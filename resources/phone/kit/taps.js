// A tap counts only for what was there, at rest, before the finger came down.

const REST_MS = 400, NUDGE_PX = 8, CONTROLS = "button, .shade, .sheet";
/** A button that may be pressed again at once, and as soon as it is enabled. */
const RAPID = "[data-rapid]";
/** @type {WeakMap<Element, number>} When each was last changed or pressed. */
const stirred = new WeakMap();

/** @param {Element} control @param {number} time */
export function wasAtRest(control, time) {
  return time - (stirred.get(control) ?? -Infinity) >= REST_MS;
}

/** A button that would ignore a tap does not look pressed by it either. @param {Element} control */
function stir(control, time = performance.now()) {
  stirred.set(control, time);
  if (!control.matches("button")) return;
  // An animation's clock may run a frame or two ahead of the events'.
  const timing = { duration: REST_MS + 34, fill: /** @type {const} */ ("backwards") };
  control.animate({ pointerEvents: ["none", "none"] }, timing).startTime = time;
}

function survey() {
  return new Map([...document.querySelectorAll(CONTROLS)].map((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const label = control.matches("button") && control.textContent;
    const face = [label, control.matches(`:disabled:not(${RAPID}), [inert] *`)].join();
    return [control, { face, x: x + width / 2, y: y + height / 2 }];
  }));
}

/** Runs `paint`, and notes the controls that it stirs. @param {() => void} paint */
export function noteChanges(paint) {
  const before = survey();
  paint();
  for (const [control, { face, x, y }] of survey()) {
    const old = before.get(control);
    if (old?.face !== face || Math.hypot(x - old.x, y - old.y) > NUDGE_PX) {
      stir(control);
    }
  }
}

export function guardTaps() {
  let downAt = 0;
  addEventListener("pointerdown", (event) => downAt = event.timeStamp, true);
  addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target), control = target.closest(CONTROLS);
    if (!control || control.matches(".shade") && control !== target) return;
    // A click from a keyboard has no detail, and no finger.
    if (wasAtRest(control, event.detail ? downAt : event.timeStamp)) {
      if (!control.matches(RAPID)) stir(control, event.timeStamp);
    } else {
      event.preventDefault();
      event.stopPropagation();
    }
  }, true);
}
