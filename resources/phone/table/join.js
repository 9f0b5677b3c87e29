// Getting a name and a seat.

/** @import { ClaimView, Message, View } from "../types.js" */
/** @import { Screen } from "./frame.js" */
import { icon } from "../kit/art.js";
import { h } from "../kit/dom.js";
import { button, confirm, field, form, nameTag, problem, sendButton } from "../kit/parts.js";
import { kept, repaint } from "../kit/state.js";
import { explain, listing, t } from "../kit/text.js";
import { complain, sendNow } from "../link/outbox.js";
import { curtain, note, poster } from "./frame.js";

const joining = { name: kept.get("name", ""), problem: "" };

/** The form offers the last name again, in this room or the next. @param {View} view */
export function rememberName({ you, mates }) {
  if (!you || mates || you === kept.get("name", "")) return;
  kept.set("name", you);
  Object.assign(joining, { name: you, problem: "" });
}

/** A name that is in the room is questioned first: two people may share it. @param {string} name */
async function join(name, sure = false) {
  joining.name = name;
  const refusal = await sendNow({ type: "Join", name, sure });
  const inUse = refusal?.refused === "phone.name_in_use_note";
  if (inUse) confirm(t("name_in_use"), explain(refusal), t("that_is_me"), () => join(name, true));
  joining.problem = refusal && !inUse ? explain(refusal) : "";
  repaint();
}

/** @param {Message} message */
export async function tellRoom(message) {
  complain(await sendNow(message));
}

/** For a phone that watches: its person asks for a seat, or with none it gets the form. @param {View} view */
export function sitDownButton({ you, may_sit }) {
  const sitDown = () =>
    tellRoom(you ? { type: "Join", name: you } : { type: "Watch", watching: false });
  return (!you || may_sit) && button("sit-down", t("sit_down"), sitDown);
}

export function withdrawButton() {
  return button("withdraw", t("common.cancel"), () => tellRoom({ type: "Withdraw" }));
}

/** @param {View} view @returns {Screen} */
export function joinScreen(view) {
  const picks = (view.known ?? []).map((one) =>
    h(
      "button.button",
      { type: "button", "data-name": one.name, onclick: () => join(one.name, true) },
      nameTag(one),
    )
  );
  const typed = (/** @type {string} */ name) => Object.assign(joining, { name, problem: "" });
  const props = { maxlength: 60, autocapitalize: "words", enterkeyhint: "go" };
  return {
    name: "join",
    body: [
      form(
        () => join(joining.name),
        h("h1", {}, h("label", { for: "name" }, t("your_name"))),
        h("div.row", {}, field("name", joining.name, typed, props), sendButton("join", t("enter"))),
        problem(joining.problem || (view.told ? t(view.told) : "")),
      ),
      picks.length > 0 &&
      [note(t(view.scene ? "already_playing" : "played_before")), h("div.known", {}, picks)],
    ],
    foot: button("watch", t("just_watch"), () => tellRoom({ type: "Watch", watching: true })),
  };
}

/** @param {ClaimView} claim @param {View} view @returns {Screen} */
export function claimScreen(claim, view) {
  const number = h("span.number", { id: "claim" }, claim.number);
  return {
    name: "claim",
    stage: true,
    body: poster(
      number,
      t("claim_title"),
      note(
        curtain(view.scene) && view.scene?.hand_over?.lifted
          ? t("claim_wait")
          : t(claim.mates.length ? "mates_note" : "claim_note", {
            name: listing(claim.mates) || claim.name,
            number: claim.number,
          }),
      ),
    ),
    foot: withdrawButton(),
  };
}

/** The room is locked, or has ended. @param {string} why @param {string} [told] @returns {Screen} */
export function shutScreen(why, told) {
  const removed = told === "phone.removed" && why === "phone.locked" && note(t("sent_away"));
  return {
    name: "shut",
    stage: true,
    body: poster(icon("laptop"), t(why), removed, note(t(`${why}_note`))),
  };
}

/** Before the laptop has been heard from. @param {string} link @returns {Screen} */
export function noLinkScreen(link) {
  const why = link === "up" ? "" : t(`${link}_note`);
  return {
    name: link,
    body: poster(icon("laptop"), t(link === "wrong_code" ? link : "connecting"), note(why)),
  };
}
