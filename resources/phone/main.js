// The page: it shows the latest view from the laptop, and nothing else decides what is on it.

/** @import { Playing, Scene, Subtexto, View } from "./types.js" */
/** @import { Screen } from "./table/frame.js" */
import { boardScreen } from "./ahorcado/board.js";
import { choosingSecret } from "./ahorcado/secret.js";
import { h, render } from "./kit/dom.js";
import { button } from "./kit/parts.js";
import { close, state, toast } from "./kit/state.js";
import { preferredLanguage, speak, t } from "./kit/text.js";
import { follow, pause } from "./link/http.js";
import { deliver, tidy } from "./link/outbox.js";
import { drawing, drawingOnPaper, readingWords } from "./subtexto/draw.js";
import { revealing, scored } from "./subtexto/reveal.js";
import { voting, votingOpenly } from "./subtexto/vote.js";
import { betweenRounds, lookUp, tooFewPlayers } from "./table/between.js";
import { ending } from "./table/ending.js";
import { framed, note } from "./table/frame.js";
import * as join from "./table/join.js";
import { menu, moveSeat } from "./table/menu.js";

/** @type {Record<string, (scene: never) => Screen>} */
const PHASES = {
  BetweenRounds: betweenRounds,
  TooFewPlayers: tooFewPlayers,
  Finished: ending,
  ChoosingSecret: choosingSecret,
  Guessing: boardScreen,
  RulingOnVowel: boardScreen,
  RoundOver: boardScreen,
  Drawing: drawing,
  ReadingWords: readingWords,
  DrawingOnPaper: drawingOnPaper,
  Looking: voting,
  Voting: voting,
  AllVoted: voting,
  VotingOpenly: votingOpenly,
  RevealingPoints: scored,
};

/** @param {View} view @param {Scene} scene @returns {Screen} */
function matchScreen(view, scene) {
  const show = PHASES[scene.phase] ?? (scene.phase.startsWith("Revealing") ? revealing : lookUp);
  const screen = show(/** @type {never} */ (scene));
  if (scene.reader || scene.phase === "Finished") return screen;
  const seat = scene.seats.find((seat) => seat.name === view.you && !seat.away);
  const coming = scene.guests?.includes(view.you ?? "");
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
  if (scene && (join.hasSeat(view) || join.door.watching)) return matchScreen(view, scene);
  return join.sittingOut(view) ?? join.joinScreen(view);
}

// The second half of a double tap must not press whatever the first half brought up.
const DOUBLE_TAP_MS = 350;
let tappedAt = -Infinity, onShow = "";

/** @param {Screen} screen */
function guardAgainstDoubleTap(screen) {
  const left = tappedAt + DOUBLE_TAP_MS - performance.now();
  if (screen.name !== onShow && left > 0) {
    document.body.classList.add("settling");
    setTimeout(() => document.body.classList.remove("settling"), left);
  }
  onShow = screen.name;
}

function paint() {
  const screen = currentScreen(), cut = state.link === "down" && state.view;
  guardAgainstDoubleTap(screen);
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

/** A dialog is about one moment of the match. @param {?View} view */
function moment(view) {
  const scene = /** @type {Partial<Playing & Subtexto>} */ (view?.scene ?? {});
  const phase = scene.phase?.replace(/^Revealing.*/, "");
  return [
    view?.you,
    view?.match,
    scene.deal,
    phase,
    scene.reader,
    scene.own?.word,
    scene.board?.turn,
  ].join();
}

/** @param {?View} view */
function isDue(view) {
  return ["Mark", "Vote", "AskLetter", "SetSecret", "RuleOnVowel"].find((request) =>
    view?.scene?.may.includes(request)
  );
}

/** What was done in this player's name on the laptop. @param {?View} before @param {View} view */
function tellTraces(before, view) {
  const [was, is] = [before, view].map((each) =>
    /** @type {Partial<Subtexto> | undefined} */ (each?.scene)?.peeks?.filter((name) =>
      name === view.you
    ).length ?? 0
  );
  if (is > was) toast(t("peeked"));
}

/** @param {View} view */
function heard(view) {
  if (moment(view) !== moment(state.view)) close();
  if (isDue(view) && isDue(view) !== isDue(state.view) && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(60);
  }
  join.comeBack(view);
  tellTraces(state.view, view);
  state.view = view;
  tidy();
  deliver();
}

async function start() {
  while (!await speak(preferredLanguage()).then(() => true, () => false)) await pause(1000);
  addEventListener("keydown", (event) => event.key === "Escape" && close());
  addEventListener("click", () => tappedAt = performance.now(), true);
  state.paint = paint;
  paint();
  follow(heard);
}

start();
