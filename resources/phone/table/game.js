// The record in which a game describes itself to the page. games.js lists them.

/** @import { Child } from "../kit/dom.js" */
/** @import { Request, RequestName, Scene, ScenesByPhase, View } from "../types.js" */
/** @import { Screen } from "./frame.js" */

/** @typedef {{[P in keyof ScenesByPhase]?: (scene: ScenesByPhase[P]) => Screen}} Screens */

/**
 * @typedef {object} MenuEntries
 * @property {Child} [settings] They come first.
 * @property {Child} [leave] Takes the place of the shared button for leaving the match.
 * @property {Child} [rounds] They follow the button that voids the round.
 */

/**
 * @typedef {object} Game
 * @property {Screens} screens By phase. Any other phase gets a shared screen.
 * @property {string[]} styles Its style sheets, as paths under /page/.
 * @property {(scene?: Scene) => string[]} rules Keys, by default in rules.toml. The lobby has no scene.
 * @property {(scene: Scene, name: string) => MenuEntries} [menu]
 * @property {(scene: Scene) => unknown[]} [dialogMoment]
 *   An open dialog closes when this changes. By default it is the phase.
 * @property {(scene: Scene) => unknown[]} [requestMoment]
 *   A request that is still waiting is dropped when this or the phase changes.
 * @property {(request: Request, scene: Scene) => boolean} [holds] It waits, and others pass it.
 * @property {(request: Request, scene: Scene) => void} [onDropped] Tells the player.
 * @property {RequestName[]} [checkedByLaptop] Never dropped: the laptop tells if they are late.
 * @property {RequestName[]} [vibratesFor] The phone vibrates when one of these becomes allowed.
 * @property {(before: ?View, view: View) => void} [onView] Called with each new view.
 */

export {};
