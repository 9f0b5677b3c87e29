// What every screen has: the bar with who you are, the middle, and the buttons below.

/** @import { Child } from "../kit/dom.js" */
/** @import { Fields } from "../link/outbox.js" */
/** @import { Finished, Person, RequestName, Scene, Seat } from "../types.js" */
import { icon, LOOK_COLOURS, token } from "../kit/art.js";
import { h } from "../kit/dom.js";
import { button, iconButton, nameTag } from "../kit/parts.js";
import { open, state } from "../kit/state.js";
import { listing, signed, t } from "../kit/text.js";
import { ask, pending } from "../link/outbox.js";

/**
 * @typedef {object} Screen
 * @property {string} name
 * @property {boolean} [stage] Lit like the laptop's stage, rather than on paper.
 * @property {Child} body
 * @property {Child} [foot]
 */

/** @returns {Person | undefined} */
export function me() {
  const { you, look = 0 } = state.view ?? {};
  return you ? { name: you, look } : undefined;
}

/** @param {Scene} scene @param {string} name @returns {Person} */
export function person(scene, name) {
  return scene.seats.find((seat) => seat.name === name) ?? { name, look: 8 };
}

/** Each game may have a phase of its own for this. @param {Scene} scene @returns {scene is Finished} */
export function isFinished(scene) {
  return "result" in scene;
}

/** @param {Scene} scene @param {RequestName} request */
export function may(scene, request) {
  return scene.may.includes(request);
}

/**
 * A button that is there only while the scene allows its request.
 * @template {RequestName} T
 * @param {Scene} scene @param {T} request @param {string} label @param {string} [kind]
 * @param {Fields<T>} [fields]
 */
export function offer(scene, request, label, kind = "", fields) {
  const busy = pending(request).length > 0;
  const props = { key: JSON.stringify(fields), class: kind, "aria-busy": busy };
  return may(scene, request) && button(request, t(label), () => ask(request, fields), props);
}

/** Says who sets the pace, on a phone that does not. @param {Scene} scene */
export function pace(scene) {
  const host = state.view?.host;
  if (!scene.reader || host === scene.reader) return "";
  return note(host ? t("host_goes_on", { name: host }) : t("laptop_goes_on"));
}

/** @param {Screen} screen @param {() => Child} menu */
export function framed(screen, menu) {
  const self = me(), scene = state.view?.scene;
  const round = scene && scene.round > 0 && !isFinished(scene) &&
    t(scene.rounds ? "round_of" : "round", { number: scene.round, rounds: scene.rounds ?? 0 });
  const bar = h(
    "header",
    { vars: { bar: self ? LOOK_COLOURS[self.look % LOOK_COLOURS.length] : "#39427F" } },
    self ? nameTag(self) : h("span.tag", {}, "GameHub"),
    h("span.where", {}, round),
    iconButton("menu", "menu", t("menu"), () => open(menu)),
  );
  const props = { key: screen.name, "data-screen": screen.name, inert: Boolean(state.dialog) };
  return h("div.screen", props, bar, h("main", {}, screen.body), h("footer", {}, screen.foot));
}

/** @param {Child} art @param {string} title @param {Child[]} more */
export function poster(art, title, ...more) {
  const words = h("div.words", {}, h("h1", { "aria-live": "polite" }, title), more);
  return h("div.poster", {}, h("div.art", {}, art), words);
}

export function ownToken() {
  const self = me();
  return self ? token(self.look) : icon("eye");
}

/** @param {string} text */
export function note(text) {
  return text && h("p.note", {}, text);
}

/**
 * What to say while one player uses the laptop in private. Empty at any other time.
 * @param {Scene} [scene]
 */
export function curtain(scene) {
  if (!scene?.hand_over?.private) return "";
  const { name } = scene.hand_over;
  return name === state.view?.you ? t("your_turn_there") : t("do_not_look", { name });
}

/** Who has finished, and who has not. @param {Scene} scene */
export function progress(scene) {
  const marks = scene.seats.filter((seat) => !seat.away).map((seat) => {
    const done = !scene.waiting.includes(seat.name);
    return h(
      "span",
      { class: done ? "done" : "" },
      token(seat.look, done ? "happy" : "calm"),
      done && icon("tick"),
    );
  });
  const missing = t("waiting_for", { names: listing(scene.waiting) });
  return scene.waiting.length > 0 &&
    [note(missing), h("div.progress", { "aria-hidden": true }, marks)];
}

/** @param {Scene} scene @param {Record<string, number>} [gained] */
export function standings(scene, gained = {}) {
  /** @param {Seat} seat */
  const row = (seat) =>
    h(
      "li",
      { class: seat.name === state.view?.you ? "own" : seat.away ? "away" : "" },
      h("span.place", { "aria-label": !seat.place && t("no_place") }, seat.place ?? "–"),
      nameTag(seat),
      Boolean(gained[seat.name]) && h("span.gain", {}, signed(gained[seat.name])),
      h(
        "b",
        { "aria-label": t("common.points", { n: seat.score }) },
        String(seat.score).replace("-", "−"),
      ),
    );
  const rank = (/** @type {Seat} */ seat) => seat.place ?? scene.seats.length + 1;
  const ranking = [...scene.seats].sort((one, other) => rank(one) - rank(other));
  return h("ol.people", { "aria-label": t("scores") }, ranking.map(row));
}
