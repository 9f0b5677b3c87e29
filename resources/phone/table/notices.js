// Telling the player what the table has decided.

/** @import { View } from "../types.js" */

import { kept, toast } from "../kit/state.js";
import { t } from "../kit/text.js";

/** Each decision is told once, also to a phone that slept through it. @param {?View} before @param {View} view */
export function tellOfDecisions(before, view) {
  if (view.asked?.refused && before?.asked?.refused === false) toast(t("turned_down"));
  const notice = view.scene?.notice;
  if (!notice || !(view.you || view.watching)) return;
  const which = [location.hash, view.match, notice.number].join();
  if (which === kept.get("notice", "")) return;
  kept.set("notice", which);
  const asked = notice.asked_by && t("notice.asked_by", { name: notice.asked_by });
  toast(
    [t(`notice.${notice.move}`, { name: notice.about ?? "" }), asked].filter(Boolean).join(" "),
  );
}
