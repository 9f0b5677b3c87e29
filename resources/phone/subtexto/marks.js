// The sheet's log: the marks that the laptop has saved, and then those on their way to it.

/** @import { Drawing, Mark, SubtextoScene } from "../types.js" */
/** @import { Step } from "../ink/stroke.js" */
import { memory, repaint, state, toast } from "../kit/state.js";
import { t } from "../kit/text.js";
import { fetchInk, pause } from "../link/http.js";
import { complain, discard, outcomes, pending, post } from "../link/outbox.js";

const logs = memory(() => ({ saved: /** @type {Step[]} */ ([]), fetching: false }));

/** Changes whenever the player starts on another sheet. */
export function sheetKey() {
  const scene = /** @type {Drawing | undefined} */ (state.view?.scene);
  const { word, taken_back } = scene?.own ?? {};
  return [state.view?.match, scene?.deal, scene?.reader, word, taken_back].join();
}

/** Says why the player's drawing was handed in for them, if it was. @param {SubtextoScene} scene */
export function cutShort(scene) {
  const by = scene.own?.cut_short;
  return by && scene.options.mode !== "paper" ? t(`cut_short_${by}`) : "";
}

function unsaved() {
  const word = /** @type {Drawing | undefined} */ (state.view?.scene)?.own?.word;
  return pending("Mark").filter((entry) => entry.request.word === word);
}

/** Null while the saved ones are being fetched. @param {Drawing} scene @returns {?Step[]} */
export function marksOf(scene) {
  const log = logs(sheetKey());
  const coming = unsaved().filter((entry) => entry.request.number >= log.saved.length);
  const following = coming[0]?.request.number === log.saved.length ? coming.length : 0;
  if (scene.marks > log.saved.length + following) {
    if (!log.fetching) catchUp();
    return null;
  }
  return [...log.saved, ...coming.map((entry) => /** @type {Step} */ (entry.request.step))];
}

/** @param {Drawing} scene @param {Step} step */
export function mark(scene, step) {
  const last = unsaved().pop()?.request.number ?? -1;
  const number = Math.max(last + 1, logs(sheetKey()).saved.length, scene.marks);
  post({ type: "Mark", number, step, word: scene.own?.word });
}

/** Fetches the saved marks, after a reload or a turn on the laptop. Null if they did not come. */
async function catchUp() {
  const key = sheetKey(), log = logs(key);
  log.fetching = true;
  /** @type {?Step[]} */
  const saved = await fetchInk("marks");
  if (!saved) await pause(500);
  else if (key === sheetKey()) log.saved = saved;
  log.fetching = false;
  repaint();
  return saved;
}

/** Keeps each unsaved mark once, after those that the laptop has. @param {Step[]} saved */
function renumber(saved) {
  const marks = unsaved(), [handIn] = pending("HandIn");
  const same = (/** @type {unknown} */ one, /** @type {unknown} */ other) =>
    JSON.stringify(one) === JSON.stringify(other);
  const missing = marks.filter(({ request }) => !same(saved[request.number], request.step));
  discard(...marks, handIn);
  missing.forEach(({ request }, n) => post({ ...request, number: saved.length + n }));
  if (handIn) post(handIn.request);
}

outcomes.set("Mark", async (refusal, entry) => {
  const key = sheetKey(),
    { saved } = logs(key),
    { number, step } = /** @type {Mark} */ (entry.request);
  if (refusal?.refused === "session.already_handed_in") return complain(refusal);
  if (!unsaved().some((other) => other === entry)) return;
  if (!refusal) {
    if (number === saved.length) saved.push(/** @type {Step} */ (step));
  } else if (refusal.refused === "session.mark_out_of_turn") {
    let known = null;
    while (!known && key === sheetKey() && state.view?.scene?.may.includes("Mark")) {
      known = await catchUp();
    }
    if (key !== sheetKey()) return "keep";
    if (known) renumber(known);
  } else if (refusal.refused === "session.mark_changes_nothing" && typeof step === "object") {
    toast(t("ink.full"));
  } else complain(refusal);
});
