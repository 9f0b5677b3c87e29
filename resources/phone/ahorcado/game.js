// Ahorcado's record for the page.

/** @import { AhorcadoScene, BoardScene, Scene, Variant } from "../types.js" */
/** @import { Game } from "../table/game.js" */
import { toast } from "../kit/state.js";
import { t } from "../kit/text.js";
import { confirmedEntry } from "../table/menu.js";
import { boardScreen } from "./board.js";
import { endingWithReport } from "./report.js";
import { choosingSecret } from "./secret.js";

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
    FinishedWithReport: endingWithReport,
  },
  styles: ["ahorcado/ahorcado.css"],
  rules(scene) {
    const variant = /** @type {AhorcadoScene | undefined} */ (scene)?.options.variant;
    return [...VARIANT_RULES[variant ?? "classic"], ...[1, 2, 3, 4].map((n) => `ahorcado_${n}`)];
  },
  menu: (scene) => ({ rounds: confirmedEntry(scene, "AnnulRound", "annul") }),
  dialogMoment: (scene) => [scene.phase, boardOf(scene)?.turn],
  requestMoment(scene) {
    const board = boardOf(scene);
    return [board?.asked, board?.attempts.length, board?.turn];
  },
  onDropped(request, scene) {
    if (request.type === "AskLetter" && !boardOf(scene)?.asked.includes(request.letter)) {
      toast(t("letter_late", { letter: request.letter }));
    }
  },
  vibratesFor: ["AskLetter", "SetSecret", "RuleOnVowel"],
};
