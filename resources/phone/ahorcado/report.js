// The ending, with how each word went.

/** @import { FinishedWithReport, WordResult } from "../types.js" */
/** @import { Screen } from "../table/frame.js" */
import { icon } from "../kit/art.js";
import { h } from "../kit/dom.js";
import { remarkText, t } from "../kit/text.js";
import { ending } from "../table/ending.js";
import { offer } from "../table/frame.js";
import { finalFigures } from "./sides.js";

/** @param {FinishedWithReport} scene @returns {Screen} */
export function endingWithReport(scene) {
  const { report, result, options } = scene;
  const tie = result.tie_broken ? [t(`about_ahorcado.tie_${options.variant}`)] : [];
  return ending(scene, {
    verdict: [...tie, ...report.length ? finalFigures(scene) : []].join(" "),
    body: report.length > 0 &&
      h("ul.people.report", { "aria-label": t("report") }, report.map(row)),
    foot: offer(scene, "PlayMissedWords", "missed_again"),
  });
}

/** @param {WordResult} result */
function row(result) {
  return h(
    "li",
    { "data-missed": String(result.missed) },
    icon(!result.missed ? "tick" : result.solver ? "redo" : "close"),
    h(
      "span.story",
      {},
      h("bdi", { translate: "no" }, result.word),
      h("small", {}, result.story.map(remarkText).join(" ")),
      h("small.faults", {}, faultsText(result)),
    ),
  );
}

/** How many there were, and which, as in the laptop's report. @param {WordResult} result */
function faultsText({ faults, misses, attempts, vowels }) {
  const which = [
    misses.join(", "),
    ...attempts.map((text) => t("lesson.attempt", { text })),
    vowels.length > 0 && t("lesson.vowels", { n: vowels.length, letters: vowels.join(", ") }),
  ];
  return [t("faults", { n: faults }), which.filter(Boolean).join(" · ")].filter(Boolean).join(": ");
}
