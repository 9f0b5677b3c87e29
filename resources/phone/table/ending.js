// The podium and the awards, with room for what each game adds.

/** @import { Child } from "../kit/dom.js" */
/** @import { Finished, Seat } from "../types.js" */
/** @import { Screen } from "./frame.js" */
import { icon, token } from "../kit/art.js";
import { h } from "../kit/dom.js";
import { state } from "../kit/state.js";
import { listing, remarkText, t } from "../kit/text.js";
import { note, offer, standings } from "./frame.js";

const AWARDS_SHOWN = 4; // As on the laptop. A phone adds its owner's.

/** A team stands as its members. @param {{look: number}[]} people */
function faces(people) {
  const across = Math.ceil(Math.sqrt(people.length));
  return h(
    "span.faces",
    { vars: { faces: across } },
    people.map(({ look }) => token(look, "happy")),
  );
}

/** Those on no step cheer in seating order, so nobody is seen to be last. @param {Finished} scene */
function podium({ seats, result: { steps, scores, ranking, winners } }) {
  // Winners with no points stand in the middle, on the floor.
  const standing = Object.keys(steps).length
    ? steps
    : Object.fromEntries(winners.map((name) => [name, 1]));
  /** @param {string} kind @param {Seat[]} some */
  const cheering = (kind, some) =>
    h(
      kind,
      { class: some.length > 4 && "many", vars: { across: Math.min(some.length, 2) } },
      some.map(({ name, look, members }) =>
        h(
          "li",
          { vars: { late: look % 5 } },
          faces(members.length ? members : [{ look }]),
          h("bdi", {}, name),
        )
      ),
    );
  const columns = [2, 1, 3, 4].map((place) => {
    const some = seats.filter((seat) => standing[seat.name] === place), n = scores[some[0]?.name];
    const vars = { place, share: Math.min(some.length, 2) + (place === 1 ? 0.4 : 0) };
    const step = n > 0 && h("p", {}, t("common.points", { n }));
    return some.length > 0 &&
      h("div", { "data-step": place, vars }, cheering("ul.cheering", some), step);
  });
  const crowd = seats.filter(({ name }) => ranking.includes(name) && !standing[name]);
  return [h("div.podium", {}, columns), cheering("ul.cheering.crowd", crowd)];
}

/** @param {Finished} scene */
export function whoWon({ result: { winners, drawn_at } }) {
  if (!winners.length) return t("the_end");
  if (drawn_at !== null) {
    return t(drawn_at > 0 ? "ending.draw" : "ending.pointless_draw", { n: drawn_at });
  }
  return winners.length > 3
    ? t("ending.many_winners", { n: winners.length })
    : t("ending.winners", { names: listing(winners) });
}

/**
 * @param {Finished} scene
 * @param {{verdict?: string, body?: Child, foot?: Child}} [own] The game's part. Its `verdict` goes
 *   under the winners' names.
 * @returns {Screen}
 */
export function ending(scene, own = {}) {
  const title = whoWon(scene), you = state.view?.you;
  const awards = scene.awards.filter(({ details: { name, one, other } }, place) =>
    place < AWARDS_SHOWN || [name, one, other].includes(you ?? "")
  ).map((award) => h("li", {}, icon("star"), remarkText(award)));
  return {
    name: "ending",
    stage: true,
    body: [
      h("div.words", {}, h("h1", { "aria-live": "polite" }, title), note(own.verdict ?? "")),
      podium(scene),
      you && standings({ ...scene, seats: scene.seats.filter((seat) => seat.name === you) }),
      awards.length > 0 && h("ul.awards", {}, awards),
      own.body,
    ],
    foot: [own.foot, offer(scene, "Rematch", "rematch", "main")],
  };
}
