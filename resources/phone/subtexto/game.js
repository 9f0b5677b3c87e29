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
    Drawing: drawing,
    ReadingWords: readingWords,
    Gathering: handedIn,
    DrawingOnPaper: drawingOnPaper,
    Looking: voting,
    Voting: voting,
    AllVoted: voting,
    VotingOpenly: votingOpenly,
    RevealingVotes: revealing,
    RevealingWord: revealing,
    RevealingDrawing: revealing,
    RevealingDecoy: revealing,
    RevealingFinalists: revealing,
    RevealingPair: revealing,
    RevealingPoints: scored,
    TooFewPlayers: (scene) => ({
      ...tooFewPlayers(scene),
      foot: offer(scene, "PlayWithThree", "play_with_three", "main"),
    }),
    FinishedWithGallery: endingWithGallery,
  },
  styles: ["subtexto/draw.css", "subtexto/cards.css"],
  rules(scene) {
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
