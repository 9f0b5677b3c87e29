// The reveal is shown on the laptop. A phone shows only the steps that are over.

/** @import { AfterWord, Revealing, RevealingPoints } from "../types.js" */
/** @import { Screen } from "../table/frame.js" */
import { picture } from "../ink/pictures.js";
import { icon } from "../kit/art.js";
import { h } from "../kit/dom.js";
import { button, dialog, iconButton, nameTag } from "../kit/parts.js";
import { open, state } from "../kit/state.js";
import { listing, signed, t } from "../kit/text.js";
import { ask } from "../link/outbox.js";
import { may, note, offer, pace, person, poster, standings } from "../table/frame.js";
import { ballots } from "./vote.js";

/** @param {Revealing} scene @param {string | undefined} drawing @param {string} author @param {string} word */
function signedCard(scene, drawing, author, word) {
  const label = t("exhibit", { word, name: author });
  return h(
    "div.card",
    { key: author + word },
    drawing && scene.options.mode !== "paper" && picture(drawing, label),
    h("span.caption", {}, h("b", { translate: "no" }, word), nameTag(person(scene, author))),
  );
}

/** @param {Revealing} scene */
function correction(scene) {
  const votes = () => {
    const latest = /** @type {Revealing} */ (state.view?.scene);
    return dialog("votes", t("correct_vote"), ballots(latest, latest.votes, "CorrectVote"));
  };
  const correct = () => {
    if (may(scene, "PauseReveal")) ask("PauseReveal");
    open(votes);
  };
  return may(scene, "CorrectVote") &&
    button("CorrectVote", t("correct_vote"), correct, { class: "quiet" });
}

/** @param {Revealing} scene */
function withoutVotes({ absent }) {
  return absent.length > 0 && note(t("without_votes", { names: listing(absent) }));
}

/** The key of the reason for the reader's points. @param {RevealingPoints} scene */
function why(scene) {
  const reader = scene.reader ?? "", reason = scene.reasons[reader];
  if (reason !== "pair") return reason ? `why_${reason}` : "scores";
  if (scene.absent.includes(reader)) return "why_pair_without_vote";
  return scene.wrong_votes ? "why_pair" : "why_pair_like_all";
}

/** @param {Revealing} scene @returns {Screen} */
export function revealing(scene) {
  const { step, steps, layout } = scene;
  const { exposed, word = "" } = /** @type {Partial<AfterWord>} */ (scene);
  const told = (exposed ?? []).slice(0, scene.phase === "RevealingDecoy" ? -1 : undefined)
    .reverse();
  const cards = [
    ...told.map((decoy) =>
      signedCard(scene, layout.lettered[decoy.letter], decoy.author, decoy.word)
    ),
    exposed && signedCard(scene, layout.dealer, scene.dealer, word),
  ];
  const bar = h("div.meter", { "aria-hidden": true, vars: { part: step / steps } });
  const remote = may(scene, "ShowStep") && [
    iconButton("back", "left", t("common.previous"), () => ask("ShowStep", { step: step - 1 }), {
      disabled: step < 2,
    }),
    scene.paused
      ? iconButton("ResumeReveal", "play", t("resume"), () => ask("ResumeReveal"))
      : iconButton("PauseReveal", "pause", t("pause"), () => ask("PauseReveal")),
    iconButton("ShowStep", "right", t("common.next"), () => ask("ShowStep", { step: step + 1 })),
  ];
  return {
    name: "reveal",
    stage: true,
    body: [
      poster(icon("laptop"), t("look_up"), bar, withoutVotes(scene), correction(scene)),
      !scene.reader && h("div.cards", {}, cards),
    ],
    foot: remote,
  };
}

/** @param {RevealingPoints} scene @returns {Screen} */
export function scored(scene) {
  const { points } = scene, reason = scene.reasons[scene.reader ?? ""];
  const pair = t("the_pair", { dealer: scene.dealer, partner: scene.partner, word: scene.word });
  const gain = h("span.number", { id: "gain" }, signed(points[scene.reader ?? ""] ?? 0));
  return {
    name: "points",
    stage: true,
    body: [
      poster(
        reason ? gain : icon("star"),
        t(why(scene)),
        note(pair),
        withoutVotes(scene),
        correction(scene),
      ),
      scene.rounds_to_come ? standings(scene, points) : note(t("podium_next")),
    ],
    foot: offer(scene, "NextRound", "next_round", "main") ||
      offer(scene, "EndReveal", "go_on", "main") || pace(scene),
  };
}
