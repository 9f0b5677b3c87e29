// The scores, the language, and what happens at real tables.

/** @import { Child } from "../kit/dom.js" */
/** @import { Scene, Subtexto } from "../types.js" */
import { h } from "../kit/dom.js";
import { button, choice, confirm, dialog } from "../kit/parts.js";
import { close, kept, open, state, toast } from "../kit/state.js";
import { language, LANGUAGES, speak, t } from "../kit/text.js";
import { randomId } from "../link/http.js";
import { ask, complain, sendNow } from "../link/outbox.js";
import { may, note, standings } from "./frame.js";
import { gameAtHand, rules } from "./rules.js";

export const LEVELS = [1, 2, 3, 4, 5], TIMERS = [0, 30, 60, 90];
export const MODES = ["screen", "open-vote", "paper"];

/** @param {"phone" | "laptop"} controller */
export async function moveSeat(controller) {
  const { match, scene, you } = state.view ?? {};
  const request = { type: "MoveSeat", name: you, controller };
  complain(await sendNow({ type: "Ask", id: randomId(), match, deal: scene?.deal, request }));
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
    gameAtHand() && button("rules", t("rules"), () => open(rules)),
    scene && standings(scene),
    scene?.reader && h("div.stack", {}, actions(scene, scene.reader)),
  );
}

/** @param {Scene} scene @param {string} name @returns {Child} */
function actions(scene, name) {
  const { may_step_out = [], untimed = [] } = /** @type {Partial<Subtexto>} */ (scene);
  const leaving = scene.seats.some((seat) => seat.name === name && seat.leaving);
  /** @param {string} request @param {string} label @param {object} fields */
  const plain = (request, label, fields) =>
    may(scene, request) && button(request, t(label), () => (close(), ask(request, fields)));
  /** @param {string} request @param {string} label */
  const grave = (request, label, fields = {}) =>
    may(scene, request) &&
    button(request, t(label), () =>
      confirm(t(label), t(`${label}_note`), t("common.yes"), () =>
        ask(request, fields)));
  const timed = untimed.includes(name);
  const stepsOut = may(scene, "StepOut") && may_step_out.includes(name);
  return [
    may(scene, "ChangeOptions") &&
    button("ChangeOptions", t("change_options"), () => open(options)),
    plain("SetTimed", timed ? "timer_on" : "timer_off", { name, timed }),
    scene.phase !== "Finished" &&
    button("to-laptop", t("to_laptop"), () => (close(), moveSeat("laptop"))),
    plain(leaving ? "StayAfterAll" : "LeaveAfterRound", leaving ? "stay" : "leave_after", { name }),
    stepsOut ? grave("StepOut", "step_out", { name }) : grave("LeaveTable", "leave", { name }),
    grave("VoidRound", "void"),
    grave("AnnulRound", "annul"),
    grave("FinishMatch", "finish"),
  ];
}

function options() {
  const chosen = state.view?.scene?.options;
  /** @template {string | number} T @param {string} field @param {T[]} values @param {(value: T) => string} text @param {T} now */
  const row = (field, values, text, now) => [
    note(t(field)),
    choice(
      t(field),
      values.map((value) => [value, text(value)]),
      now,
      (value) => ask("ChangeOptions", { [field]: value }),
    ),
  ];
  return chosen && dialog(
    "options",
    t("change_options"),
    row(
      "level",
      LEVELS,
      (level) => ["I", "II", "III", "IV", "V"][level - 1],
      chosen.level,
    ),
    row("timer", TIMERS, (n) => n ? t("seconds", { n }) : t("no_timer"), chosen.timer),
    row("mode", MODES, (mode) => t(`mode_${mode}`), chosen.mode),
  );
}
