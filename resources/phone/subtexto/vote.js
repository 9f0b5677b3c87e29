// Looking at the drawings, and voting.

/** @import { LaidOut, VotingOpenly } from "../types.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { Screen } from "../table/frame.js" */
import { picture } from "../ink/pictures.js";
import { h } from "../kit/dom.js";
import { button, choice, dialog, iconButton, mainButton, nameTag } from "../kit/parts.js";
import { close, open, state } from "../kit/state.js";
import { t } from "../kit/text.js";
import { ask, pending, post } from "../link/outbox.js";
import { curtain, may, note, offer, ownToken, person, poster, progress } from "../table/frame.js";
import { line } from "./cast.js";
import { labelOf } from "./labels.js";
import { cutShort } from "./marks.js";
import { wordCard } from "./word.js";

const now = () => /** @type {LaidOut} */ (state.view?.scene);

/** @param {LaidOut} scene @param {string} letter */
function isOwn(scene, letter) {
  return Boolean(scene.own?.cards.some((card) => card.letter === letter));
}

/** Says that the table went on without the reader's vote, if it did. @param {LaidOut} scene */
function withoutYou(scene) {
  return scene.absent.includes(scene.reader ?? "") ? t("without_you") : "";
}

/** @param {LaidOut} scene */
function question(scene) {
  return t(scene.dealer === scene.reader ? "which_is_yours" : "which_is_it", {
    name: scene.dealer,
  });
}

/** @param {LaidOut} scene @param {number} [width] */
function dealers(scene, width) {
  return picture(scene.layout.dealer, t("dealers_clue", { name: scene.dealer }), width);
}

/** @param {LaidOut} scene */
function spread(scene, said = "") {
  const cards = Object.entries(scene.layout.lettered).map(([letter, drawing]) =>
    h(
      "button.card",
      { type: "button", "data-letter": letter, onclick: () => open(() => closer(letter)) },
      picture(drawing, t("drawing", { letter: labelOf(scene, letter) })),
      h("span.letter", { translate: "no", "aria-hidden": true }, labelOf(scene, letter)),
      isOwn(scene, letter) && h("span.yours", {}, t("yours")),
    )
  );
  const tip = line(scene, scene.dealer === scene.reader ? "vote_tip_dealer" : "vote_tip", {
    dealer: scene.dealer,
  });
  const clue = h(
    "button.card.dealers",
    {
      id: "dealers",
      type: "button",
      onclick: () => open(() => closer("")),
    },
    dealers(scene),
  );
  return h(
    "div.cards",
    { class: cards.length > 6 ? "many" : cards.length > 4 ? "several" : "" },
    h(
      "div.asking",
      {},
      clue,
      h("h1", {}, question(scene)),
      note(said || (scene.reader ? cutShort(scene) || tip : "")),
    ),
    cards,
  );
}

/** With no letter, the dealer's drawing. @param {string} letter @returns {Child} */
function closer(letter) {
  const scene = now(), drawings = scene.layout.lettered, letters = Object.keys(drawings);
  const drawing = drawings[letter], clue = t("dealers_clue", { name: scene.dealer });
  if (!drawing) return dialog("closer", clue, h("div.large", {}, dealers(scene, 1200)));
  /** @param {number} by */
  const turn = (by) => () =>
    open(() => closer(letters[(letters.indexOf(letter) + by + letters.length) % letters.length]));
  const vote = () => {
    close();
    if (may(scene, "Vote")) ask("Vote", { letter });
    else if (scene.reader) post({ type: "EnterVote", voter: scene.reader, letter });
  };
  const label = { letter: labelOf(scene, letter) };
  const title = t(isOwn(scene, letter) ? "own_drawing" : "drawing", label);
  return dialog(
    "closer",
    title,
    h("div.large", {}, picture(drawing, title, 1200)),
    h(
      "div.beside",
      {},
      h(
        "div.compare",
        {},
        iconButton("previous", "left", t("common.previous"), turn(-1)),
        h("figure", {}, dealers(scene), h("figcaption", {}, clue)),
        iconButton("next", "right", t("common.next"), turn(1)),
      ),
      (may(scene, "Vote") || may(scene, "EnterVote")) && !withoutYou(scene) &&
        mainButton("Vote", t("vote_for", label), vote),
    ),
  );
}

/** @param {LaidOut} scene @returns {Screen} */
export function voting(scene) {
  const sending = pending("Vote").length > 0;
  if (scene.reader && scene.phase !== "Looking" && (sending || !may(scene, "Vote"))) {
    return voted(scene, sending);
  }
  return {
    name: "vote",
    body: spread(scene),
    foot: [wordCard(scene), offer(scene, "OpenVoting", "to_votes", "main")],
  };
}

/** @param {LaidOut} scene @param {boolean} sending @returns {Screen} */
function voted(scene, sending) {
  return {
    name: "voted",
    body: poster(
      ownToken(),
      sending ? t("sending_vote") : curtain(scene) || t("look_up"),
      note(withoutYou(scene)),
      !sending && progress(scene),
    ),
    foot: [
      offer(scene, "WithdrawVote", "change_vote"),
      offer(scene, "ShowStep", "reveal", "main", { step: 1 }),
    ],
  };
}

/** @param {LaidOut} scene @param {Record<string, string>} votes @param {"EnterVote" | "CorrectVote"} request */
export function ballots(scene, votes, request) {
  /** @type {[string, string][]} */
  const letters = Object.keys(scene.layout.lettered).map((
    letter,
  ) => [letter, labelOf(scene, letter)]);
  /** @param {string} voter @param {string} letter */
  const enter = (voter, letter) => {
    if (may(scene, request)) post({ type: request, voter, letter });
    if (request === "CorrectVote") close();
  };
  const rows = scene.seats.filter((seat) => seat.name in votes).map(({ name }) =>
    h(
      "li",
      { "data-voter": name },
      nameTag(person(scene, name)),
      request === "EnterVote" && name !== scene.reader
        ? h("b", { "aria-label": t("vote_of", { name }) }, labelOf(scene, votes[name]) || "–")
        : choice(t("vote_of", { name }), letters, votes[name], (letter) => enter(name, letter)),
    )
  );
  return h("ul.ballots", { translate: "no" }, rows);
}

/** @param {VotingOpenly} scene @returns {Screen} */
export function votingOpenly(scene) {
  const entered = () => {
    const latest = /** @type {VotingOpenly} */ (now());
    return dialog(
      "votes",
      t("open_votes"),
      ballots(latest, latest.entered, "EnterVote"),
      offer(latest, "ConfirmVotes", "confirm_votes", "main"),
    );
  };
  const tip = withoutYou(scene) || t("open_tip");
  const onPaper = scene.options.mode === "paper";
  return {
    name: "open-vote",
    body: onPaper
      ? [
        h("h1", {}, question(scene)),
        note(tip),
        ballots(scene, scene.entered, "EnterVote"),
      ]
      : spread(scene, tip),
    foot: [
      wordCard(scene),
      offer(scene, "ConfirmVotes", "confirm_votes", "main") ||
      (!onPaper && button("votes", t("open_votes"), () => open(entered))),
    ],
  };
}
