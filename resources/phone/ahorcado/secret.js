// The moderator types the secret.

/** @import { ChoosingSecret, Refused } from "../types.js" */
/** @import { Screen } from "../table/frame.js" */
import { token } from "../kit/art.js";
import { h } from "../kit/dom.js";
import * as parts from "../kit/parts.js";
import { close, kept, memory, open, repaint, state } from "../kit/state.js";
import { explain, t } from "../kit/text.js";
import { ask, discard, pending, post } from "../link/outbox.js";
import { curtain, note, offer, poster } from "../table/frame.js";
import { named, playingFor } from "./sides.js";

let hidden = kept.get("secret_hidden", false);
const drafts = memory(() => {
  const { word = "", hint = "" } = /** @type {ChoosingSecret} */ (state.view?.scene).draft?.typed ??
    {};
  const unsent = pending("KeepSecret").pop()?.request;
  return { text: unsent?.text ?? word, hint: unsent?.hint ?? hint, problem: "" };
});

/** @param {ChoosingSecret} scene @returns {Screen} */
export function choosingSecret(scene) {
  const draft = drafts([state.view?.match, scene.deal, scene.reader, scene.draft?.suggested]);
  if (!scene.draft) {
    const art = token(playingFor(scene, scene.moderator).look);
    return {
      name: "wait",
      body: poster(
        art,
        t("secret_coming"),
        note(curtain(scene) || t("board.picks", { name: named(scene, scene.moderator) })),
      ),
    };
  }
  /** @param {"text" | "hint"} name */
  const typed = (name) => (/** @type {string} */ value) => {
    Object.assign(draft, { [name]: value, problem: "" });
    discard(...pending("KeepSecret").slice(1));
    post({ type: "KeepSecret", text: draft.text, hint: draft.hint });
  };
  /** @param {?Refused} refusal */
  const answered = (refusal) => {
    if (refusal?.refused === "board.did_you_mean") {
      open(doubt(refusal, draft.text, (text) => {
        draft.text = text;
        set();
      }));
    } else if (refusal?.refused === "session.hint_gives_away") {
      parts.confirm(
        t("gives_away"),
        explain(refusal),
        t("play_anyway"),
        () => set({ anyway: true }),
      );
    } else draft.problem = refusal ? explain(refusal) : "";
  };
  const set = (how = {}) =>
    ask("SetSecret", { text: draft.text, hint: draft.hint, ...how }, answered);
  const hide = () => {
    hidden = !hidden;
    kept.set("secret_hidden", hidden);
    repaint();
  };
  const secret = { maxlength: 200, autocapitalize: "none", class: hidden ? "masked" : "" };
  return {
    name: "secret",
    body: parts.form(
      () => set({ check_spelling: true }),
      h(
        "h1",
        {},
        h(
          "label",
          { for: "secret" },
          t("board.type_secret", { name: playingFor(scene, scene.moderator).name }),
        ),
      ),
      h(
        "div.row",
        {},
        parts.field("secret", draft.text, typed("text"), secret),
        parts.extraLetters("secret", scene.language === "es" ? ["Ñ"] : []),
        parts.iconButton("hide", "eye", t("hide_secret"), hide, { "aria-pressed": hidden }),
      ),
      h("label.note", { for: "hint" }, t("hint_label")),
      parts.field("hint", draft.hint, typed("hint"), { maxlength: 600, enterkeyhint: "go" }),
      scene.mixes_scripts && !draft.problem
        ? note(t("common.other_script_shows"))
        : parts.problem(draft.problem),
      h(
        "div.row.wrap",
        {},
        offer(scene, "SuggestSecret", "suggest"),
        parts.sendButton("SetSecret", t("play")),
      ),
    ),
  };
}

/** @param {Refused} refusal @param {string} typed @param {(text: string) => void} chosen */
function doubt(refusal, typed, chosen) {
  /** @param {string} text */
  const choose = (text) => () => {
    close();
    chosen(text);
  };
  return () =>
    parts.dialog(
      "question",
      explain(refusal),
      h("p", {}, t("board.you_typed", { text: typed })),
      h(
        "div.row",
        {},
        parts.button("no", t("board.as_typed"), choose(typed)),
        parts.mainButton("yes", t("board.as_meant"), choose(String(refusal.details.text))),
      ),
    );
}
