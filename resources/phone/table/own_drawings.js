// A person's drawings from the matches of this room, to look at and keep.

/** @import { Album } from "../types.js" */

import { saveAlbum } from "../ink/album.js";
import { picture } from "../ink/pictures.js";
import { h } from "../kit/dom.js";
import { button, dialog, mainButton } from "../kit/parts.js";
import { open, state, toast } from "../kit/state.js";
import { t } from "../kit/text.js";
import { send } from "../link/http.js";
import { note } from "./frame.js";

/** @type {Album["pictures"]} */
let pictures = [];

export function ownDrawings() {
  const cards = pictures.map((one) =>
    h(
      "button.card",
      { type: "button", "data-word": one.word, onclick: () => saveAlbum([one], "GameHub") },
      picture(one.drawing, t("exhibit", { word: one.word, name: one.author }), 360),
      h("span.caption", { "aria-hidden": true }, h("b", { translate: "no" }, one.word)),
    )
  );
  const save = mainButton("save-own", t("save_drawings"), () => saveAlbum(pictures, "GameHub"));
  const body = cards.length ? [save, h("div.cards", {}, cards)] : note(t("no_drawings"));
  return dialog("own-drawings", t("my_drawings"), body);
}

async function fetchAndOpen() {
  const album = /** @type {?Partial<Album>} */ (await send({ type: "OpenAlbum" }));
  if (!album?.pictures) return toast(t("no_answer"));
  pictures = album.pictures;
  open(ownDrawings);
}

export function ownDrawingsButton() {
  return state.view?.has_album && button("own-drawings", t("my_drawings"), fetchAndOpen);
}
