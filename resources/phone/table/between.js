// Where a match rests.

/** @import { Scene } from "../types.js" */
/** @import { Screen } from "./frame.js" */
import { h } from "../kit/dom.js";
import { t } from "../kit/text.js";
import { curtain, note, offer, ownToken, poster, progress, standings } from "./frame.js";

/** @param {Scene} scene @returns {Screen} */
export function betweenRounds(scene) {
  const title = t(scene.dropped ? "dropped" : "scores");
  return {
    name: "between",
    stage: true,
    body: [
      h("div.words", {}, h("h1", {}, title), note(t("leads_next", { name: scene.lead ?? "" }))),
      standings(scene),
    ],
    foot: offer(scene, "NextRound", "next_round", "main"),
  };
}

/** @param {Scene} scene @returns {Screen} */
export function tooFewPlayers(scene) {
  return {
    name: "short",
    body: poster(ownToken(), t("more_needed", { n: scene.missing ?? 1 }), note(t("short_note"))),
    foot: offer(scene, "PlayWithThree", "play_with_three", "main"),
  };
}

/** For whoever has nothing to do just now. @param {Scene} scene @returns {Screen} */
export function lookUp(scene) {
  return {
    name: "wait",
    body: poster(ownToken(), curtain(scene) || t("look_up"), progress(scene)),
  };
}
