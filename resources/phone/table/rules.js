// The rules of the game at hand, in the window's own words.

import { h } from "../kit/dom.js";
import { dialog } from "../kit/parts.js";
import { state } from "../kit/state.js";
import { t } from "../kit/text.js";

/** @type {Record<string, string>} */
const VARIANTS = { "no-vowels": "variants_1", betting: "variants_2", group: "variants_3" };

/** Empty until a game is chosen. */
export function gameAtHand() {
  return state.view?.scene?.game ?? state.view?.lobby?.title?.replace(/^about_|\.title$/g, "") ?? "";
}

export function rules() {
  const scene = state.view?.scene;
  const all = (/** @type {string} */ topic) => [1, 2, 3, 4].map((n) => `${topic}_${n}`);
  const three = scene?.seats.filter((seat) => !seat.away).length === 3;
  const keys = gameAtHand() === "subtexto"
    ? [...all("subtexto"), ...all("scoring"), three ? "house_5" : ""]
    : [VARIANTS[scene?.options.variant ?? ""], ...all("ahorcado")];
  const sections = keys.filter(Boolean).map((key) => {
    const [title, ...lines] = t(`rules.${key}`).split("\n");
    return h("section", {}, h("h3", {}, title), lines.map((line) => h("p", {}, line)));
  });
  return dialog("rules", t("rules"), sections);
}
