// Choosing who shares this device.

/** @import { LobbyView } from "../types.js" */
import { h } from "../kit/dom.js";
import { button, dialog, field, form, mainButton, nameTag, problem } from "../kit/parts.js";
import { close, repaint } from "../kit/state.js";
import { explain, t } from "../kit/text.js";
import { sendNow } from "../link/outbox.js";

/** Its names stay where they were when it opened, though others come. @param {LobbyView} lobby */
export function chooser(lobby) {
  const listed = lobby.seats.filter((seat) => seat.controller === "laptop");
  const draft = { mates: /** @type {string[]} */ ([]), typed: "", problem: "" };
  /** @param {Partial<typeof draft>} parts */
  const change = (parts) => {
    Object.assign(draft, { problem: "" }, parts);
    repaint();
  };
  return () => {
    const { mates, typed } = draft, full = mates.length > 1;
    const all = typed.trim() && !full ? [...new Set([...mates, typed.trim()])] : mates;
    /** @param {string} name @param {number} [look] */
    const pick = (name, look) => {
      const on = mates.includes(name);
      return h("button.button", {
        type: "button",
        "data-name": name,
        "aria-pressed": on,
        disabled: full && !on,
        onclick: () => change({ mates: on ? mates.filter((m) => m !== name) : [...mates, name] }),
      }, look === undefined ? name : nameTag({ name, look }));
    };
    const add = () => change({ mates: all, typed: "" });
    const send = async () => {
      const refusal = await sendNow({ type: "Share", mates: all });
      refusal ? change({ problem: explain(refusal) }) : close();
    };
    const name = field("mate", typed, (typed) => change({ typed }), {
      maxlength: 60,
      autocapitalize: "words",
      placeholder: t("change_name"),
      "aria-label": t("with_whom"),
      disabled: full,
      // The dialog then leaves the keyboard down, clear of the names.
      class: listed.length > 0 && "optional",
    });
    return dialog(
      "mates",
      t("with_whom"),
      form(add, h("div.row", {}, name, button("add", t("add_mate"), add, { disabled: full }))),
      h(
        "div.known",
        {},
        mates.filter((name) => !listed.some((seat) => seat.name === name)).map((n) => pick(n)),
        listed.map((seat) => pick(seat.name, seat.look)),
      ),
      draft.problem && problem(draft.problem),
      mainButton("yes", t("common.done"), send, { disabled: !all.length }),
    );
  };
}
