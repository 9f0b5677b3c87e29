// Getting a seat, and waiting for the match.

/** @import { ClaimView, LobbyView, Person, View } from "../types.js" */
/** @import { Screen } from "./frame.js" */
import { icon } from "../kit/art.js";
import { h } from "../kit/dom.js";
import {
  button,
  confirm,
  field,
  form,
  mainButton,
  nameTag,
  problem,
  sendButton,
} from "../kit/parts.js";
import { kept, repaint, state } from "../kit/state.js";
import { explain, t } from "../kit/text.js";
import { send } from "../link/http.js";
import { complain, sendNow } from "../link/outbox.js";
import { curtain, note, ownToken, poster } from "./frame.js";

const REMOVED = "phone.removed";

export const joining = { name: kept.get("name", ""), problem: "", watching: false, tried: false };

/** A guest who is queued for the next round counts too. @param {View} view */
export function hasSeat({ you = "", scene }) {
  return Boolean(
    scene?.seats.some((seat) => seat.name === you && !seat.away) || scene?.guests.includes(you),
  );
}

/** A phone goes back to the lobby under the name it had, unless it was sent away. @param {View} view */
export function comeBack(view) {
  if (view.you || view.told) kept.set("name", view.you ?? "");
  if (view.you || view.told || view.scene) {
    joining.tried = false;
    if (view.you && !state.view?.you) Object.assign(joining, { name: view.you, problem: "" });
    if (hasSeat(view)) joining.watching = true; // Whoever leaves may stay to watch.
    else if (view.told && view.told !== state.view?.told) joining.watching = view.told === REMOVED;
  } else if (kept.get("name", "") && !view.claim && !joining.tried) {
    joining.tried = true;
    send({ type: "Join", name: kept.get("name", ""), by_itself: true });
  }
}

/** @param {string} name */
async function join(name) {
  joining.name = name;
  const refusal = await sendNow({ type: "Join", name });
  joining.problem = refusal ? explain(refusal) : "";
  repaint();
}

/** A name that is in use is confirmed first: two people may share it. @param {View} view */
function joinAsTyped(view) {
  const typed = joining.name.trim().toLowerCase();
  const seats = view.scene?.seats.filter((seat) => !seat.away && seat.controller !== "computer") ??
    view.lobby?.seats.filter((seat) => seat.controller === "phone");
  const name = seats?.find((seat) => seat.name.toLowerCase() === typed)?.name;
  if (!name) return join(joining.name);
  confirm(t("name_in_use"), t("name_in_use_note", { name }), t("that_is_me"), () => join(name));
}

/** The screen of a player who was removed on the laptop. @param {View} view @returns {?Screen} */
export function sittingOut(view) {
  if (view.told !== REMOVED || !joining.watching) return null;
  return {
    name: "out",
    stage: true,
    body: poster(icon("eye"), t("removed"), note(t("removed_note"))),
    foot: button("sit-down", t("sit_down"), () => watch(false)),
  };
}

export function withdraw() {
  kept.set("name", "");
  sendNow({ type: "Withdraw" });
}

/** @param {boolean} watching */
export function watch(watching) {
  joining.watching = watching;
  repaint();
}

/** @param {View} view @returns {Screen} */
export function joinScreen(view) {
  /** @type {Person[]} */
  const known = view.known ?? view.scene?.seats.filter((seat) => seat.controller !== "computer") ??
    [];
  const picks = known.map((one) =>
    h(
      "button.button",
      { type: "button", "data-name": one.name, onclick: () => join(one.name) },
      nameTag(one),
    )
  );
  const typed = (/** @type {string} */ name) => Object.assign(joining, { name, problem: "" });
  const props = { maxlength: 60, autocapitalize: "words", enterkeyhint: "go" };
  return {
    name: "join",
    body: [
      form(
        () => joinAsTyped(view),
        h("h1", {}, h("label", { for: "name" }, t("your_name"))),
        h("div.row", {}, field("name", joining.name, typed, props), sendButton("join", t("enter"))),
        problem(joining.problem || (view.told && view.told !== REMOVED ? t(view.told) : "")),
      ),
      picks.length > 0 &&
      [note(t(view.scene ? "already_playing" : "played_before")), h("div.known", {}, picks)],
    ],
    foot: view.scene && button("watch", t("just_watch"), () => watch(true)),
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
      note(curtain(view.scene) ? t("claim_wait") : t("claim_note", claim)),
    ),
    foot: button("withdraw", t("common.cancel"), withdraw),
  };
}

/** @param {LobbyView} lobby @param {string} you @returns {Screen} */
export function lobbyScreen(lobby, you) {
  const missing = (lobby.least ?? 0) - lobby.seats.length;
  const status = !lobby.title
    ? t("choosing_game")
    : lobby.may_start
    ? t("start_when_ready", { game: t(lobby.title) })
    : missing > 0
    ? t("more_needed", { n: missing })
    : t("too_many", { n: lobby.most ?? 0 });
  const rows = lobby.seats.map((seat) =>
    h("li", { class: seat.name === you ? "own" : "" }, nameTag(seat), icon(seat.controller))
  );
  const start = async () => complain(await sendNow({ type: "Start" }));
  return {
    name: "lobby",
    stage: true,
    body: [
      poster(ownToken(), t(lobby.title ? "you_are_in" : "no_match"), note(status)),
      h("ol.people", {}, rows),
    ],
    foot: [
      button("withdraw", t("change_name"), withdraw),
      lobby.title && mainButton("start", t("start"), start, { disabled: !lobby.may_start }),
    ],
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
