// The screens that all games share while a player has nothing to do.

/** @import { BetweenRounds, Scene, TooFewPlayers } from "../types.js" */
/** @import { Screen } from "./frame.js" */
import { h } from "../kit/dom.js";
import { t } from "../kit/text.js";
import { curtain, note, offer, ownToken, pace, poster, progress, standings } from "./frame.js";

/** @param {BetweenRounds} scene @returns {Screen} */
export function betweenRounds(scene) {
  const title = t(scene.dropped ? "dropped" : "scores");
  return {
    name: "between",
    stage: true,
    body: [
      h("div.words", {}, h("h1", {}, title), note(t("leads_next", { name: scene.lead }))),
      standings(scene),
    ],
    foot: offer(scene, "NextRound", "next_round", "main") || pace(scene),
  };
}

/** @param {TooFewPlayers} scene @returns {Screen} */
export function tooFewPlayers(scene) {
  return {
    name: "short",
    body: poster(ownToken(), t("more_needed", { n: scene.missing }), note(t("short_note"))),
  };
}

/** Sends the player to the laptop's screen. @param {Scene} scene @returns {Screen} */
export function lookUp(scene) {
  return {
    name: "wait",
    body: poster(ownToken(), curtain(scene) || t("look_up"), progress(scene)),
  };
}
