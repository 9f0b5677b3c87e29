// The menu: the language, the rules, the scores, and ways to leave or end the match.

/** @import { Child } from "../kit/dom.js" */
/** @import { Fields } from "../link/outbox.js" */
/** @import { MoveSeat, RequestName, Scene } from "../types.js" */
import { h } from "../kit/dom.js";
import { button, choice, confirm, dialog, nameTag } from "../kit/parts.js";
import { close, kept, open, state, toast } from "../kit/state.js";
import { language, LANGUAGES, speak, t } from "../kit/text.js";
import { randomId } from "../link/http.js";
import { ask, complain, sendNow } from "../link/outbox.js";
import { isFinished, may, standings } from "./frame.js";
import { ownDrawingsButton } from "./own_drawings.js";
import { rules } from "./rules.js";

/** @param {"phone" | "laptop"} controller */
export async function moveSeat(controller) {
  const { match, scene, you } = state.view ?? {};
  if (!scene || !you || match === undefined) return;
  /** @type {MoveSeat} */
  const request = { type: "MoveSeat", name: you, controller };
  complain(await sendNow({ type: "Ask", id: randomId(), match, deal: scene.deal, request }));
}

/** @param {string} code */
function chooseLanguage(code) {
  kept.set("language", code);
  speak(code).catch(() => toast(t("no_answer")));
}

export function menu() {
  const scene = state.view?.scene;
  return dialog(
    "menu",
    t("menu"),
    choice(t("language"), Object.entries(LANGUAGES), language, chooseLanguage),
    state.game && button("rules", t("rules"), () => open(rules)),
    ownDrawingsButton(),
    scene?.reader && h("div.actions", {}, actions(scene, scene.reader)),
    scene && standings(scene),
  );
}

/**
 * A button that closes the menu and sends its request. It is there only while the scene allows it.
 * @template {RequestName} T
 * @param {Scene} scene @param {T} request @param {string} label @param {Fields<T>} [fields]
 */
export function entry(scene, request, label, fields) {
  return may(scene, request) && button(request, t(label), () => (close(), ask(request, fields)));
}

/**
 * Asks first, with the text `<label>_note`, and says so if the laptop has to agree.
 * @template {RequestName} T
 * @param {T} request @param {string} title @param {string} label @param {Fields<T>} [fields]
 */
function confirmRequest(request, title, label, fields) {
  const consent = state.view?.asks?.includes(request);
  const body = [t(`${label}_note`), consent && t("needs_consent")].filter(Boolean).join(" ");
  confirm(title, body, t(consent ? "ask_for_it" : "common.yes"), () => ask(request, fields));
}

/** As `entry`, but it asks first. @type {typeof entry} */
export function confirmedEntry(scene, request, label, fields) {
  const askFirst = () => confirmRequest(request, t(label), label, fields);
  return may(scene, request) && button(request, t(label), askFirst);
}

function whomToRemove() {
  const { scene, you } = state.view ?? {};
  const others = (scene?.seats ?? []).filter((seat) => !seat.away && seat.name !== you);
  const picks = others.map((seat) => {
    const pick = () =>
      confirmRequest("LeaveTable", t("remove_ask", { name: seat.name }), "remove_other", {
        name: seat.name,
      });
    return h(
      "button.button",
      { type: "button", "data-name": seat.name, onclick: pick },
      nameTag(seat),
    );
  });
  return dialog("remove", t("remove_other"), h("div.known", {}, picks));
}

/** @param {Scene} scene @param {string} name @returns {Child} */
function actions(scene, name) {
  const own = state.game?.menu?.(scene, name) ?? {};
  const leaving = scene.seats.some((seat) => seat.name === name && seat.leaving);
  return [
    own.settings,
    !isFinished(scene) && button("to-laptop", t("to_laptop"), () => (close(), moveSeat("laptop"))),
    leaving
      ? entry(scene, "StayAfterAll", "stay", { name })
      : entry(scene, "LeaveAfterRound", "leave_after", { name }),
    own.leave || confirmedEntry(scene, "LeaveTable", "leave", { name }),
    may(scene, "LeaveTable") && button("remove", t("remove_other"), () => open(whomToRemove)),
    confirmedEntry(scene, "VoidRound", "void"),
    own.rounds,
    confirmedEntry(scene, "FinishMatch", "finish"),
  ];
}
