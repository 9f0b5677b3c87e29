// Requests wait here, in order and in the phone's storage, until the laptop has answered them.

/** @import { Message, Refused, Request, RequestName, Scene } from "../types.js" */
import { kept, repaint, state, toast } from "../kit/state.js";
import { explain, t } from "../kit/text.js";
import { pause, randomId, refresh, send } from "./http.js";

/**
 * @typedef {object} Queued
 * @property {string} id
 * @property {number} match
 * @property {number} deal
 * @property {string} seat
 * @property {string} moment
 * @property {number} made
 * @property {Request} request
 * @typedef {(refusal: ?Refused, entry: Queued) => unknown} Outcome
 *   If it gives "keep", the entry is sent again.
 */

/**
 * @template {RequestName} T
 * @typedef {Omit<Extract<Request, {type: T}>, "type">} Fields
 */

const DAY_MS = 86_400_000;
const WORTH_REPEATING = ["phone.no_seat", "phone.cannot_save", "session.paused"];
// These refusals need no message: the screen has already moved on.
const SILENT = [
  "refusal.letter_repeated",
  "session.too_late",
  "session.not_now",
  "session.no_such_step",
];

/** @type {Queued[]} */
let queue = kept.get("outbox", /** @type {Queued[]} */ ([]))
  .filter((entry) => Date.now() - entry.made < DAY_MS);
/** @type {Map<string, Outcome>} By an entry's id, or for every entry of a type. */
export const outcomes = new Map();
let sending = false;

/**
 * A request is dropped once this has changed, so that a late one cannot land on another turn.
 * @param {Scene} scene
 */
function moment(scene) {
  return [scene.phase, state.game?.requestMoment?.(scene)].join();
}

/**
 * The unanswered requests of this seat in this deal.
 * @template {RequestName} T @param {T} [type]
 */
export function pending(type) {
  const view = state.view;
  const found = queue.filter((entry) =>
    entry.match === view?.match && entry.seat === view.you && entry.deal === view.scene?.deal &&
    (!type || entry.request.type === type)
  );
  return /** @type {(Queued & {request: {type: T}})[]} */ (found);
}

/** @param {Queued[]} done */
export function discard(...done) {
  queue = queue.filter((entry) => !done.includes(entry));
  kept.set("outbox", queue);
  repaint();
}

/** @param {Request} request @param {Outcome} [outcome] */
export function post(request, outcome) {
  const { match, scene, you } = state.view ?? {};
  if (!scene || !you || match === undefined) return;
  const id = randomId(), made = Date.now();
  queue.push({ id, match, deal: scene.deal, seat: you, moment: moment(scene), made, request });
  if (outcome) outcomes.set(id, outcome);
  discard();
  deliver();
}

/**
 * Posts a request, unless one of its type is on its way: a second tap does nothing.
 * @template {RequestName} T @param {T} type @param {Fields<T>} [fields] @param {Outcome} [outcome]
 */
export function ask(type, fields, outcome) {
  if (!pending(type).length) post(/** @type {Request} */ ({ type, ...fields }), outcome);
}

/** @param {?Refused} refusal */
export function complain(refusal) {
  if (refusal && !SILENT.includes(refusal.refused)) toast(explain(refusal));
}

/** Sends once, with no queue and no retry. @param {Message} message */
export async function sendNow(message) {
  const answer = await send(message);
  if (!answer) toast(t("no_answer"));
  return answer?.refused ? answer : null;
}

/** @param {Queued} entry */
function mayGo({ request }) {
  const scene = state.view?.scene;
  return !(scene && state.game?.holds?.(request, scene));
}

export async function deliver() {
  if (sending) return;
  sending = true;
  try {
    for (let entry; state.view?.scene?.reader && (entry = pending().find(mayGo));) {
      await deliverOne(entry, state.view.scene);
    }
  } finally {
    sending = false;
  }
}

/** @param {Queued} entry @param {Scene} scene */
async function deliverOne(entry, scene) {
  const { id, match, deal, request } = entry;
  if (!state.game?.checkedByLaptop?.includes(request.type) && entry.moment !== moment(scene)) {
    return drop(entry);
  }
  const answer = await send({ type: "Ask", id, match, deal, request });
  if (!answer || WORTH_REPEATING.includes(answer.refused ?? "")) {
    if (answer?.refused === "phone.cannot_save") complain(answer);
    await pause(answer ? 1000 : 250);
    return refresh();
  }
  const outcome = outcomes.get(id) ?? outcomes.get(request.type) ?? complain;
  outcomes.delete(id);
  if (await outcome(answer.refused ? answer : null, entry) !== "keep") discard(entry);
}

/** @param {Queued} entry */
function drop(entry) {
  outcomes.delete(entry.id);
  discard(entry);
  if (state.view?.scene) state.game?.onDropped?.(entry.request, state.view.scene);
}

/** Drops the requests of a deal that is over. */
export function dropStale() {
  const { match, scene } = state.view ?? {};
  queue.filter((entry) => entry.match === match && entry.deal !== scene?.deal).forEach(drop);
}
