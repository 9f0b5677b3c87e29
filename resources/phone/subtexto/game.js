// Subtexto's record for the page.

/** @import { Revealing, SubtextoScene, View } from "../types.js" */
/** @import { Game } from "../table/game.js" */
import { kept, toast } from "../kit/state.js";
import { t } from "../kit/text.js";
import { tooFewPlayers } from "../table/between.js";
import { offer } from "../table/frame.js";
import { drawing, drawingOnPaper, handedIn, readingWords } from "./draw.js";
import { endingWithGallery } from "./gallery.js";
import { menuEntries } from "./menu.js";
import { revealing, scored } from "./reveal.js";
import { dealerDraws, endingWithStars, pickingWord, tallied, votingInTurn } from "./robots.js";
import { voting, votingOpenly } from "./vote.js";
import { holdTimer } from "./word.js";

/** How often this player's word was shown again on the laptop. @param {?View} view */
function ownPeeks(view) {
  const { peeks = [] } = /** @type {Partial<SubtextoScene>} */ (view?.scene ?? {});
  return peeks.filter((name) => name === view?.you).length;
}

/** @type {Game} */
export const SUBTEXTO = {
  screens: {
    Drawing: (scene) => scene.robots && !scene.own ? dealerDraws(scene) : drawing(scene),
    PickingWord: pickingWord,
    ReadingWords: readingWords,
    Gathering: handedIn,
    DrawingOnPaper: drawingOnPaper,
    Looking: voting,
    Voting: (scene) => scene.robots ? votingInTurn(scene) : voting(scene),
    AllVoted: voting,
    VotingOpenly: votingOpenly,
    RevealingVotes: revealing,
    RevealingWord: revealing,
    RevealingDrawing: revealing,
    RevealingDecoy: revealing,
    RevealingFinalists: revealing,
    RevealingPair: revealing,
    RevealingPoints: (scene) => scene.robots ? tallied(scene) : scored(scene),
    FinishedWithStars: endingWithStars,
    TooFewPlayers: (scene) => ({
      ...tooFewPlayers(scene),
      foot: offer(scene, "PlayWithThree", "play_with_three", "main"),
    }),
    FinishedWithGallery: endingWithGallery,
  },
  styles: ["subtexto/draw.css", "subtexto/cards.css", "subtexto/robots.css"],
  rules(scene) {
    if (scene && "robots" in scene.options) {
      return [1, 2, 3, 4, 5, 6].map((n) => `robots.rules_${n}`);
    }
    const all = (/** @type {string} */ topic) => [1, 2, 3, 4].map((n) => `${topic}_${n}`);
    const three = scene?.seats.filter((seat) => !seat.away).length === 3;
    return [...all("subtexto"), ...all("scoring"), ...three ? ["house_5"] : []];
  },
  menu: menuEntries,
  // A dialog stays open through all the steps of the reveal.
  dialogMoment: (scene) => [
    "step" in scene ? "Revealing" : scene.phase,
    /** @type {Partial<SubtextoScene>} */ (scene).own?.word,
  ],
  requestMoment: (scene) => [/** @type {Partial<Revealing>} */ (scene).step],
  checkedByLaptop: ["Mark", "HandIn"],
  vibratesFor: ["Mark", "Vote"],
  onView(before, view) {
    if (!before?.scene && kept.get("timer_held", false)) holdTimer(false);
    if (ownPeeks(view) > ownPeeks(before)) toast(t("peeked"));
  },
};
