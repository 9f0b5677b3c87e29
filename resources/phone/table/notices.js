// Telling the player what the table has decided.

/** @import { View } from "../types.js" */

import { kept, toast } from "../kit/state.js";
import { t } from "../kit/text.js";

/** Each decision is told once, also to a phone that slept through it. @param {?View} before @param {View} view */
export function tellOfDecisions(before, view) {
  if (view.asked?.refused && before?.asked?.refused === false) toast(t("turned_down"));
  if (before?.claim?.mates.length && !view.claim && view.told) toast(t(view.told));
  if (before && before.match !== view.match) toast("");
  if (!view.scene || !(view.you || view.watching)) return;
  const { notice } = view.scene, match = [location.hash, view.match].join();
  const last = kept.get("notice", { match: "", number: 0 }), number = notice?.number ?? last.number;
  if (last.match === match && last.number === number) return;
  kept.set("notice", { match, number: notice?.number ?? 0 });
  // What was decided before this phone came to the match is no news.
  if (!notice || last.match !== match) return;
  const asked = notice.asked_by && t("notice.asked_by", { name: notice.asked_by });
  toast(
    [t(`notice.${notice.move}`, { name: notice.about ?? "" }), asked].filter(Boolean).join(" "),
  );
}
