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
import { framed, isFinished, note } from "./table/frame.js";
import * as join from "./table/join.js";
import { menu, moveSeat } from "./table/menu.js";
import { rules } from "./table/rules.js";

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
  if (scene.reader || isFinished(scene)) return screen;
  const seat = scene.seats.find((seat) => seat.name === view.you && !seat.away);
  const coming = scene.guests.includes(view.you ?? "");
  const foot = seat
    ? button("to-phone", t("to_phone"), () => moveSeat("phone"))
    : coming
    ? [note(t("seated_soon")), button("withdraw", t("common.cancel"), join.withdraw)]
    : button("sit-down", t("sit_down"), () => join.watch(false));
  return { ...screen, foot };
}

/** @returns {Screen} */
function currentScreen() {
  const { view, link } = state;
  if (!view || link === "wrong_code") return join.noLinkScreen(link);
  const { you, scene, lobby, claim } = view;
  if (claim) return join.claimScreen(claim, view);
  if (lobby && you) return join.lobbyScreen(lobby, you);
  if (scene && (join.hasSeat(view) || join.joining.watching)) return matchScreen(view, scene);
  return join.sittingOut(view) ?? join.joinScreen(view);
}

function paint() {
  const screen = currentScreen(), cut = state.link === "down" && state.view;
  document.body.classList.toggle("stage", Boolean(screen.stage));
  const colour = getComputedStyle(document.body).backgroundColor;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  render(/** @type {Element} */ (document.getElementById("app")), [
    framed(screen, menu),
    state.dialog?.(),
    h(
      "div.notices",
      { role: "status" },
      cut && h("p", { id: "cut" }, t("reconnecting")),
      state.toast && h("p", { id: "toast" }, state.toast),
    ),
  ]);
}

/** Null until a game is chosen, and for one that has no record. @param {?View} view */
function gameOf(view) {
  const name = view?.scene?.game ?? view?.lobby?.title?.replace(/^about_|\.title$/g, "");
  return GAMES[name ?? ""] ?? null;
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
  const reading = state.dialog === rules && gameOf(view);
  if (!reading && dialogMoment(view) !== dialogMoment(before)) close();
  if (due && due !== dueRequest(before) && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(60);
  }
  join.comeBack(view);
  state.view = view;
  state.game = gameOf(view);
  state.game?.onView?.(before, view);
  dropStale();
  deliver();
}

/** A real keyboard presses the keys on the screen. @param {KeyboardEvent} event */
function onKey({ key = "", ctrlKey, metaKey, altKey }) {
  if (key === "Escape") close();
  if (state.dialog || ctrlKey || metaKey || altKey) return;
  const selector = `[data-key="${CSS.escape(key.toUpperCase())}"]`;
  /** @type {?HTMLElement} */ (document.querySelector(selector))?.click();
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
