// The player's word, hidden until it is touched.

/** @import { Own, SubtextoScene } from "../types.js" */
import { icon } from "../kit/art.js";
import { h } from "../kit/dom.js";
import { button, dialog, iconButton } from "../kit/parts.js";
import { close, memory, open, repaint, state } from "../kit/state.js";
import { t } from "../kit/text.js";
import { ask, post } from "../link/outbox.js";
import { may, note } from "../table/frame.js";

const cards = memory(() => ({ shown: false }));

/** @param {SubtextoScene} scene */
function cardOf(scene) {
  return cards([
    state.view?.match,
    scene.deal,
    scene.phase,
    scene.waiting.includes(scene.reader ?? ""),
    scene.own?.word,
  ]);
}

/** @param {SubtextoScene} scene @param {boolean} shown */
export function showWord(scene, shown) {
  cardOf(scene).shown = shown;
  repaint();
}

/** Shows the word being drawn, or else all the player's words. @param {SubtextoScene} scene @param {() => void} [seen] */
export function wordCard(scene, seen) {
  const own = scene.own, { shown } = cardOf(scene);
  if (!own) return null;
  const drawing = may(scene, "Mark"), held = drawing || !own.cards.length ? [own] : own.cards;
  const lettered = scene.options.mode === "paper" || held.length > 1;
  const words = held.map(({ word, letter }) => lettered && letter ? `${word} (${letter})` : word)
    .join(" · ");
  const place = own.cards.findIndex((card) => !card.drawn) + 1;
  const cover = own.is_new && drawing
    ? "word_is_new"
    : drawing && own.cards.length > 1
    ? "see_word_of_two"
    : "see_word";
  const under = scene.options.show_hints && held.length === 1 && own.explanation || t("hide_word");
  const onclick = () => {
    showWord(scene, !shown);
    seen?.();
  };
  const face = shown
    ? [h("b", { vars: { length: Math.max(words.length, 8) } }, words), h("small", {}, under)]
    : h("span", {}, icon("eye"), t(cover, { number: place }));
  const helps = shown && (may(scene, "AskNewWord") || held.some((card) => card.explanation));
  return h(
    "div.word",
    {},
    h("button", { id: "word", type: "button", "aria-expanded": shown, onclick }, face),
    helps &&
      iconButton("unknown-word", "ask", t("unknown_word"), () => explainWord(scene, own)),
  );
}

/** The player's timer is held while the dialog is open. @param {SubtextoScene} scene @param {Own} own */
function explainWord(scene, own) {
  const hold = (/** @type {boolean} */ held) =>
    may(scene, "HoldTimer") && post({ type: "HoldTimer", held });
  open(() => unknownWord(own), () => void hold(false));
  hold(true);
}

/** @param {Own} own */
function unknownWord(own) {
  const scene = /** @type {SubtextoScene} */ (state.view?.scene);
  const another = () => {
    close();
    ask("AskNewWord", { word: own.word });
  };
  const explained = (may(scene, "Mark") ? [own] : own.cards).filter((card) => card.explanation);
  return dialog(
    "question",
    t("unknown_word"),
    explained.map((card) => h("p.explanation", {}, h("b", {}, card.word), ": ", card.explanation)),
    may(scene, "AskNewWord") &&
      [note(t("new_word_note")), button("AskNewWord", t("new_word"), another)],
  );
}
