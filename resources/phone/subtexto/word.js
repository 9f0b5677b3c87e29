// The player's word, hidden until it is touched.

/** @import { Own, SubtextoScene } from "../types.js" */
import { icon } from "../kit/art.js";
import { h } from "../kit/dom.js";
import { button, dialog, iconButton, problem } from "../kit/parts.js";
import { close, kept, memory, open, repaint, state } from "../kit/state.js";
import { t } from "../kit/text.js";
import { ask, post } from "../link/outbox.js";
import { may, note } from "../table/frame.js";
import { labelOf } from "./labels.js";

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

/** Shows the word being drawn, or else all the player's words. @param {SubtextoScene} scene */
export function wordCard(scene) {
  const own = scene.own, { shown } = cardOf(scene);
  if (!own) return null;
  const drawing = may(scene, "Mark"), held = drawing || !own.cards.length ? [own] : own.cards;
  const lettered = scene.options.mode === "paper" || held.length > 1;
  const words = held.map(({ word, letter }) =>
    lettered && letter ? `${word} (${labelOf(scene, letter)})` : word
  )
    .join(" · ");
  const place = own.cards.findIndex((card) => !card.drawn) + 1;
  const cover = own.is_new && drawing
    ? "word_is_new"
    : drawing && own.cards.length > 1
    ? "see_word_of_two"
    : "see_word";
  const under = scene.options.show_hints && held.length === 1 && own.explanation || t("hide_word");
  const onclick = () => showWord(scene, !shown);
  const face = shown
    ? [
      h("b", { translate: "no", vars: { length: Math.max(words.length, 8) } }, words),
      h("small", {}, under),
    ]
    : h("span", {}, icon("eye"), t(cover, { number: place }));
  const helps = shown && (may(scene, "AskNewWord") || held.some((card) => card.explanation));
  return h(
    "div.word",
    {},
    h("button", { id: "word", type: "button", "aria-expanded": shown, onclick }, face),
    helps &&
      iconButton("unknown-word", "ask", t("unknown_word"), () => explainWord(own)),
  );
}

/** It is remembered, so that a reload can let the timer go. @param {boolean} held */
export function holdTimer(held) {
  const scene = state.view?.scene;
  kept.set("timer_held", held);
  if (scene && may(scene, "HoldTimer")) post({ type: "HoldTimer", held });
}

/** The player's timer is held while the dialog is open. @param {Own} own */
function explainWord(own) {
  open(() => unknownWord(own), () => holdTimer(false));
  holdTimer(true);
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
    explained.map((card) =>
      h("p.explanation", {}, h("b", { translate: "no" }, card.word), ": ", card.explanation)
    ),
    may(scene, "AskNewWord") &&
      [
        note(t("new_word_note")),
        own.cards.some((card) => card.drawn) && problem(t("drawing_will_go")),
        button("AskNewWord", t("new_word"), another),
      ],
  );
}
