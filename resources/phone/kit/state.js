// The page's state, and when it is repainted.

/** @import { View } from "../types.js" */
/** @import { Game } from "../table/game.js" */
/** @import { Child } from "./dom.js" */

export const state = {
  /** @type {?View} */
  view: null,
  /** @type {?Game} The record of the game being played, or chosen in the lobby. */
  game: null,
  /** @type {"up" | "down" | "long_down" | "wrong_code" | "slowed"} */
  link: "up",
  /** @type {?(() => Child)} */
  dialog: null,
  toast: "",
  paint: () => {},
};

let due = false;

export function repaint() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    state.paint();
  });
}

let whenClosed = () => {};

/** @param {?(() => Child)} dialog */
export function open(dialog, closed = () => {}) {
  whenClosed();
  whenClosed = closed;
  state.dialog = dialog;
  // Back then has a step to take without leaving the page.
  if (dialog && !history.state?.dialog) history.pushState({ dialog: true }, "");
  repaint();
}

export function close() {
  open(null);
}

let fading = 0;

/** @param {string} text */
export function toast(text) {
  state.toast = text;
  clearTimeout(fading);
  if (text) fading = setTimeout(() => toast(""), 4500);
  repaint();
}

/**
 * A screen's own state, which starts afresh whenever it is asked for under another key.
 * @template T
 * @param {() => T} fresh
 * @returns {(key: unknown) => T}
 */
export function memory(fresh) {
  /** @type {?{key: string, value: T}} */
  let held = null;
  return (key) => {
    if (held?.key !== JSON.stringify(key)) held = { key: JSON.stringify(key), value: fresh() };
    return held.value;
  };
}

/** Some browsers refuse storage, and the page then works for as long as it stays open. */
export const kept = {
  /** @template T @param {string} name @param {T} otherwise @returns {T} */
  get(name, otherwise) {
    try {
      return JSON.parse(localStorage.getItem(`gamehub:${name}`) ?? "null") ?? otherwise;
    } catch {
      return otherwise;
    }
  },
  /** @param {string} name @param {unknown} value */
  set(name, value) {
    try {
      localStorage.setItem(`gamehub:${name}`, JSON.stringify(value));
    } catch {
      // See above.
    }
  },
};
