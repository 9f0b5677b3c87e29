// The end of guessing at once: this player's own score, and a lesson's words to practise.

/** @import { FinishedTogether, ToPractise } from "../types.js" */
/** @import { Screen } from "../table/frame.js" */
import { token } from "../kit/art.js";
import { h } from "../kit/dom.js";
import { remarkText, t } from "../kit/text.js";
import { ending, whoWon } from "../table/ending.js";
import { note, offer, poster } from "../table/frame.js";

/** A party has its podium, and a lesson no ranking. @param {FinishedTogether} scene @returns {Screen} */
export function ownEnding(scene) {
  const seat = scene.seats.find((seat) => seat.name === scene.reader);
  if (!seat || !scene.is_private) return ending(scene);
  return {
    name: "own-ending",
    body: [
      poster(
        token(seat.look, "happy"),
        t("well_done", { name: seat.name }),
        seat.score > 0 && h("p.won", { id: "score" }, t("common.points", { n: seat.score })),
        note(whoWon(scene)),
        scene.awards.map((award) => note(remarkText(award))),
      ),
      practice(scene),
    ],
    foot: offer(scene, "Rematch", "rematch", "main"),
  };
}

/** @param {FinishedTogether} scene */
function practice({ have_played, to_practise }) {
  const title = h("h2", {}, t(to_practise.length ? "to_practise" : "nothing_to_practise"));
  return have_played &&
    h("section.practise", {}, title, h("ul.people.report", {}, to_practise.map(row)));
}

/** @param {ToPractise} word */
function row({ entry, hint, tried }) {
  const story = [
    h("bdi", { translate: "no" }, entry),
    hint && h("small", { translate: "no", dir: "auto" }, hint),
    !tried && h("small.faults", {}, t("not_touched")),
  ];
  return h("li", {}, h("span.story", {}, story));
}
