// Between an evening's matches, and at its end.

/** @import { EveningView, View } from "../types.js" */
/** @import { Screen } from "./frame.js" */
import { token } from "../kit/art.js";
import { listing, t } from "../kit/text.js";
import { note, ownToken, poster } from "./frame.js";
import { sitDownButton } from "./join.js";
import { ownDrawingsButton } from "./own_drawings.js";

/** @param {EveningView} evening @param {View} view @returns {Screen} */
export function eveningScreen({ place, points, champions }, view) {
  const score = t("common.points", { n: points });
  const body = champions.length
    ? poster(
      champions.slice(0, 4).map(({ look }) => token(look, "happy")),
      t("evening_crowned", { names: listing(champions.map(({ name }) => name)) }),
      place && note(`${t("evening_last_place", { place })} · ${score}`),
    )
    : poster(
      ownToken(),
      place ? t("evening_place", { place }) : t("evening_wait"),
      place && note(score),
    );
  const foot = champions.length ? ownDrawingsButton() : sitDownButton(view);
  return { name: champions.length ? "crown" : "evening", stage: true, body, foot };
}
