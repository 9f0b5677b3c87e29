// Subtexto's entries in the menu, and the dialog that changes its options.

/** @import { Scene, SubtextoScene } from "../types.js" */
/** @import { MenuEntries } from "../table/game.js" */
import { button, choice, dialog } from "../kit/parts.js";
import { open, state } from "../kit/state.js";
import { t } from "../kit/text.js";
import { ask } from "../link/outbox.js";
import { may, note } from "../table/frame.js";
import { confirmedEntry, entry } from "../table/menu.js";

export const LEVELS = [1, 2, 3, 4, 5], TIMERS = [0, 30, 60, 90];
export const MODES = ["screen", "open-vote", "paper"];

/** @param {Scene} scene @param {string} name @returns {MenuEntries} */
export function menuEntries(scene, name) {
  const { may_step_out = [], untimed = [] } = /** @type {Partial<SubtextoScene>} */ (scene);
  const timed = untimed.includes(name);
  return {
    settings: [
      may(scene, "ChangeOptions") &&
      button("ChangeOptions", t("change_options"), () => open(options)),
      entry(scene, "TurnTimerOff", "timer_off_for_all"),
      entry(scene, "SetTimed", timed ? "timer_on" : "timer_off", { name, timed }),
    ],
    leave: may_step_out.includes(name) && confirmedEntry(scene, "StepOut", "step_out", { name }),
  };
}

function options() {
  const chosen = /** @type {SubtextoScene | undefined} */ (state.view?.scene)?.options;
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
