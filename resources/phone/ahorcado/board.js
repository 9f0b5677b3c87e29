// The blanks, the figure, and what each player may do about them.

/** @import { RoundView, BoardScene, Refused } from "../types.js" */
/** @import { Child, Sketch } from "../kit/dom.js" */
/** @import { Screen } from "../table/frame.js" */
import { h } from "../kit/dom.js";
import * as parts from "../kit/parts.js";
import { close, memory, open, repaint, state, toast } from "../kit/state.js";
import { explain, hasText, t } from "../kit/text.js";
import { ask, pending, post } from "../link/outbox.js";
import { may, note, offer, pace, standings } from "../table/frame.js";
import { figure, MOST_PARTS } from "./figure.js";
import { goalSoFar, named, ownTeam, playingFor } from "./sides.js";

// The refusals that a player may overrule.
export const WARNINGS = ["session.attempt_wrong_length", "session.attempt_wrong_letters"];
// With more tiles, the letters would be under 14 px on the smallest phone.
const LONGEST_LINE = 17;
// What stands beside the word shares its line up to this length.
const SHORT_ASIDE = 8;
const SHARED_LINE = 12;
const FOREIGN = /^[^\p{ASCII}\p{P}]/u;

const stakes = memory(() => ({ stake: 1 }));
// A half-typed answer outlasts its dialog, which a pause closes.
const attempts = memory(() => ({ text: "", problem: "", anyway: false }));

/** @param {BoardScene} scene */
function isGentle(scene) {
  return scene.options.figure ? scene.options.figure === "balloons" : Boolean(state.view?.gentle);
}

/** @param {BoardScene} scene @param {string} [said] @param {Child} [clock] @returns {Screen} */
export function boardScreen(scene, said = status(scene), clock = "") {
  const { board } = scene, over = scene.phase === "RoundOver";
  const hanged = !over && board.hanged.includes(scene.reader ?? "");
  const left = t("misses_left", { n: MOST_PARTS - board.parts });
  const facts = h(
    "div.facts",
    {},
    h("h1", { id: "status", "aria-live": "polite" }, said),
    !over &&
      note(
        [left, board.points !== null && t("chips", { n: board.points })].filter(Boolean).join(
          " · ",
        ),
      ),
    scene.streak && note(t("streak", scene.streak)),
    goalSoFar(scene),
    board.attempts.length > 0 &&
      h("p.tried", {}, t("tried", { attempts: board.attempts.slice(-3).join(" · ") })),
  );
  const art = figure(board.parts, {
    gentle: isGentle(scene),
    saved: Boolean(board.solver),
    label: left,
    look: scene.options.together ? state.view?.look : undefined,
  });
  return {
    name: "board",
    body: [
      h("div.puzzle", {}, h("div.scaffold", {}, art, facts, clock), blanks(board), clues(scene)),
      h(
        "div.controls",
        {},
        hanged && h("p.note.rule", {}, t("one_letter")),
        over
          ? [!scene.streak && !scene.challenge && standings(scene), ownTeam(scene)]
          : may(scene, "RuleOnVowel")
          ? ruling(scene)
          : keyboard(scene),
      ),
    ],
    foot: [
      offer(scene, "PardonMiss", "pardon_miss", "", {
        letter: board.misses[board.misses.length - 1],
      }),
      offer(scene, "WithdrawRuling", "take_back"),
      offer(scene, "PassTurn", "pass_turn"),
      !hanged && may(scene, "AskLetter") && solveButton(scene),
      offer(
        scene,
        "NextRound",
        scene.round + 1 === scene.rounds ? "board.to_last_round" : "next_round",
        "main",
      ),
      offer(scene, "ShowPodium", "podium", "main"),
      scene.phase === "RoundOver" && pace(scene),
    ],
  };
}

/** What just happened, and who does what now. @param {BoardScene} scene */
function status(scene) {
  const { board, reader } = scene, { event } = board;
  if (board.solver && scene.chips_won !== null) {
    const key = board.solver === reader ? "board.solved_alone_with" : "board.solved_with";
    return t(key, { name: board.solver, n: scene.chips_won });
  }
  if (board.solver) {
    return board.solver === reader ? t("you_solved") : t("solved", { name: board.solver });
  }
  if (board.lost) {
    const name = board.moderator;
    const point = name ? name === reader ? t("your_point") : t("solved", { name }) : "";
    return `${point} ${t(board.points === 0 ? "lost_broke" : "lost")}`.trim();
  }
  if (scene.phase === "RulingOnVowel") {
    return t(may(scene, "RuleOnVowel") ? "you_rule" : "ruling", {
      letter: event?.text ?? "",
      name: named(scene, board.moderator ?? ""),
    });
  }
  const hanged = event?.hanged &&
    t(isGentle(scene) ? "hanged_gentle" : "hanged", { name: event.by });
  const next = may(scene, "AskLetter")
    ? t(`board.turn_${scene.task}`, { name: playingFor(scene, board.turn).name })
    : t("turn_of", { name: named(scene, board.turn) });
  const last = !event && scene.round > 1 && scene.round === scene.rounds && t("board.last_round");
  return [last, happened(board), hanged, next].filter(Boolean).join(" ");
}

