// The dialog with the game's rules. Its texts are the window's.

import { h } from "../kit/dom.js";
import { dialog } from "../kit/parts.js";
import { state } from "../kit/state.js";
import { t } from "../kit/text.js";

export function rules() {
  const keys = state.game?.rules(state.view?.scene) ?? [];
  const sections = keys.map((key) => {
    const [title, ...lines] = t(key.includes(".") ? key : `rules.${key}`).split("\n");
    return h("section", {}, h("h3", {}, title), lines.map((line) => h("p", {}, line)));
  });
  return dialog("rules", t("rules"), sections);
}
