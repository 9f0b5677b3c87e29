// The ending, with the match's drawings to look at and keep.

/** @import { Exhibit, FinishedWithGallery } from "../types.js" */
/** @import { Screen } from "../table/frame.js" */
import { saveAlbum } from "../ink/album.js";
import { picture } from "../ink/pictures.js";
import { icon } from "../kit/art.js";
import { h } from "../kit/dom.js";
import { button, dialog, mainButton, nameTag } from "../kit/parts.js";
import { open, state } from "../kit/state.js";
import { t } from "../kit/text.js";
import { ask } from "../link/outbox.js";
import { ending } from "../table/ending.js";
import { may, note, person } from "../table/frame.js";

/** @param {FinishedWithGallery} scene */
export function exhibits(scene) {
  const cards = scene.gallery.map((exhibit, place) =>
    h(
      "button.card",
      { type: "button", "data-exhibit": place, onclick: () => open(() => closer(place)) },
      picture(exhibit.drawing, caption(exhibit), 360),
      h(
        "span.caption",
        { "aria-hidden": true },
        h("b", { translate: "no" }, exhibit.word),
        nameTag(person(scene, exhibit.author)),
      ),
      place === scene.favourite && h("span.letter", {}, icon("star")),
    )
  );
  return cards.length > 0 && h("div.cards", {}, cards);
}

/** @param {FinishedWithGallery} scene @returns {Screen} */
export function endingWithGallery(scene) {
  const { gallery } = scene;
  return ending(scene, {
    body: exhibits(scene),
    foot: gallery.length > 0 &&
      button("save-all", t("save_drawings"), () => saveAlbum(gallery, "Subtexto")),
  });
}

/** @param {Exhibit} exhibit */
function caption({ word, author }) {
  return t("exhibit", { word, name: author });
}

/** @param {number} place */
function closer(place) {
  const scene = /** @type {FinishedWithGallery} */ (state.view?.scene),
    exhibit = scene.gallery[place];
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
      mainButton("save", [icon("save"), t("common.save")], () => saveAlbum([exhibit], "Subtexto")),
    ),
  );
}