/** @param {RoundView} board */
export function happened({ event }) {
  if (!event || !hasText(`phone.did_${event.outcome}`)) return "";
  return t(`did_${event.outcome}`, { n: event.count, letter: event.text, name: event.by });
}

/** A word too long for one line is cut into even parts, each with a hyphen. @param {Sketch[]} word */
function inLines(word) {
  const count = Math.ceil(word.length / LONGEST_LINE), size = Math.ceil(word.length / count);
  return Array.from({ length: count }, (_, n) => [
    ...word.slice(n * size, (n + 1) * size),
    ...(n < count - 1 ? [h("span.given", {}, "-")] : []),
  ]);
}

/**
 * Another script or an emoji is written in one piece, or it would lose its order and joins.
 * @param {string[]} cells @param {string[]} marks
 */
function pieces(cells, marks) {
  const foreign = cells.map((cell, n) => marks[n] === "given" && FOREIGN.test(cell));
  const joins = cells.map((cell, n) =>
    cell === " " ? foreign[n - 1] && foreign[n + 1] : foreign[n]
  );
  /** @type {{text: string, mark: string}[]} */
  const found = [];
  cells.forEach((text, n) => {
    if (joins[n] && joins[n - 1]) found[found.length - 1].text += text;
    else found.push({ text, mark: marks[n] ?? "given" });
  });
  return found;
}

/** How many blanks wide an article or a short note is. @param {string} text */
function roomFor(text) {
  return text && text.length <= SHORT_ASIDE ? 1 + text.length * 0.4 : 0;
}

/** @param {string} text */
function aside(text) {
  return text && h("p.aside", { class: roomFor(text) ? "" : "long", dir: "auto" }, text);
}

/** @param {RoundView} board */
export function blanks(board) {
  const cells = board.board.match(/\P{M}\p{M}*/gu) ?? [];
  /** @type {Sketch[][]} */
  const words = [[]];
  const marks = board.marks.map((mark) => board.solver && mark === "missing" ? "found" : mark);
  for (const { text, mark } of pieces(cells, marks)) {
    const cell = h("span", { key: mark, class: mark, dir: "ltr" }, mark === "hidden" ? "" : text);
    if (text === " ") words.push([]);
    else words[words.length - 1].push(cell);
  }
  const spoken = cells.map((cell, n) =>
    board.marks[n] === "hidden" ? t("blank") : cell === " " ? t("space") : cell
  );
  const beside = roomFor(board.before) + roomFor(board.after);
  const widest = Math.max(
    ...words.flatMap(inLines).map((line) => line.length),
    cells.length / 2.5,
    beside && Math.min(cells.length + beside, SHARED_LINE),
    7,
  );
  const props = {
    id: "blanks",
    translate: "no",
    role: "img",
    "aria-label": [board.before, ...spoken, board.after].filter(Boolean).join(", "),
    vars: { across: Math.min(widest, LONGEST_LINE + 1) },
  };
  const lines = words.flatMap(inLines).map((line) => h("div", {}, line));
  return h("div.blanks", props, aside(board.before), lines, aside(board.after));
}

/** @param {BoardScene} scene */
export function clues(scene) {
  const { hint, topic, list_topic } = scene.board, waits = scene.parts_until_hint;
  return h(
    "div.clues",
    {},
    topic && h("span.topic", {}, hasText(`topic.${topic}`) ? t(`topic.${topic}`) : topic),
    list_topic && h("span.topic", { dir: "auto" }, list_topic),
    scene.options.variant === "no-vowels" && scene.phase !== "RoundOver" &&
      h("span.topic", {}, t("no_vowels")),
    hint && h("p", { id: "clue" }, t("hint_is", { hint })),
    waits !== null &&
      note(t(scene.board.parts ? "hint_after" : "ahorcado.hint_at_third", { n: waits })),
    offer(scene, "AskHint", "ask_hint", "quiet"),
  );
}

