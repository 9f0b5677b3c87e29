// The page: it shows the latest view from the laptop, and nothing else decides what is on it.

/** @import { Scene, View } from "./types.js" */
/** @import { Screen } from "./table/frame.js" */
/** @import { Screens } from "./table/game.js" */
import { GAMES } from "./games.js";
import { h, render } from "./kit/dom.js";
import { button } from "./kit/parts.js";
import { close, state } from "./kit/state.js";
import { guardTaps, noteChanges } from "./kit/taps.js";
import { preferredLanguage, speak, t } from "./kit/text.js";
import { follow, pause } from "./link/http.js";
import { deliver, dropStale } from "./link/outbox.js";
import { betweenRounds, lookUp, tooFewPlayers } from "./table/between.js";
import { ending } from "./table/ending.js";
import { eveningScreen } from "./table/evening.js";
import { framed, isFinished, note } from "./table/frame.js";
import * as join from "./table/join.js";
import { lobbyScreen } from "./table/lobby.js";
import { menu, moveSeat } from "./table/menu.js";
import { tellOfDecisions } from "./table/notices.js";
import { ownDrawings } from "./table/own_drawings.js";
import { rules } from "./table/rules.js";

/** @type {Record<string, string>} */
const CUT_OFF = { down: "reconnecting", long_down: "still_cut" };

/** @type {Screens} */
const SHARED_SCREENS = { BetweenRounds: betweenRounds, TooFewPlayers: tooFewPlayers };

/** @param {Scene} scene @returns {Screen} */
function phaseScreen(scene) {
  const show = state.game?.screens[scene.phase] ?? SHARED_SCREENS[scene.phase];
  if (show) return show(/** @type {never} */ (scene));
  return isFinished(scene) ? ending(scene) : lookUp(scene);
}

/** A phone that only watches is offered a way to play. @param {View} view @param {Scene} scene @returns {Screen} */
function matchScreen(view, scene) {
  const screen = phaseScreen(scene);
  const seat = scene.seats.find((seat) => seat.name === view.you && !seat.away);
  if (scene.reader || (seat && isFinished(scene))) return screen;
  const foot = seat
    ? button("to-phone", t("to_phone"), () => moveSeat("phone"))
    : scene.guests.includes(view.you ?? "")
    ? [note(t(scene.rounds_to_come ? "seated_soon" : "seated_next_match")), join.withdrawButton()]
    : [view.you && note(t(view.told ?? "sitting_out")), join.sitDownButton(view)];
  return { ...screen, foot: [isFinished(scene) && screen.foot, foot] };
}

/** @returns {Screen} */
function currentScreen() {
  const { view, link } = state;
  if (!view || link === "wrong_code") return join.noLinkScreen(link);
  const { you, watching, scene, lobby, claim, shut } = view;
  if (shut) return join.shutScreen(shut, view.told);
  if (claim) return join.claimScreen(claim, view);
  if (!you && !watching) return join.joinScreen(view);
  if (scene) return matchScreen(view, scene);
  if (view.evening) return eveningScreen(view.evening, view);
  return lobby ? lobbyScreen(lobby, view) : join.noLinkScreen(link);
}

function paint() {
  const screen = currentScreen(), cut = state.view && CUT_OFF[state.link];
  document.body.classList.toggle("stage", Boolean(screen.stage));
  const colour = getComputedStyle(document.body).backgroundColor;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  render(/** @type {Element} */ (document.getElementById("app")), [
    framed(screen, menu),
    state.dialog?.(),
    h(
      "div.notices",
      { role: "status" },
      cut && h("p", { id: "cut" }, t(cut)),
      state.view?.asked?.refused === false && h("p", { id: "asked" }, t("asked")),
      state.toast && h("p", { id: "toast" }, state.toast),
    ),
  ]);
}

/** Null until a game is chosen, and for one that has no record. @param {?View} view */
function gameOf(view) {
  return GAMES[view?.scene?.game ?? view?.lobby?.game ?? ""] ?? null;
}

/** An open dialog closes when this changes. @param {?View} view */
function dialogMoment(view) {
  const scene = view?.scene, own = scene && (gameOf(view)?.dialogMoment?.(scene) ?? scene.phase);
  return [view?.you, view?.match, scene?.deal, scene?.reader, own].join();
}

/** The request that the game is waiting for from this player, if any. @param {?View} view */
function dueRequest(view) {
  return gameOf(view)?.vibratesFor?.find((request) => view?.scene?.may.includes(request));
}

/** @param {View} view */
function onView(view) {
  const before = state.view, due = dueRequest(view);
  const reading = state.dialog === rules ? gameOf(view) : state.dialog === ownDrawings && view.you;
  if (!reading && dialogMoment(view) !== dialogMoment(before)) close();
  if (due && due !== dueRequest(before) && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(60);
  }
  join.rememberName(view);
  tellOfDecisions(before, view);
  state.view = view;
  state.game = gameOf(view);
  state.game?.onView?.(before, view);
  dropStale();
  deliver();
}

/** A real keyboard presses the keys on the screen. @param {KeyboardEvent} event */
function onKey(event) {
  const { key = "", ctrlKey, metaKey, altKey } = event;
  if (key === "Escape") close();
  if (state.dialog || ctrlKey || metaKey || altKey) return;
  if (key === "Enter" && document.activeElement?.matches("button:enabled, input")) return;
  // A letter with an accent presses the plain one, unless it has a key of its own.
  const names = [key, key.normalize("NFD").replace(/\p{M}/gu, "")];
  const keys = names.map((name) =>
    document.querySelector(`[data-key="${CSS.escape(name.toUpperCase())}"]`)
  );
  const pressed = /** @type {HTMLElement | undefined} */ (keys.find(Boolean));
  if (pressed) event.preventDefault();
  pressed?.click();
}

/** Resolves even if it fails: the game is still playable. @param {string} path */
function loadStyle(path) {
  return new Promise((resolve) => {
    const props = { rel: "stylesheet", href: `/page/${path}`, onload: resolve, onerror: resolve };
    document.head.append(Object.assign(document.createElement("link"), props));
  });
}

async function start() {
  const styles = Object.values(GAMES).flatMap((game) => game.styles).map(loadStyle);
  while (!await speak(preferredLanguage()).then(() => true, () => false)) await pause(1000);
  await Promise.all(styles);
  addEventListener("keydown", onKey);
  addEventListener("popstate", close);
  guardTaps();
  state.paint = () => noteChanges(paint);
  state.paint();
  follow(onView);
}

start();
