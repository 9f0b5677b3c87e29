// Runs before the page, to note what each touch does.

const probe = globalThis.probe = { deeds: [], fetching: 0 };

const nameOf = (control) => {
  const screen = document.querySelector("[data-screen]").dataset.screen;
  const within = control.closest(".dialog")?.classList[1] ?? screen;
  const row = control.closest("[role=group]")?.ariaLabel;
  const { key, letter, name, choice, exhibit } = control.dataset;
  const own = control.id || (key ?? letter ?? name ?? choice ?? exhibit);
  if (control.matches(".shade")) return `${control.firstChild.classList[1]}: outside`;
  const twins = [...control.parentNode.children].filter((one) => one.tagName === control.tagName);
  const called = own ?? `${control.className} ${twins.indexOf(control)}`;
  return `${within}: ${choice ? `${row} ` : ""}${called}`;
};

// Whatever has a handler is a control, whether or not the page's rule knows its kind.
const isControl = (element) =>
  element.matches("button, input, select, textarea, a[href]") || element.onclick ||
  element.onpointerdown;

/** A strip of a shade that its dialog leaves bare, or the whole of any other control. */
const boxOf = (control) => {
  if (!control.matches(".shade")) return control.getBoundingClientRect();
  const { top, bottom, left } = control.firstChild.getBoundingClientRect();
  // A finger that close to the dialog is taken to mean the dialog.
  const finger = 14, [wide, tall] = [innerWidth, innerHeight];
  return [
    new DOMRect(0, 0, wide, top - finger),
    new DOMRect(0, bottom + finger, wide, tall - bottom - finger),
    new DOMRect(0, 0, left - finger, tall),
  ].find(({ width, height }) => width > 0 && height > 0);
};

const controls = () =>
  [...document.querySelectorAll("#app *")].filter((element) =>
    isControl(element) && !element.matches(":disabled, [inert] *") && boxOf(element)
  );

probe.names = () => controls().map(nameOf);

probe.screens = () =>
  [...document.querySelectorAll("[data-screen], .dialog")].map((element) =>
    element.dataset.screen ?? element.classList[1]
  );

/** The first of these spots, as fractions of the control's box, at which it is on top. */
probe.aim = ([name, spots]) => {
  const control = controls().find((one) => nameOf(one) === name);
  control.scrollIntoView({ block: "nearest" });
  const box = boxOf(control);
  probe.aimed = { control, label: control.textContent };
  return spots
    .map(([x, y]) => ({ x: box.x + x * box.width, y: box.y + y * box.height }))
    .find(({ x, y }) =>
      // On a round edge, this test and the touch's own may disagree by a pixel.
      [[-1, -1], [1, -1], [-1, 1], [1, 1]].every(([right, down]) =>
        control.contains(document.elementFromPoint(x + right, y + down))
      )
    );
};

// The page animates a button that is not at rest, so that touches pass through it. Those animations
// are put on the touches' clock, or on a slow machine they would be over before the touch came.
const realAnimate = Element.prototype.animate;
let animations = [];
Element.prototype.animate = function (...how) {
  const animation = realAnimate.apply(this, how);
  queueMicrotask(() => {
    animations.push({ animation, start: animation.startTime });
    animation.cancel();
  });
  return animation;
};

probe.beforeTouchAt = (seconds) => {
  const now = 1000 * seconds - performance.timeOrigin;
  animations = animations.filter(({ animation, start }) =>
    now < start + animation.effect.getTiming().duration
  );
  for (const { animation, start } of animations) {
    animation.pause();
    animation.currentTime = Math.max(0, now - start);
  }
};

probe.afterTouch = async () => {
  await new Promise(requestAnimationFrame);
  for (const { animation } of animations) animation.cancel();
};

const note = (control) => {
  const { aimed } = probe;
  const same = control === aimed?.control &&
    (!control.matches("button") || control.textContent === aimed.label);
  probe.deeds.push({ name: nameOf(control), aimed_at: same });
};

// The page's rule stops a click at the window, so one that gets here runs its handler.
document.addEventListener("click", ({ target }) => {
  const control = document.querySelector("#app").contains(target) &&
    (target.closest("button, a[href]") ?? (target.onclick && target));
  if (control) note(control);
}, true);

/** The field that has the keyboard up. */
probe.typing = () => document.activeElement.matches("input") ? nameOf(document.activeElement) : "";

const realFetch = fetch;
globalThis.fetch = async (...request) => {
  probe.fetching++;
  try {
    const answer = await realFetch(...request);
    await answer.clone().arrayBuffer();
    return answer;
  } finally {
    probe.fetching--;
  }
};

/** The page's view, once nothing is on its way but the poll. */
probe.view = async () => {
  const [{ state }, { pending }] = await Promise.all(
    ["kit/state", "link/outbox"].map((module) => import(`/page/${module}.js`)),
  );
  return probe.fetching <= 1 && !pending().length ? JSON.stringify(state.view) : "null";
};

/** Forgets what an earlier trial left on the page. */
probe.reset = async () => {
  const { close, toast } = await import("/page/kit/state.js");
  const text = await import("/page/kit/text.js");
  close();
  toast("");
  document.activeElement.blur();
  if (text.language !== "es") await text.speak("es");
};

/** Works a control with no finger, and so with no wait. */
probe.work = ([selector, text]) => {
  const control = document.querySelector(selector);
  if (!control) throw new Error(`No ${selector} among ${probe.names()}`);
  if (text !== undefined) {
    control.focus();
    control.value = text;
    control.dispatchEvent(new Event("input"));
  } else if (control.type === "submit") control.form.requestSubmit();
  else control.onclick();
};
