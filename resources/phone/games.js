// Each game's record, by the game's name. No other shared file names a game.

/** @import { Game } from "./table/game.js" */
import { AHORCADO } from "./ahorcado/game.js";
import { SUBTEXTO } from "./subtexto/game.js";

/** @type {Record<string, Game>} */
export const GAMES = { ahorcado: AHORCADO, subtexto: SUBTEXTO };
