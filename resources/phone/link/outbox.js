// Requests wait here, in order and in the phone's storage, until the laptop has answered them.

/** @import { Playing, Refusal, Request, Revealing, Scene } from "../types.js" */
import { kept, repaint, state, toast } from "../kit/state.js";
import { explain, t } from "../kit/text.js";
import { pause, randomId, refresh, send } from "./http.js";

/**
 * @typedef {object} Letter
 * @property {string} id
 * @property {number} match
 * @property {number} deal
 * @property {string} seat
 * @property {string} moment
 * @property {number} made
 * @property {Request} request
 * @typedef {(refusal: ?Refusal, letter: Letter) => unknown} Outcome
 *   If it gives "keep", the letter is sent again.
 */

const DAY_MS = 86_400_000;
const WORTH_REPEATING = ["phone.no_seat", "phone.cannot_save"];
// The screen has already moved on, and shows why.
const UNSAID = ["session.too_late", "session.not_now", "session.no_such_step"];
// The laptop itself knows whether these are repeats, or late.
const SELF_CHECKING = ["Mark", "HandIn"];

/** @type {Letter[]} */
let letters = kept.get("outbox", /** @type {Letter[]} */ ([]))
  .filter((letter) => Date.now() - letter.made < DAY_MS);
/** @type {Map<string, Outcome>} By a letter's id, or for every letter of a type. */
export const outcomes = new Map();
let sending = false;

/** A request is for the moment in which it was made, even if the laptop restarts meanwhile. @param {Scene} scene */
function moment(scene) {
  const { board, step } = /** @type {Partial<Playing & Revealing>} */ (scene);
  return [scene.phase, step, board?.asked, board?.attempts.length, board?.turn].join();
}

/** Those for this seat and this deal. @param {string} [type] */
export function pending(type) {
  const view = state.view;
  return letters.filter((letter) =>
    letter.match === view?.match && letter.seat === view.you && letter.deal === view.scene?.deal &&
    (!type || letter.request.type === type)
  );
}

/** @param {Letter[]} done */
export function discard(...done) {
  letters = letters.filter((letter) => !done.includes(letter));
  kept.set("outbox", letters);
  repaint();
}

/** @param {Request} request @param {Outcome} [outcome] */
export function post(request, outcome) {
  const { match, scene, you } = state.view ?? {};
  if (!scene || !you || match === undefined) return;
  const id = randomId(), made = Date.now();
  letters.push({ id, match, deal: scene.deal, seat: you, moment: moment(scene), made, request });
  if (outcome) outcomes.set(id, outcome);
  discard();
  deliver();
}

/** A second tap, while the first is on its way, does nothing. @type {(type: string, fields?: object, outcome?: Outcome) => void} */
export function ask(type, fields = {}, outcome) {
  if (!pending(type).length) post({ type, ...fields }, outcome);
}

/** @param {?Refusal} refusal */
export function complain(refusal) {
  if (refusal && !UNSAID.includes(refusal.refused)) toast(explain(refusal));
}

/** For what is not worth keeping if the link is down. @param {Request} message */
export async function sendNow(message) {
  const answer = await send(message);
  if (!answer) toast(t("no_answer"));
  return answer?.refused ? answer : null;
}

export async function deliver() {
  if (sending) return;
  sending = true;
  try {
    for (let letter; state.view?.scene?.reader && (letter = pending()[0]);) {
      await deliverOne(letter, state.view.scene);
    }
  } finally {
    sending = false;
  }
}

/** @param {Letter} letter @param {Scene} scene */
async function deliverOne(letter, scene) {
  const { id, match, deal, request } = letter;
  if (!SELF_CHECKING.includes(request.type) && letter.moment !== moment(scene)) {
    outcomes.delete(id);
    return discard(letter);
  }
  const answer = await send({ type: "Ask", id, match, deal, request });
  if (!answer || WORTH_REPEATING.includes(answer.refused ?? "")) {
    if (answer?.refused === "phone.cannot_save") complain(answer);
    await pause(answer ? 1000 : 250);
    return refresh();
  }
  const outcome = outcomes.get(id) ?? outcomes.get(request.type) ?? complain;
  outcomes.delete(id);
  if (await outcome(answer.refused ? answer : null, letter) !== "keep") discard(letter);
}

/** Forgets what was meant for a deal that is over. */
export function tidy() {
  const { match, scene } = state.view ?? {};
  const stale = letters.filter((letter) => letter.match === match && letter.deal !== scene?.deal);
  if (stale.length) discard(...stale);
}
