// Between an evening's matches, and at its end.

/** @import { EveningView, View } from "../types.js" */
/** @import { Screen } from "./frame.js" */
import { token } from "../kit/art.js";
import { h } from "../kit/dom.js";
import { listing, t } from "../kit/text.js";
import { note, ownToken, poster } from "./frame.js";
import { sitDownButton } from "./join.js";
import { ownDrawingsButton } from "./own_drawings.js";

/** @param {number} look */
function wearingTheCrown(look) {
  return h("div.crowned", {}, h("span", { "aria-hidden": "true" }, "👑"), token(look, "happy"));
}

/** @param {EveningView} evening @param {View} view @returns {Screen} */
export function eveningScreen({ place, points, champions, award, coming, double }, view) {
  const score = t("common.points", { n: points }), names = champions.map(({ name }) => name);
  const own = names.includes(view.you ?? "");
  const standing = place === 1 ? "evening.you_lead" : place ? "evening_place" : "evening_wait";
  const body = names.length
    ? poster(
      own
        ? wearingTheCrown(view.look ?? 0)
        : champions.slice(0, 4).map((c) => token(c.look, "happy")),
      t(own ? "evening.your_crown" : "evening.crowned", { names: listing(names) }),
      place && note(`${t("evening_last_place", { place })} · ${score}`),
      award && h("h2", {}, `🏅 ${t(`evening_awards.${award.kind}`)}`),
      award && note(t(`evening_awards.${award.kind}_why`, award.details)),
    )
    : poster(
      ownToken(),
      t(standing, { place: place ?? 0 }),
      place && note(score),
      coming && h("h2", {}, t("evening.coming", { match: t(coming) })),
      double && note(t("evening.double")),
    );
  const foot = names.length ? ownDrawingsButton() : sitDownButton(view);
  return { name: names.length ? "crown" : "evening", stage: true, body, foot };
}
