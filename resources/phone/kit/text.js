// The app's own texts, from resources/text.

/** @import { Plural, Refused, Remark } from "../types.js" */
import { kept, repaint } from "./state.js";

/** @typedef {string | Plural} Template */
/** @typedef {Remark["details"]} Details */

export const LANGUAGES = { es: "Español", en: "English" };

/** @type {Record<string, Template>} */
let texts = {};
export let language = "es";

export function preferredLanguage() {
  const spoken = navigator.languages.map((name) => name.slice(0, 2).toLowerCase());
  return [kept.get("language", ""), ...spoken].find((code) => code in LANGUAGES) ?? "en";
}

/** @param {string} code */
export async function speak(code) {
  texts = await (await fetch(`/page/text/${code}.json`)).json();
  language = document.documentElement.lang = code;
  repaint();
}

/** A name written from right to left must not reorder the words around it. @param {string} text */
function isolated(text) {
  const turns = /[\p{Script=Arabic}\p{Script=Hebrew}\u202A-\u202E]/u.test(text);
  return turns && !text.includes("\u2068") ? `\u2068${text}\u2069` : text;
}

/** @param {Template} template @param {Details} details */
function filled(template, details) {
  const text = typeof template === "string"
    ? template
    : template[details.n === 1 ? "one" : "other"];
  return text.replace(/\{(\w+)[^}]*\}/g, (_, name) => isolated(String(details[name])));
}

/** A key with no topic is one of phone.toml's. @param {string} key @param {Details} [details] */
export function t(key, details = {}) {
  const template = texts[key.includes(".") ? key : `phone.${key}`];
  if (template === undefined) console.error(`No text for ${key}`);
  return filled(template ?? key, details);
}

/** @param {string} key */
export function hasText(key) {
  return key in texts;
}

/** @param {Refused} refusal */
export function explain(refusal) {
  return filled(refusal.texts[language], refusal.details);
}

/** @param {Remark} remark */
export function remarkText({ text, details }) {
  return t(text, details);
}

/** Ana, Beto e Inés. @param {string[]} items */
export function listing(items) {
  if (items.length < 2) return items.join("");
  const last = items[items.length - 1];
  const key = /^h?(í|i(?![aeo]))/i.test(last) ? "common.and_before_i" : "common.and";
  return t(key, { first: items.slice(0, -1).map(isolated).join(", "), last });
}

/** @param {number} points */
export function signed(points) {
  return points < 0 ? `−${-points}` : points ? `+${points}` : "0";
}
