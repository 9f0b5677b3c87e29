// Drawing, on the phone or on paper.

/** @import { Drawing, DrawingOnPaper, SubtextoScene, Timer } from "../types.js" */
/** @import { Step } from "../ink/stroke.js" */
/** @import { Screen } from "../table/frame.js" */
import { Easel } from "../ink/easel.js";
import { COLOURS, replay, WIDTHS } from "../ink/stroke.js";
import { icon } from "../kit/art.js";
import { h } from "../kit/dom.js";
import { iconButton, mainButton } from "../kit/parts.js";
import { kept, memory, repaint, state, toast } from "../kit/state.js";
import { t } from "../kit/text.js";
import { ask, pending } from "../link/outbox.js";
import { curtain, may, note, offer, ownToken, poster, progress } from "../table/frame.js";
import { line } from "./cast.js";
import { cutShort, mark, marksOf, sheetKey } from "./marks.js";
import { showWord, wordCard } from "./word.js";

// A stroke that runs off the sheet must not hand it in.
const SLIP_MS = 250;

const now = () => /** @type {Drawing} */ (state.view?.scene);
const sheetStates = memory(() => ({
  easel: Object.assign(
    new Easel((stroke) => mark(now(), stroke), () => showWord(now(), false)),
    kept.get("tools", /** @type {Record<string, object>} */ ({}))[sheetKey()],
  ),
  timeUp: false,
}));

/** @param {Drawing} scene @returns {Screen} */
export function drawing(scene) {
  if (!may(scene, "Mark")) return handedIn(scene);
  const sheetState = sheetStates(sheetKey()),
    { easel } = sheetState,
    marks = marksOf(scene),
    sheet = replay(marks ?? []);
  const handIn = () => {
    easel.lift();
    ask("HandIn", { word: scene.own?.word, last_call: !sheetState.timeUp });
  };
  if (scene.timer?.left === 0 && !sheetState.timeUp) {
    sheetState.timeUp = true;
    handIn();
    toast(t("time_up"));
  }
  easel.locked = !marks ||
    pending("HandIn").some((entry) => entry.request.word === scene.own?.word);
  const done = () => {
    if (marks && performance.now() - easel.liftedAt >= SLIP_MS) handIn();
  };
  const cards = scene.own?.cards ?? [];
  const ofTwo = cards.length > 1 && (cards.some((card) => card.drawn) ? "tip_second" : "tip_first");
  const usual = scene.dealer === scene.reader ? "tip_dealer" : ofTwo || "tip";
  const again = scene.own?.is_new && ofTwo !== "tip_second";
  const tip = [cutShort(scene), line(scene, again ? "tip_again" : usual, { dealer: scene.dealer })]
    .filter(Boolean).join(" ");
  return {
    name: "draw",
    body: [
      wordCard(scene),
      h(
        "div.easel",
        { key: sheetKey() },
        h(
          "div.paper",
          {},
          easel.sheet(sheet.strokes),
          marks
            ? !sheet.canUndo && !easel.wet && note(tip)
            : h("p.note", { id: "fetching" }, t("fetching")),
        ),
      ),
      colours(easel),
      tools(easel, sheet, (step) => easel.locked || mark(scene, step)),
    ],
    foot: [
      clock(scene.timer),
      !marks?.length && may(scene, "TakeBackDrawing") &&
      iconButton("TakeBackDrawing", "left", t("back_to_first"), () => ask("TakeBackDrawing")),
      mainButton("HandIn", t("common.done"), done, { key: sheetKey(), "aria-busy": easel.locked }),
    ],
  };
}

/** @param {Easel} easel @param {Partial<Pick<Easel, "colour" | "width" | "tool">>} changes */
function picking(easel, changes) {
  return () => {
    const { colour, width, tool } = Object.assign(easel, changes);
    kept.set("tools", { [sheetKey()]: { colour, width, tool } });
    repaint();
  };
}

/** @param {Easel} easel */
function colours(easel) {
  const tool = easel.tool === "eraser" ? "pen" : easel.tool;
  const buttons = COLOURS.map((colour, n) =>
    h("button", {
      id: `colour-${n}`,
      type: "button",
      "aria-label": t(`ink.colour_${n}`),
      "aria-pressed": colour === easel.colour && tool === easel.tool,
      vars: { paint: colour },
      onclick: picking(easel, { colour, tool }),
    })
  );
  return h("div.colours", { role: "group", "aria-label": t("colours") }, buttons);
}

