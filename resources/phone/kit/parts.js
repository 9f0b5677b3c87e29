// Buttons, fields and dialogs.

/** @import { Child, Props } from "./dom.js" */
/** @import { Icon } from "./art.js" */
/** @import { Person } from "../types.js" */
import { icon, token } from "./art.js";
import { h } from "./dom.js";
import { close, open, repaint } from "./state.js";
import { t } from "./text.js";

/**
 * @param {string} id
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Props} [props]
 */
export function button(id, label, onclick, props = {}) {
  return h("button.button", { id, type: "button", onclick, ...props }, label);
}

/** The screen's one main button. @type {typeof button} */
export function mainButton(id, label, onclick, props = {}) {
  return button(id, label, onclick, { class: "main", ...props });
}

/** @type {(id: string, art: Icon, label: string, act: () => unknown, props?: Props) => Child} */
export function iconButton(id, art, label, onclick, props = {}) {
  const all = { id, type: "button", "aria-label": label, onclick, ...props };
  return h("button.round", all, icon(art));
}

/** @param {Person & {away?: boolean}} person */
export function nameTag({ name, look, away }) {
  return h(
    "span.tag",
    { translate: "no" },
    token(look, away ? "asleep" : "calm"),
    h("bdi", {}, name),
  );
}

/**
 * @param {string} id
 * @param {string} value
 * @param {(value: string) => void} changed
 * @param {Props} [props]
 */
export function field(id, value, changed, props = {}) {
  /** @param {Event} event */
  const oninput = (event) => {
    changed(/** @type {HTMLInputElement} */ (event.target).value);
    repaint();
  };
  const plain = { autocomplete: "off", autocorrect: "off", spellcheck: "false", dir: "auto" };
  return h("input.field", { id, value, oninput, ...plain, ...props });
}

/** Keys for letters that a phone's keyboard may lack. @param {string} id @param {string[]} letters */
export function extraLetters(id, letters) {
  /** @param {string} letter */
  const type = (letter) => {
    const input = /** @type {HTMLInputElement} */ (document.getElementById(id));
    const end = input.value.length;
    input.setRangeText(letter, input.selectionStart ?? end, input.selectionEnd ?? end, "end");
    input.dispatchEvent(new Event("input"));
  };
  const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
  const keys = letters.map((letter) =>
    h(
      "button.key",
      { type: "button", onmousedown, onclick: () => type(letter.toLowerCase()) },
      letter,
    )
  );
  return keys.length > 0 && h("div.letters", { translate: "no" }, keys);
}

/** The keyboard's own key sends it too. @param {() => unknown} send @param {Child[]} children */
export function form(send, ...children) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    send();
  };
  return h("form", { onsubmit }, children);
}

/** @param {string} id @param {string} label @param {Props} [props] */
export function sendButton(id, label, props = {}) {
  return h("button.button.main", { id, type: "submit", ...props }, label);
}

/** @param {string} text */
export function problem(text) {
  return h("p.problem", { id: "problem", role: "alert" }, text);
}

/** @param {string} kind @param {string} title @param {Child[]} children */
export function dialog(kind, title, ...children) {
  /** @param {Event} event */
  const onclick = (event) => event.target === event.currentTarget && close();
  /** @param {HTMLElement} element @param {boolean} fresh */
  const then = (element, fresh) =>
    fresh && /** @type {HTMLElement} */
    (element.querySelector("input:not(.optional)") ?? element).focus();
  const props = { role: "dialog", "aria-modal": true, "aria-labelledby": "title", tabindex: -1 };
  const top = [
    h("h2", { id: "title" }, title),
    iconButton("close", "close", t("common.close"), close),
  ];
  return h(
    "div.shade",
    { key: kind, onclick },
    h("div.dialog", { ...props, class: kind, then }, h("div.top", {}, top), children),
  );
}

/** @param {string} title @param {string} body @param {string} yes @param {() => unknown} agreed */
export function confirm(title, body, yes, agreed) {
  const agree = () => {
    close();
    agreed();
  };
  const answers = [button("no", t("common.cancel"), close), mainButton("yes", yes, agree)];
  open(() => dialog("question", title, h("p", {}, body), h("div.row", {}, answers)));
}

/**
 * @template T
 * @param {string} label
 * @param {[T, string][]} choices
 * @param {T} chosen
 * @param {(value: T) => unknown} choose
 */
export function choice(label, choices, chosen, choose) {
  const buttons = choices.map(([value, text]) => {
    const props = { type: "button", "data-choice": value, "aria-pressed": value === chosen };
    return h("button", {
      ...props,
      "data-key": /^\d$/.test(text) ? text : null,
      onclick: () => choose(value),
    }, text);
  });
  return h("div.choice", { role: "group", "aria-label": label }, buttons);
}
