// Everybody guesses at once: this player's own board, and how it ended.

/** @import { GuessingTogether, Seat, WordShown, WordTime } from "../types.js" */
/** @import { Screen } from "../table/frame.js" */
import { token } from "../kit/art.js";
import { h } from "../kit/dom.js";
import { repaint, state } from "../kit/state.js";
import { t } from "../kit/text.js";
import { laptopTime } from "../link/http.js";
import { note, offer, pace, poster, standings } from "../table/frame.js";
import { blanks, boardScreen, clues, happened } from "./board.js";

const LAST_SECONDS = 10;
let nextTick = 0;

/** The laptop's clock decides: this one only shows it. @param {?WordTime} time */
function clock(time) {
  clearTimeout(nextTick);
  if (!time) return "";
  const running = time.ends_at === null ? time.stands_at : time.ends_at - laptopTime();
  const left = Math.max(0, Math.min(running, time.seconds)), whole = Math.ceil(left);
  if (time.ends_at !== null && left) nextTick = setTimeout(repaint, 1000 * (left % 1 || 1));
  const props = { id: "clock", role: "timer", class: whole <= LAST_SECONDS ? "late" : "" };
  return h("span.word-clock", props, String(whole));
}

/** @param {boolean} glad */
function face(glad) {
  const look = state.view?.look;
  return look === undefined ? "" : token(look, glad ? "happy" : "calm");
}

/** @param {?number} [points] */
function gain(points) {
  return Boolean(points) && h("p.won", { id: "won" }, `+${points}`);
}

/** @param {GuessingTogether} scene @returns {Screen} */
export function guessingTogether(scene) {
  const { board, worth, paused } = scene;
  const foot = [
    paused && offer(scene, "PauseWord", "resume", "main", { paused: false }),
    !paused && offer(scene, "PauseWord", "pause", "", { paused: true }),
  ];
  if (paused) return { name: "paused", body: poster(face(false), t("word_paused")), foot };
  if (!scene.have_a_board) {
    const words = h("h1", {}, t("all_guessing"));
    return {
      name: "watching",
      body: [words, blanks(board), clues(scene), clock(scene.time)],
      foot,
    };
  }
  if (scene.waiting.length) {
    const said = happened(board) || t(board.points === null ? "own_ask" : "own_bet");
    return boardScreen(scene, said, clock(scene.time));
  }
  const title = worth ? "own_solved" : board.lost ? "own_lost" : "own_late";
  return {
    name: "closed",
    body: poster(face(Boolean(worth)), t(title), gain(worth), note(t(worth ? "hush" : "soon"))),
    foot,
  };
}

/** @param {WordShown} scene @returns {Screen} */
export function wordShown(scene) {
  const { board, reader } = scene, points = scene.gains[reader ?? ""];
  const wrong = [board.misses.join(" "), ...board.attempts].filter(Boolean).join(" · ");
  const first = scene.seats.find((seat) => seat.place === 1);
  /** @param {Seat} seat */
  const isWorthShowing = (seat) => seat.name === reader || (seat === first && seat.score > 0);
  const marks = board.marks.map((mark) => scene.have_a_board || mark === "given" ? mark : "found");
  return {
    name: "shown",
    body: [
      poster(face(Boolean(points)), t(points ? "own_solved" : "it_was"), gain(points)),
      blanks({ ...board, marks }),
      clues(scene),
      !points && wrong &&
      note(`${t("faults", { n: board.misses.length + board.attempts.length })}: ${wrong}`),
      standings({ ...scene, seats: scene.seats.filter(isWorthShowing) }, scene.gains),
    ],
    foot: [
      offer(scene, "NextRound", "next_word", "main"),
      offer(scene, "ShowPodium", "podium", "main"),
      pace(scene),
    ],
  };
}
