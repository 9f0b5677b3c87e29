// The podium and the awards, with room for what each game adds.

/** @import { Child } from "../kit/dom.js" */
/** @import { Finished } from "../types.js" */
/** @import { Screen } from "./frame.js" */
import { icon, token } from "../kit/art.js";
import { h } from "../kit/dom.js";
import { listing, remarkText, t } from "../kit/text.js";
import { note, offer, person, poster, standings } from "./frame.js";

/**
 * @param {Finished} scene
 * @param {{verdict?: string, body?: Child, foot?: Child}} [own] The game's part. Its `verdict` goes
 *   under the winners' names.
 * @returns {Screen}
 */
export function ending(scene, own = {}) {
  const { winners } = scene.result;
  const title = winners.length ? t("winners", { names: listing(winners) }) : t("the_end");
  const art = winners.length
    ? winners.slice(0, 3).map((name) => token(person(scene, name).look))
    : icon("star");
  const awards = scene.awards.map((award) => h("li", {}, icon("star"), remarkText(award)));
  return {
    name: "ending",
    stage: true,
    body: [
      poster(art, title, note(own.verdict ?? "")),
      standings(scene),
      awards.length > 0 && h("ul.awards", {}, awards),
      own.body,
    ],
    foot: [own.foot, offer(scene, "Rematch", "rematch", "main")],
  };
}
