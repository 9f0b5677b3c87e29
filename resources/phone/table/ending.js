// The podium, and the drawings to keep.

/** @import { Exhibit, Finished, Remark, WordResult } from "../types.js" */
/** @import { Screen } from "./frame.js" */
import { picture } from "../ink/pictures.js";
import { icon, token } from "../kit/art.js";
import { h } from "../kit/dom.js";
import { button, dialog, mainButton, nameTag } from "../kit/parts.js";
import { open, state } from "../kit/state.js";
import { listing, t } from "../kit/text.js";
import { ask } from "../link/outbox.js";
import { saveAlbum } from "./album.js";
import { may, note, offer, person, poster, standings } from "./frame.js";

/** @param {Finished} scene @returns {Screen} */
export function ending(scene) {
  const { result: { winners, tie_broken }, gallery = [], report = [] } = scene;
  const title = winners.length ? t("winners", { names: listing(winners) }) : t("the_end");
  const art = winners.length
    ? winners.slice(0, 3).map((name) => token(person(scene, name).look))
    : icon("star");
  const awards = scene.awards.map((award) => h("li", {}, icon("star"), said(award)));
  const cards = gallery.map((exhibit, place) =>
    h(
      "button.card",
      { type: "button", "data-exhibit": place, onclick: () => open(() => closer(place)) },
      picture(exhibit.drawing, caption(exhibit), 360),
      h(
        "span.caption",
        { "aria-hidden": true },
        h("b", {}, exhibit.word),
        nameTag(person(scene, exhibit.author)),
      ),
      place === scene.favourite && h("span.letter", {}, icon("star")),
    )
  );
  return {
    name: "ending",
    stage: true,
    body: [
      poster(art, title, tie_broken && note(t(`about_${scene.game}.tie_${scene.options.variant}`))),
      standings(scene),
      awards.length > 0 && h("ul.awards", {}, awards),
      cards.length > 0 && h("div.cards", {}, cards),
      report.length > 0 && h("ul.people.report", { "aria-label": t("report") }, report.map(result)),
    ],
    foot: [
      cards.length > 0 && button("save-all", t("save_drawings"), () => saveAlbum(gallery)),
      offer(scene, "PlayMissedWords", "missed_again"),
      offer(scene, "Rematch", "rematch", "main"),
    ],
  };
}

/** @param {Exhibit} exhibit */
function caption({ word, author }) {
  return t("exhibit", { word, name: author });
}

/** @param {Remark} remark */
function said({ text, details }) {
  return t(text, Object.fromEntries(details));
}

/** @param {WordResult} word */
function result({ word, missed, faults, story }) {
  return h(
    "li",
    { "data-missed": String(missed) },
    icon(missed ? "close" : "tick"),
    h("span.story", {}, h("bdi", {}, word), h("small", {}, story.map(said).join(" "))),
    h("small", {}, t("faults", { n: faults })),
  );
}

/** @param {number} place */
function closer(place) {
  const scene = /** @type {Finished} */ (state.view?.scene), exhibit = scene.gallery[place];
  const pick = () => ask("PickFavourite", { exhibit: place });
  return dialog(
    "closer",
    caption(exhibit),
    h("div.large", {}, picture(exhibit.drawing, caption(exhibit), 1200)),
    h(
      "div.beside",
      {},
      note(t("round", { number: exhibit.round })),
      may(scene, "PickFavourite") &&
        button("PickFavourite", [icon("star"), t("favourite")], pick, {
          "aria-pressed": place === scene.favourite,
        }),
      mainButton("save", [icon("save"), t("common.save")], () => saveAlbum([exhibit])),
    ),
  );
}
