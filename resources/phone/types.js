// What the laptop sends: the fields of gamehub/session's scenes, with mappings as lists of pairs.

/**
 * @typedef {{name: string, look: number}} Person
 * @typedef {Person & {controller: "laptop" | "phone" | "computer"}} Guest
 * @typedef {Guest & {score: number, place: ?number, away: boolean, leaving: boolean}} Seat
 * @typedef {{seats: Guest[], title: ?string, least: number, most: number, may_start: boolean}} Lobby
 *
 * @typedef {object} View
 * @property {string} [you]
 * @property {{name: string, number: number}} [claim]
 * @property {string} [told]
 * @property {Person[]} [known]
 * @property {Lobby} [lobby]
 * @property {number} [match]
 * @property {boolean} [gentle]
 * @property {Scene} [scene]
 */

/**
 * @typedef {object} Options
 * @property {string} mode
 * @property {number} level
 * @property {number} timer
 * @property {boolean} show_hints
 * @property {string} variant
 * @property {?string} figure
 */

/**
 * @typedef {object} Scene
 * @property {string} phase
 * @property {string} game
 * @property {Options} options
 * @property {?string} reader
 * @property {number} deal
 * @property {string[]} may
 * @property {number} round
 * @property {?number} rounds
 * @property {Seat[]} seats
 * @property {string[]} waiting
 * @property {?{name: string, private: boolean}} hand_over
 * @property {string[]} [guests]
 * @property {string} [lead]
 * @property {boolean} [dropped]
 * @property {number} [missing]
 */

/**
 * @typedef {{word: string, explanation: string, letter: ?string, drawn: boolean}} Card
 * @typedef {Card & {cards: Card[], is_new: boolean}} Own
 * @typedef {{left: number, running: boolean}} Timer
 * @typedef {{letter: string, author: string, word: string, fooled: string[]}} Decoy
 *
 * @typedef {{may_step_out: string[], untimed: string[], peeks: string[]}} Notes
 * @typedef {Scene & {dealer: string, own: ?Own} & Notes} Subtexto
 * @typedef {Subtexto & {marks: number, timer: ?Timer}} Drawing
 * @typedef {Subtexto & {layout: {dealer: string, lettered: [string, string][]}}} LaidOut
 * @typedef {LaidOut & {entered: [string, string][]}} VotingOpenly
 * @typedef {LaidOut & {step: number, steps: number, paused: boolean, word?: string}} Step
 * @typedef {Step & {votes: [string, string][], exposed?: Decoy[]}} Revealing
 * @typedef {{points: [string, number][], reasons: [string, string][], wrong_votes: number}} Points
 * @typedef {Revealing & Points & {partner: string, letter: string, word: string}} Scored
 */

/**
 * @typedef {object} Move
 * @property {string} outcome
 * @property {string} by
 * @property {string} text
 * @property {number} count
 * @property {boolean} hanged
 *
 * @typedef {object} Board
 * @property {string} board
 * @property {("given" | "hidden" | "found" | "missing")[]} marks
 * @property {string} hint
 * @property {string} topic
 * @property {?string} moderator
 * @property {string} turn
 * @property {string[]} asked
 * @property {string[]} hits
 * @property {string[]} misses
 * @property {string[]} attempts
 * @property {string[]} hanged
 * @property {number} parts
 * @property {?number} points
 * @property {?Move} event
 * @property {?string} solver
 * @property {boolean} lost
 * @property {{letters: string, vowels: string}} alphabet
 *
 * @typedef {{word: string, hint: string}} Entry
 * @typedef {{typed: Entry, suggested: ?Entry}} Draft
 * @typedef {Scene & {moderator: string, draft: ?Draft, mixes_scripts: boolean}} Choosing
 * @typedef {{task: string, miss_costs: [number, number][], parts_until_hint: ?number}} Costs
 * @typedef {Scene & Costs & {board: Board, streak: ?{now: number, best: number}}} Playing
 */

/**
 * @typedef {Record<string, string | number>} Details
 * @typedef {{round: number, author: string, word: string, drawing: string}} Exhibit
 * @typedef {{text: string, details: [string, string | number][]}} Remark
 * @typedef {{word: string, missed: boolean, faults: number, story: Remark[]}} WordResult
 *
 * @typedef {object} Ending
 * @property {{winners: string[], tie_broken: boolean}} result
 * @property {Remark[]} awards
 * @property {Exhibit[]} gallery
 * @property {?number} favourite
 * @property {WordResult[]} report
 * @typedef {Scene & Ending} Finished
 */

/**
 * @typedef {{colour: string, points?: string, fill?: string}} Stroke
 * @typedef {Stroke | "undo" | "redo" | "clear"} Mark
 * @typedef {string | {one: string, other: string}} Template
 * @typedef {{refused: string, texts: Record<string, Template>, details: Details}} Refusal
 * @typedef {{type: string, [field: string]: unknown}} Request
 */

export {};
