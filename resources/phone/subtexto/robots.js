// The screens that only a match with the robots has.

/** @import { FinishedWithStars, PickingWord, RevealingPoints, SubtextoScene, Tally, Voting } from "../types.js" */
/** @import { Screen } from "../table/frame.js" */
import { picture } from "../ink/pictures.js";
import { icon, token } from "../kit/art.js";
import { h } from "../kit/dom.js";
import { button, nameTag } from "../kit/parts.js";
import { signed, t } from "../kit/text.js";
import { ask, pending } from "../link/outbox.js";
import { may, note, offer, pace, poster } from "../table/frame.js";
import { author } from "./cast.js";
import { endingWithGallery, exhibits } from "./gallery.js";
import { voting } from "./vote.js";

/** @param {SubtextoScene} scene @returns {Screen} */
export function dealerDraws(scene) {
  const title = t("robots.dealer_draws", { name: scene.dealer });
  const tip = scene.reader && note(t("robots.dealer_draws_note"));
  return { name: "wait", body: poster(token(author(scene, scene.dealer).look), title, tip) };
}

/** The dealer waits, with nothing to tick off. @param {Voting} scene @returns {Screen} */
export function votingInTurn(scene) {
  const [name] = scene.waiting, reader = scene.reader ?? "";
  const done = [name, ...scene.voted, ...scene.absent].includes(reader);
  if (reader !== scene.dealer || done) return voting(scene);
  const title = t("robots.votes_first", { name });
  return { name: "voted", body: poster(token(author(scene, name).look), title) };
}

/** @param {PickingWord} scene @returns {Screen} */
export function pickingWord(scene) {
  const { layout, letter, dealer } = scene, busy = pending("PickWord").length > 0;
  const words = scene.choices.map((word, place) =>
    button(`word-${place}`, h("span", { translate: "no" }, word), () => ask("PickWord", { word }), {
      disabled: busy || !may(scene, "PickWord"),
    })
  );
  return {
    name: "pick-word",
    body: [
      h("h1", {}, t("robots.which_word", { name: dealer })),
      h(
        "div.cards.two",
        {},
        h("div.card", {}, picture(layout.dealer, t("dealers_clue", { name: dealer }))),
        h("div.card", {}, picture(layout.lettered[letter], t("drawing", { letter }))),
      ),
      h("div.four-words", {}, words),
    ],
  };
}

/** @param {Tally} tally */
function stars({ goals, stars }) {
  return h(
    "div.stars",
    { "aria-hidden": true },
    goals.map((_, n) => h("span", { class: n < stars ? "won" : "" }, icon("star"))),
  );
}

/** @param {Tally} tally */
function total({ points, most }) {
  return t("robots.total", { n: points, most });
}

/** The round's points, and each robot's clue with its reason. @param {RevealingPoints} scene @returns {Screen} */
export function tallied(scene) {
  const { why = {}, tally } = scene.robots ?? {}, { dealer, lettered } = scene.layout;
  const gain = Math.max(...Object.values(scene.points));
  const found = Object.values(scene.votes).includes(scene.letter);
  const verdicts = Object.entries(scene.votes).map(([name, letter]) =>
    note(t(letter === scene.letter ? "robots.voted_right" : "robots.voted_wrong", { name, letter }))
  );
  const clues = [
    { author: scene.dealer, word: scene.word, drawing: dealer },
    { author: scene.partner, word: scene.word, drawing: lettered[scene.letter] },
    ...scene.exposed.map((decoy) => ({ ...decoy, drawing: lettered[decoy.letter] })),
  ];
  const cards = clues.map(({ author: name, word, drawing }) =>
    h(
      "div.card",
      {},
      picture(drawing, t("exhibit", { word, name })),
      h(
        "span.caption",
        { translate: "no" },
        h("b", {}, word),
        nameTag(author(scene, name)),
        name in why && h("small.why", {}, why[name]),
      ),
    )
  );
  return {
    name: "points",
    stage: true,
    body: [
      poster(
        h("span.number", { id: "gain" }, signed(gain)),
        t(found ? "robots.found" : "robots.missed", { word: scene.word }),
        ...scene.seats.length > 1 ? verdicts : [],
        tally && note(total(tally)),
      ),
      h("div.cards", {}, cards),
    ],
    foot: offer(scene, "NextRound", "next_round", "main") ||
      offer(scene, "EndReveal", "go_on", "main") || pace(scene),
  };
}

/** @param {FinishedWithStars} scene @returns {Screen} */
export function endingWithStars(scene) {
  const { tally, best } = scene;
  const record = scene.is_record
    ? t("robots.new_best", { n: best ?? 0 })
    : t("robots.best", { n: Math.max(best ?? 0, tally.points) });
  const robots = Object.values(scene.robot_looks).map((look) => token(look, "happy"));
  const title = h("h1", { "aria-live": "polite" }, t(`robots.stars_${tally.stars}`));
  return {
    ...endingWithGallery(scene),
    body: [
      stars(tally),
      h("div.words", {}, title, tally.stars > 0 && [note(total(tally)), note(record)]),
      h("div.robots", {}, robots),
      exhibits(scene),
    ],
  };
}
