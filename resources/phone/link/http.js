// HTTP calls to the laptop: polling for the view, sending a message, and fetching ink.

/** @import { Message, Refused, View } from "../types.js" */
import { kept, repaint, state } from "../kit/state.js";

const BASE = `/${location.pathname.split("/")[1]}`;
// The laptop answers a poll within 12 seconds, even with nothing to say.
const POLL_MS = 17_000, SEND_MS = 8_000, INK_MS = 30_000;

export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const token = kept.get("token", randomId());
kept.set("token", token);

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

/** @param {string} path @param {number} timeout @param {RequestInit} [init] */
async function call(path, timeout, init = {}, stop = new AbortController()) {
  const timer = setTimeout(() => stop.abort(), timeout);
  try {
    const headers = { "X-Token": token, ...init.headers };
    const answer = await fetch(`${BASE}/${path}`, { ...init, headers, signal: stop.signal });
    const isJson = answer.headers.get("Content-Type") === "application/json";
    const body = isJson && answer.status !== 204
      ? JSON.parse(await answer.text(), withoutPrototype)
      : null;
    return { status: answer.status, tag: answer.headers.get("X-Tag") ?? "", body };
  } catch {
    return { status: 0, tag: "", body: null };
  } finally {
    clearTimeout(timer);
  }
}

/** Null if no answer came. @param {Message} message @returns {Promise<?(Refused | {refused?: undefined})>} */
export async function send(message) {
  const headers = { "Content-Type": "application/json" };
  return (await call("send", SEND_MS, { method: "POST", headers, body: JSON.stringify(message) }))
    .body;
}

/** Null if the laptop did not send it. @param {string} name */
export async function fetchInk(name) {
  return (await call(`ink/${name}`, INK_MS)).body;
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
  // A locked phone's poll may be dead without saying so.
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  for (const event of ["online", "pageshow"]) addEventListener(event, refresh);
  for (let failures = 0; state.link !== "wrong_code";) {
    const stop = polling = new AbortController();
    const asked = awaiting.length;
    const answer = await call("view", tag ? POLL_MS : SEND_MS, { headers: { "X-Tag": tag } }, stop);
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
    if (answer.status === 404 || BASE === "/") state.link = "wrong_code";
    else if (answer.status === 429 && !state.view) state.link = "slowed";
    else if (failures > 0) state.link = "down";
    repaint();
    await pause(Math.min(2000, 150 * 2 ** failures++));
  }
}
