// Ahorcado's record for the page.

/** @import { AhorcadoScene, BoardScene, Scene, Variant } from "../types.js" */
/** @import { Game } from "../table/game.js" */
import { toast } from "../kit/state.js";
import { t } from "../kit/text.js";
import { confirmedEntry, entry } from "../table/menu.js";
import { boardScreen } from "./board.js";
import { ownEnding } from "./own_ending.js";
import { endingWithReport } from "./report.js";
import { choosingSecret } from "./secret.js";
import { guessingTogether, wordShown } from "./together.js";

/** @type {Record<Variant, string[]>} */
const VARIANT_RULES = {
  classic: [],
  "no-vowels": ["variants_1"],
  betting: ["variants_2"],
  group: ["variants_3"],
};

/** @param {Scene} scene */
function boardOf(scene) {
  return /** @type {Partial<BoardScene>} */ (scene).board;
}

/** @type {Game} */
export const AHORCADO = {
  screens: {
    ChoosingSecret: choosingSecret,
    Guessing: boardScreen,
    RulingOnVowel: boardScreen,
    RoundOver: boardScreen,
    GuessingTogether: guessingTogether,
    WordShown: wordShown,
    FinishedWithReport: endingWithReport,
    FinishedTogether: ownEnding,
  },
  styles: ["ahorcado/ahorcado.css"],
  rules(scene) {
    const options = /** @type {AhorcadoScene | undefined} */ (scene)?.options;
    const usual = options?.together
      ? ["together_1", "together_2", "together_3", "ahorcado_2", "ahorcado_4"]
      : [1, 2, 3, 4].map((n) => `ahorcado_${n}`);
    return [...VARIANT_RULES[options?.variant ?? "classic"], ...usual];
  },
  menu: (scene) => ({
    rounds: [
      entry(scene, "PauseWord", "pause", { paused: true }),
      confirmedEntry(scene, "EndWord", "end_word"),
      confirmedEntry(scene, "AnnulRound", "annul"),
    ],
  }),
  dialogMoment: (scene) => [scene.phase, boardOf(scene)?.turn, scene.may.includes("AskLetter")],
  requestMoment(scene) {
    const board = boardOf(scene);
    // On a board of one's own, letters wait in line: none can land on another turn.
    if (scene.phase === "GuessingTogether") return [];
    return [board?.asked, board?.attempts.length, board?.turn];
  },
  holds: (request, scene) =>
    "paused" in scene && scene.paused === true && ["AskLetter", "SolveWord"].includes(request.type),
  onDropped(request, scene) {
    if (request.type === "AskLetter" && !boardOf(scene)?.asked.includes(request.letter)) {
      toast(t("letter_late", { letter: request.letter }));
    }
  },
  vibratesFor: ["AskLetter", "SetSecret", "RuleOnVowel"],
};