/** @param {Easel} easel @param {ReturnType<typeof replay>} sheet @param {(step: Step) => unknown} step */
function tools(easel, sheet, step) {
  /** @param {string} id @param {import("../kit/dom.js").Child} art @param {() => unknown} onclick @param {object} props */
  const key = (id, art, onclick, props) =>
    h(
      "button",
      { id, type: "button", "aria-label": t(id), onclick, ...props },
      art,
      h("small", {}, t(id)),
    );
  const tool = easel.tool === "fill" ? "pen" : easel.tool;
  const widths = WIDTHS.map((width, n) =>
    key(
      `width_${n}`,
      h("i", { vars: { size: `${[5, 11, 20][n]}px` } }),
      picking(easel, { width, tool }),
      {
        "aria-pressed": width === easel.width && tool === easel.tool,
      },
    )
  );
  const others = /** @type {const} */ (["fill", "eraser"]).map((name) =>
    key(name, icon(name), picking(easel, { tool: easel.tool === name ? "pen" : name }), {
      "aria-pressed": easel.tool === name,
    })
  );
  const possible = { undo: sheet.canUndo, redo: sheet.canRedo, clear: sheet.strokes.length > 0 };
  const history = /** @type {const} */ (["undo", "redo", "clear"]).map((name) =>
    key(name, icon(name), () => step(name), { disabled: !possible[name], "data-rapid": "yes" })
  );
  return h("div.tools", { role: "group", "aria-label": t("tools") }, widths, others, history);
}

/** @param {?Timer} timer */
function clock(timer) {
  if (!timer) return null;
  const face = `${Math.floor(timer.left / 60)}:${String(timer.left % 60).padStart(2, "0")}`;
  return h(
    "span.clock",
    { role: "timer", class: timer.left <= 10 ? "low" : "" },
    icon("clock"),
    face,
  );
}

/** Also once all are in, until the lay-out. @param {SubtextoScene} scene @returns {Screen} */
export function handedIn(scene) {
  // Once all are in, the scene waits for their votes.
  const waiting = scene.phase === "Drawing" ? scene.waiting : [];
  return {
    ...othersAreBusy(
      { ...scene, waiting },
      scene.options.mode === "paper" ? "word_read" : "handed_in",
    ),
    foot: offer(scene, "TakeBackDrawing", "touch_up"),
  };
}

/** @param {SubtextoScene} scene @param {string} title The text's key for a player, not a watcher. @returns {Screen} */
export function othersAreBusy(scene, title) {
  return {
    name: "wait",
    body: poster(
      clock(/** @type {Partial<Drawing>} */ (scene).laptop_timer ?? null) ?? ownToken(),
      t(scene.reader ? title : "all_drawing"),
      note(cutShort(scene)),
      note(curtain(scene)),
      progress(scene),
    ),
    foot: scene.options.mode === "paper" && scene.own?.cut_short && wordCard(scene),
  };
}

/** @param {SubtextoScene} scene @returns {Screen} */
export function readingWords(scene) {
  if (!may(scene, "HandIn")) return othersAreBusy(scene, "word_read");
  const tip = t(scene.dealer === scene.reader ? "paper_dealer" : "paper_letter");
  return {
    name: "read",
    body: [poster(ownToken(), t("remember"), note(tip)), wordCard(scene)],
    foot: offer(scene, "HandIn", "got_it", "main", { word: scene.own?.word }),
  };
}

/** @param {DrawingOnPaper} scene @returns {Screen} */
export function drawingOnPaper(scene) {
  const { timer } = scene;
  return {
    name: "paper",
    body: [
      poster(
        clock(timer) ?? ownToken(),
        t("all_drawing"),
        note(t("paper_note", { name: scene.dealer })),
      ),
      wordCard(scene),
    ],
    foot: [
      timer?.running
        ? offer(scene, "PauseTimer", "pause")
        : Boolean(timer?.left) && offer(scene, "StartTimer", "start_clock"),
      offer(scene, "OpenVoting", "to_votes", "main"),
    ],
  };
}
