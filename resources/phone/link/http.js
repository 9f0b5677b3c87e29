// Sealed calls to the laptop: polling for the view, sending a message, and fetching ink.

/** @import { Message, Refused, RequestHead, View } from "../types.js" */
import { repaint, state } from "../kit/state.js";
import { hex, library, sealerFor } from "./seal.js";

// Whatever follows the code, such as a full stop, is no part of it.
const CODE = location.hash.match(/[a-z0-9]{1,32}/i)?.[0] ?? "";
// The laptop answers a poll within 12 seconds, even with nothing to say.
const POLL_MS = 17_000, SEND_MS = 8_000, INK_MS = 30_000;
// About half a minute of them. A phone that slept is not told when phones are turned off.
const MANY_FAILURES = 16;

export function randomId() {
  return hex(crypto.getRandomValues(new Uint8Array(16)));
}

/** @param {number} milliseconds @returns {Promise<void>} */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Players' names are keys, and one such as "constructor" must not find an inherited member.
 * @param {string} _key @param {unknown} value
 */
function withoutPrototype(_key, value) {
  const isObject = value !== null && typeof value === "object" && !Array.isArray(value);
  return isObject ? Object.setPrototypeOf(value, null) : value;
}

const NO_ANSWER = { status: 0, tag: "", body: null };
/** @type {?ReturnType<typeof sealerFor>} */
let seal = null;
let ticket = "", ahead = 0;

/** The time on the laptop's clock, in seconds. */
export function laptopTime() {
  return Date.now() / 1000 + ahead;
}

/** @param {string} path @param {RequestInit} init */
async function fetchBytes(path, init) {
  const answer = await fetch(path, init);
  // It could not open the request, so it may be another laptop's data at the same address.
  if (answer.status === 400) seal = null;
  if (!answer.ok) throw new Error(answer.statusText);
  return new Uint8Array(await answer.arrayBuffer());
}

/** @param {Omit<RequestHead, "ticket" | "code">} head @param {string} body @param {AbortSignal} signal */
async function exchange(head, body, signal) {
  seal = seal ?? sealerFor(await fetchBytes("/key", { signal }));
  const request = seal({ ...head, ticket, code: CODE }, body);
  const answer = request.open(
    await fetchBytes("/sealed", { method: "POST", body: request.bytes, signal }),
  );
  if (answer) {
    ticket = answer.ticket;
    ahead = answer.now - Date.now() / 1000;
  }
  return answer;
}

/** @param {Omit<RequestHead, "ticket" | "code">} head @param {number} timeout */
async function call(head, timeout, body = "", stop = new AbortController()) {
  const timer = setTimeout(() => stop.abort(), timeout);
  try {
    let answer = await exchange(head, body, stop.signal);
    // The ticket was not the present one, which the refusal has brought.
    if (answer?.status === 412) answer = await exchange(head, body, stop.signal);
    if (!answer) return NO_ANSWER;
    return { ...answer, body: answer.body ? JSON.parse(answer.body, withoutPrototype) : null };
  } catch {
    return NO_ANSWER;
  } finally {
    clearTimeout(timer);
  }
}

/** Null if no answer came. @param {Message} message @returns {Promise<?(Refused | {refused?: undefined})>} */
export async function send(message) {
  return (await call({ action: "send", about: "" }, SEND_MS, JSON.stringify(message))).body;
}

/** Null if the laptop did not send it. @param {string} name */
export async function fetchInk(name) {
  return (await call({ action: "ink", about: name }, INK_MS)).body;
}

let tag = "";
let polling = new AbortController();
/** @type {(() => void)[]} */
const awaiting = [];

/** Resolves once the whole view has come afresh. @returns {Promise<void>} */
export function refresh() {
  tag = "";
  polling.abort();
  return new Promise((resolve) => awaiting.push(resolve));
}

/** @param {(view: View) => void} onView */
export async function follow(onView) {
  // A browser does not load the page again for a code that is typed over the old one.
  addEventListener("hashchange", () => location.reload());
  if (!library()) return pause(2000).then(() => location.reload());
  // A locked phone's poll may be dead without saying so.
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  for (const event of ["online", "pageshow"]) addEventListener(event, refresh);
  for (let failures = 0; state.link !== "wrong_code" && state.view?.shut !== "phone.ended";) {
    const stop = polling = new AbortController();
    const asked = awaiting.length;
    const answer = await call({ action: "view", about: tag }, tag ? POLL_MS : SEND_MS, "", stop);
    if (awaiting.length > asked) continue;
    if (answer.status === 200 || answer.status === 204) {
      failures = 0;
      state.link = "up";
      if (answer.body) {
        tag = answer.tag;
        onView(answer.body);
      }
      for (const resolve of awaiting.splice(0)) resolve();
      repaint();
      continue;
    }
    tag = "";
    if (answer.status === 404) state.link = "wrong_code";
    else if (answer.status === 429 && !state.view) state.link = "slowed";
    else if (failures > 0) {
      state.link = state.view && failures > MANY_FAILURES ? "long_down" : "down";
    }
    repaint();
    await pause(Math.min(2000, 150 * 2 ** failures++));
  }
}