/** @param {BoardScene} scene */
function keyboard(scene) {
  const { board } = scene, active = may(scene, "AskLetter"), letters = [...board.alphabet.letters];
  const bet = stakes([state.view?.match, scene.deal, playingFor(scene, board.turn).name]),
    costs = scene.miss_costs,
    affordable = Object.keys(costs).map(Number);
  if (affordable.length) bet.stake = Math.min(bet.stake, Math.max(...affordable));
  const cost = costs[bet.stake] ?? 0, fine = cost - bet.stake;
  const sent = pending("AskLetter").map((entry) => entry.request.letter), [first] = sent;
  /** @param {string} letter */
  const askFor = (letter) => {
    if (sent.includes(letter)) return;
    // By turns, a second letter could land on somebody else's.
    if (first && !board.asked.includes(first) && !scene.options.together) {
      toast(t("letter_waits", { letter, first }));
    } else {
      post({ type: "AskLetter", letter, stake: affordable.length ? bet.stake : null });
    }
  };
  const keys = letters.map((letter) => {
    const kind = board.hits.includes(letter) ? "hit" : board.asked.includes(letter) ? "spent" : "";
    const banned = scene.options.variant === "no-vowels" && board.alphabet.vowels.includes(letter);
    return h("button.key", {
      type: "button",
      class: banned ? "banned" : kind,
      "data-key": letter,
      "aria-label": kind && t(`key_${kind}`, { letter }),
      disabled: !active || Boolean(kind),
      "aria-busy": sent.includes(letter),
      onclick: () => askFor(letter),
    }, letter);
  });
  /** @param {number} stake */
  const choose = (stake) => {
    bet.stake = stake;
    repaint();
  };
  return [
    active && affordable.length > 0 && h(
      "div.stakes",
      {},
      parts.choice(t("stake"), affordable.map((n) => [n, String(n)]), bet.stake, choose),
      note(t(fine ? "ahorcado.miss_costs_fine" : "ahorcado.miss_costs", { n: cost, fine })),
    ),
    h(
      "div.keys",
      {
        translate: "no",

        vars: { columns: Math.ceil(letters.length / 4) },
      },
      keys,
    ),
  ];
}

/** @param {BoardScene} scene */
function ruling(scene) {
  const letter = scene.board.event?.text ?? "";
  const rule = (/** @type {boolean} */ part) => ask("RuleOnVowel", { letter, part });
  const penalise = () =>
    scene.board.parts + 1 < MOST_PARTS
      ? rule(true)
      : parts.confirm(t("last_part"), t("last_part_note"), t("common.yes"), () => rule(true));
  return h(
    "div.stack",
    {},
    parts.mainButton("pardon", t("pardon_it"), () => rule(false)),
    parts.button("penalise", t(isGentle(scene) ? "penalise_gentle" : "penalise"), penalise),
  );
}

/** @param {BoardScene} scene */
function solveButton(scene) {
  if (!may(scene, "SolveWord")) return note(t("letter_first"));
  return parts.mainButton("solve", t("solve"), () => open(solving(scene)), { "data-key": "ENTER" });
}

/** @param {BoardScene} scene */
function solving(scene) {
  const attempt = attempts([
    state.view?.match,
    scene.deal,
    scene.board.asked,
    scene.board.attempts,
  ]);
  /** @param {?Refused} refusal */
  const answered = (refusal) => {
    if (!refusal) return close();
    attempt.problem = explain(refusal);
    attempt.anyway = WARNINGS.includes(refusal.refused);
  };
  const solve = () => ask("SolveWord", { text: attempt.text, anyway: attempt.anyway }, answered);
  const typed = (/** @type {string} */ text) =>
    Object.assign(attempt, { text, problem: "", anyway: false });
  const unusual = [...scene.board.alphabet.letters].filter((letter) => letter > "Z");
  const props = {
    maxlength: 400,
    autocapitalize: "none",
    enterkeyhint: "go",
    "aria-label": t("attempt"),
  };
  return () =>
    parts.dialog(
      "solve",
      t("attempt"),
      blanks(scene.board),
      parts.form(
        solve,
        parts.field("attempt", attempt.text, typed, props),
        parts.extraLetters("attempt", unusual),
        attempt.problem
          ? parts.problem(attempt.problem)
          : note(t(scene.options.variant === "group" ? "risk_group" : "risk")),
        parts.sendButton("SolveWord", t(attempt.anyway ? "solve_anyway" : "solve_now")),
      ),
    );
}
