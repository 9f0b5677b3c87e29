// Generated from the Python types. Do not edit: run `python packaging/page_types.py`.

/**
 * @typedef {{
 *   ticket: string,
 *   code: string,
 *   action: "ink" | "send" | "view",
 *   about: string,
 * }} RequestHead
 */

/**
 * @typedef {{
 *   to: string,
 *   ticket: string,
 *   status: number,
 *   tag: string,
 *   now: number,
 * }} AnswerHead
 */

/**
 * @typedef {{
 *   name: string,
 *   number: number,
 *   mates: Array<string>,
 * }} ClaimView
 */

/**
 * @typedef {{
 *   name: string,
 *   look: number,
 * }} Person
 */

/**
 * @typedef {{
 *   request: string,
 *   refused: boolean,
 * }} AskedView
 */

/**
 * @typedef {"laptop" | "phone" | "computer"} Controller
 */

/**
 * @typedef {{
 *   name: string,
 *   look: number,
 *   controller: Controller,
 * }} LobbySeat
 */

/**
 * @typedef {{
 *   seats: Array<LobbySeat>,
 *   game: string | null,
 *   all_at_once: boolean,
 *   least: number | null,
 *   most: number | null,
 *   may_start: boolean,
 *   taken: Array<number>,
 *   title: string,
 * }} LobbyView
 */

/**
 * @typedef {{
 *   kind: string,
 *   details: Record<string, string | number>,
 * }} AwardView
 */

/**
 * @typedef {{
 *   place: number | null,
 *   points: number,
 *   champions: Array<Person>,
 *   award: AwardView | null,
 *   coming: string,
 *   double: boolean,
 * }} EveningView
 */

/**
 * @typedef {{
 *   you?: string,
 *   look?: number,
 *   mates?: Array<string>,
 *   watching?: boolean,
 *   claim?: ClaimView,
 *   told?: string,
 *   shut?: string,
 *   known?: Array<Person>,
 *   host?: string,
 *   asks?: Array<string>,
 *   asked?: AskedView,
 *   may_rename?: boolean,
 *   may_sit?: boolean,
 *   has_album?: boolean,
 *   lobby?: LobbyView,
 *   evening?: EveningView,
 *   match?: number,
 *   gentle?: boolean,
 *   scene?: Scene,
 * }} View
 */

/**
 * @typedef {{
 *   author: string,
 *   word: string,
 *   drawing: string,
 * }} OwnPicture
 */

/**
 * @typedef {{
 *   pictures: Array<OwnPicture>,
 * }} Album
 */

/**
 * @typedef {{
 *   one: string,
 *   other: string,
 * }} Plural
 */

/**
 * @typedef {{
 *   refused: string,
 *   texts: Record<string, string | Plural>,
 *   details: Record<string, string | number>,
 * }} Refused
 */

/**
 * @typedef {{
 *   colour: string,
 *   fill?: string,
 *   points?: string,
 * }} Stroke
 */

/**
 * @typedef {{
 *   strokes: Array<Stroke>,
 * }} FetchedDrawing
 */

/**
 * @typedef {{
 *   name: string,
 *   members: Array<string>,
 * }} Team
 */

/**
 * @typedef {{
 *   rounds: number | null,
 *   teams: Array<Team>,
 * }} GameOptions
 */

/**
 * @typedef {{
 *   name: string,
 *   look: number,
 * }} Member
 */

/**
 * @typedef {{
 *   name: string,
 *   look: number,
 *   controller: Controller,
 *   score: number,
 *   place: number | null,
 *   away: boolean,
 *   level: number,
 *   leaving: boolean,
 *   out_of_reach: boolean,
 *   members: Array<Member>,
 * }} Seat
 */

/**
 * @typedef {"type" | "draw" | "read" | "vote" | "peek" | "guess"} Task
 */

/**
 * @typedef {{
 *   name: string,
 *   task: Task,
 *   others: Array<string>,
 *   lifted: boolean,
 *   private: boolean,
 * }} HandOver
 */

/**
 * @typedef {{
 *   number: number,
 *   move: string,
 *   about: string | null,
 *   asked_by: string | null,
 * }} Notice
 */

/**
 * @typedef {{
 *   phase: "Scene" | "AhorcadoScene" | "BoardScene" | "Guessing" | "GuessingTogether" | "RoundOver" | "WordShown" | "RulingOnVowel" | "ChoosingSecret" | "BetweenRounds" | "Finished" | "FinishedTogether" | "FinishedWithGallery" | "FinishedWithStars" | "FinishedWithReport" | "SubtextoScene" | "Drawing" | "DrawingOnPaper" | "Gathering" | "LaidOut" | "AllVoted" | "Looking" | "PickingWord" | "Revealing" | "AfterWord" | "RevealingDecoy" | "RevealingDrawing" | "RevealingFinalists" | "RevealingPair" | "RevealingPoints" | "RevealingVotes" | "RevealingWord" | "Voting" | "VotingOpenly" | "ReadingWords" | "TooFewPlayers",
 *   game: string,
 *   options: GameOptions,
 *   reader: string | null,
 *   deal: number,
 *   may: Array<string>,
 *   round: number,
 *   rounds: number | null,
 *   rounds_seen: number,
 *   seats: Array<Seat>,
 *   waiting: Array<string>,
 *   hand_over: HandOver | null,
 *   guest_expected: boolean,
 *   guests: Array<string>,
 *   rounds_to_come: boolean,
 *   notice: Notice | null,
 *   up: string | null,
 * }} Scene
 */

/**
 * @typedef {"classic" | "no-vowels" | "betting" | "group"} Variant
 */

/**
 * @typedef {"player" | "app"} Moderator
 */

/**
 * @typedef {"at-once" | "on-request" | "after-misses"} HintRule
 */

/**
 * @typedef {"gallows" | "balloons"} Figure
 */

/**
 * @typedef {{
 *   name: string,
 *   level: number,
 * }} Computer
 */

/**
 * @typedef {{
 *   rounds: number | null,
 *   teams: Array<Team>,
 *   variant: Variant,
 *   moderator: Moderator,
 *   hint_rule: HintRule,
 *   figure: Figure | null,
 *   whole_list: boolean,
 *   computers: Array<Computer>,
 *   together: boolean,
 *   bonus: boolean,
 *   seconds: number | null,
 * }} AhorcadoOptions
 */

/**
 * @typedef {Scene & {
 *   phase: "AhorcadoScene" | "BoardScene" | "Guessing" | "GuessingTogether" | "RoundOver" | "WordShown" | "RulingOnVowel" | "ChoosingSecret",
 *   options: AhorcadoOptions,
 * }} AhorcadoScene
 */

/**
 * @typedef {"given" | "hidden" | "found" | "missing"} CellState
 */

/**
 * @typedef {"hit" | "miss" | "vowel" | "penalty" | "pardon" | "wrong" | "solved" | "pass" | "skipped" | "miss-pardoned"} Outcome
 */

/**
 * @typedef {{
 *   outcome: Outcome,
 *   by: string,
 *   text: string,
 *   count: number,
 *   stake: number,
 *   fine: number,
 *   hanged: boolean,
 * }} LastMove
 */

/**
 * @typedef {"latin" | "greek" | "cyrillic"} Script
 */

/**
 * @typedef {{
 *   name: string,
 *   letters: string,
 *   vowels: string,
 *   script: Script,
 *   written: string,
 *   aliases: Record<string, string>,
 *   sign: string,
 * }} Alphabet
 */

/**
 * @typedef {{
 *   board: string,
 *   marks: Array<CellState>,
 *   hint: string,
 *   moderator: string | null,
 *   turn: string,
 *   asked: Array<string>,
 *   hits: Array<string>,
 *   misses: Array<string>,
 *   attempts: Array<string>,
 *   parts: number,
 *   points: number | null,
 *   hanged: Array<string>,
 *   event: LastMove | null,
 *   awaits_ruling: boolean,
 *   may_solve: boolean,
 *   may_pass: boolean,
 *   solver: string | null,
 *   lost: boolean,
 *   alphabet: Alphabet,
 *   topic: string,
 *   before: string,
 *   after: string,
 *   list_topic: string,
 *   entry: string,
 *   hint_waits: boolean,
 *   pardoned: Array<string>,
 *   costly_vowels: Array<string>,
 *   hanged_for: Array<Outcome>,
 * }} RoundView
 */

/**
 * @typedef {{
 *   now: number,
 *   best: number,
 * }} Streak
 */

/**
 * @typedef {{
 *   goal: number,
 *   best: number | null,
 *   solved: Array<boolean>,
 * }} Challenge
 */

/**
 * @typedef {AhorcadoScene & {
 *   phase: "BoardScene" | "Guessing" | "GuessingTogether" | "RoundOver" | "WordShown" | "RulingOnVowel",
 *   board: RoundView,
 *   streak: Streak | null,
 *   challenge: Challenge | null,
 *   chips_won: number | null,
 *   miss_costs: Record<string, number>,
 *   parts_until_hint: number | null,
 *   task: string,
 * }} BoardScene
 */

/**
 * @typedef {BoardScene & {
 *   phase: "Guessing" | "GuessingTogether",
 * }} Guessing
 */

/**
 * @typedef {{
 *   seconds: number,
 *   ends_at: number | null,
 *   stands_at: number,
 * }} WordTime
 */

/**
 * @typedef {{
 *   found: number,
 *   parts: number,
 *   closed: boolean,
 *   solved: boolean,
 * }} Progress
 */

/**
 * @typedef {Guessing & {
 *   phase: "GuessingTogether",
 *   time: WordTime | null,
 *   paused: boolean,
 *   closing: boolean,
 *   time_is_up: boolean,
 *   have_a_board: boolean,
 *   worth: number | null,
 *   progress: Record<string, Progress>,
 *   solvers: Array<string>,
 * }} GuessingTogether
 */

/**
 * @typedef {BoardScene & {
 *   phase: "RoundOver" | "WordShown",
 *   lead: string,
 * }} RoundOver
 */

/**
 * @typedef {RoundOver & {
 *   phase: "WordShown",
 *   have_a_board: boolean,
 *   guessers: number,
 *   solved: number,
 *   gains: Record<string, number>,
 * }} WordShown
 */

/**
 * @typedef {BoardScene & {
 *   phase: "RulingOnVowel",
 * }} RulingOnVowel
 */

/**
 * @typedef {{
 *   secret: string,
 *   before: string,
 *   after: string,
 *   accept: Array<string>,
 * }} Puzzle
 */

/**
 * @typedef {{
 *   word: string,
 *   hint: string,
 *   topic: string,
 *   correction: Puzzle | null,
 * }} Entry
 */

/**
 * @typedef {{
 *   typed: Entry,
 *   suggested: Entry | null,
 * }} SecretDraft
 */

/**
 * @typedef {AhorcadoScene & {
 *   phase: "ChoosingSecret",
 *   moderator: string,
 *   draft: SecretDraft | null,
 *   language: string,
 *   mixes_scripts: boolean,
 * }} ChoosingSecret
 */

/**
 * @typedef {Scene & {
 *   phase: "BetweenRounds",
 *   lead: string,
 *   dropped: boolean,
 * }} BetweenRounds
 */

/**
 * @typedef {{
 *   ranking: Array<string>,
 *   scores: Record<string, number>,
 *   winners: Array<string>,
 *   steps: Record<string, number>,
 *   tie_broken: boolean,
 *   drawn_at: number | null,
 * }} Result
 */

/**
 * @typedef {{
 *   text: string,
 *   details: Record<string, string | number>,
 * }} Remark
 */

/**
 * @typedef {Scene & {
 *   phase: "Finished" | "FinishedTogether" | "FinishedWithGallery" | "FinishedWithStars" | "FinishedWithReport",
 *   result: Result,
 *   awards: Array<Remark>,
 * }} Finished
 */

/**
 * @typedef {{
 *   entry: string,
 *   hint: string,
 *   tried: boolean,
 * }} ToPractise
 */

/**
 * @typedef {Finished & {
 *   phase: "FinishedTogether",
 *   options: AhorcadoOptions,
 *   have_played: boolean,
 *   to_practise: Array<ToPractise>,
 *   is_private: boolean,
 * }} FinishedTogether
 */

/**
 * @typedef {{
 *   round: number,
 *   author: string,
 *   word: string,
 *   drawing: string,
 *   votes: number,
 * }} Exhibit
 */

/**
 * @typedef {Finished & {
 *   phase: "FinishedWithGallery" | "FinishedWithStars",
 *   gallery: Array<Exhibit>,
 *   favourite: number | null,
 * }} FinishedWithGallery
 */

/**
 * @typedef {{
 *   points: number,
 *   most: number,
 *   goals: Array<number>,
 *   stars: number,
 * }} Tally
 */

/**
 * @typedef {FinishedWithGallery & {
 *   phase: "FinishedWithStars",
 *   tally: Tally,
 *   best: number | null,
 *   robot_looks: Record<string, number>,
 *   is_record: boolean,
 * }} FinishedWithStars
 */

/**
 * @typedef {{
 *   word: string,
 *   hint: string,
 *   solver: string | null,
 *   misses: Array<string>,
 *   attempts: Array<string>,
 *   hanged: Array<string>,
 *   vowels: Array<string>,
 *   faults: number,
 *   missed: boolean,
 *   story: Array<Remark>,
 * }} WordResult
 */

/**
 * @typedef {Finished & {
 *   phase: "FinishedWithReport",
 *   options: AhorcadoOptions,
 *   report: Array<WordResult>,
 *   goal: number | null,
 *   best: number | null,
 *   chips: Record<string, number>,
 * }} FinishedWithReport
 */

/**
 * @typedef {"screen" | "open-vote" | "paper"} Mode
 */

/**
 * @typedef {{
 *   rounds: number | null,
 *   teams: Array<Team>,
 *   level: number,
 *   mode: Mode,
 *   timer: number,
 *   any_size: boolean,
 *   show_hints: boolean,
 * }} SubtextoOptions
 */

/**
 * @typedef {{
 *   word: string,
 *   explanation: string,
 *   letter: string | null,
 *   drawn: boolean,
 * }} Card
 */

/**
 * @typedef {"clock" | "table"} CutShort
 */

/**
 * @typedef {{
 *   word: string,
 *   letter: string | null,
 *   explanation: string,
 *   cards: Array<Card>,
 *   is_new: boolean,
 *   cut_short: CutShort | null,
 *   taken_back: number,
 * }} Own
 */

/**
 * @typedef {{
 *   looks: Record<string, number>,
 *   why: Record<string, string>,
 *   picked: string,
 *   tally: Tally | null,
 * }} RobotsPart
 */

/**
 * @typedef {Scene & {
 *   phase: "SubtextoScene" | "Drawing" | "DrawingOnPaper" | "Gathering" | "LaidOut" | "AllVoted" | "Looking" | "PickingWord" | "Revealing" | "AfterWord" | "RevealingDecoy" | "RevealingDrawing" | "RevealingFinalists" | "RevealingPair" | "RevealingPoints" | "RevealingVotes" | "RevealingWord" | "Voting" | "VotingOpenly" | "ReadingWords",
 *   options: SubtextoOptions,
 *   dealer: string,
 *   own: Own | null,
 *   peeks: Array<string>,
 *   votes_changed: Array<string>,
 *   askers: Array<string>,
 *   may_step_out: Array<string>,
 *   absent: Array<string>,
 *   untimed: Array<string>,
 *   robots: RobotsPart | null,
 * }} SubtextoScene
 */

/**
 * @typedef {{
 *   left: number,
 *   running: boolean,
 * }} Timer
 */

/**
 * @typedef {SubtextoScene & {
 *   phase: "Drawing",
 *   marks: number,
 *   timer: Timer | null,
 *   laptop_timer: Timer | null,
 * }} Drawing
 */

/**
 * @typedef {SubtextoScene & {
 *   phase: "DrawingOnPaper",
 *   timer: Timer | null,
 * }} DrawingOnPaper
 */

/**
 * @typedef {SubtextoScene & {
 *   phase: "Gathering",
 * }} Gathering
 */

/**
 * @typedef {{
 *   dealer: string,
 *   lettered: Record<string, string>,
 * }} Layout
 */

/**
 * @typedef {SubtextoScene & {
 *   phase: "LaidOut" | "AllVoted" | "Looking" | "PickingWord" | "Revealing" | "AfterWord" | "RevealingDecoy" | "RevealingDrawing" | "RevealingFinalists" | "RevealingPair" | "RevealingPoints" | "RevealingVotes" | "RevealingWord" | "Voting" | "VotingOpenly",
 *   layout: Layout,
 * }} LaidOut
 */

/**
 * @typedef {LaidOut & {
 *   phase: "AllVoted",
 *   voted: Array<string>,
 * }} AllVoted
 */

/**
 * @typedef {LaidOut & {
 *   phase: "Looking",
 * }} Looking
 */

/**
 * @typedef {LaidOut & {
 *   phase: "PickingWord",
 *   letter: string,
 *   choices: Array<string>,
 * }} PickingWord
 */

/**
 * @typedef {LaidOut & {
 *   phase: "Revealing" | "AfterWord" | "RevealingDecoy" | "RevealingDrawing" | "RevealingFinalists" | "RevealingPair" | "RevealingPoints" | "RevealingVotes" | "RevealingWord",
 *   step: number,
 *   steps: number,
 *   seconds: number,
 *   paused: boolean,
 *   votes: Record<string, string>,
 * }} Revealing
 */

/**
 * @typedef {{
 *   letter: string,
 *   author: string,
 *   word: string,
 *   fooled: Array<string>,
 * }} Decoy
 */

/**
 * @typedef {Revealing & {
 *   phase: "AfterWord" | "RevealingDecoy" | "RevealingDrawing" | "RevealingFinalists" | "RevealingPair" | "RevealingPoints",
 *   word: string,
 *   exposed: Array<Decoy>,
 * }} AfterWord
 */

/**
 * @typedef {AfterWord & {
 *   phase: "RevealingDecoy",
 * }} RevealingDecoy
 */

/**
 * @typedef {AfterWord & {
 *   phase: "RevealingDrawing",
 *   letter: string,
 * }} RevealingDrawing
 */

/**
 * @typedef {AfterWord & {
 *   phase: "RevealingFinalists",
 *   letters: Array<string>,
 * }} RevealingFinalists
 */

/**
 * @typedef {AfterWord & {
 *   phase: "RevealingPair",
 *   partner: string,
 *   letter: string,
 *   found: boolean,
 *   right: Array<string>,
 * }} RevealingPair
 */

/**
 * @typedef {"pair" | "right" | "alone" | "wrong" | "left" | "absent"} Reason
 */

/**
 * @typedef {AfterWord & {
 *   phase: "RevealingPoints",
 *   partner: string,
 *   letter: string,
 *   points: Record<string, number>,
 *   reasons: Record<string, Reason>,
 *   led_before: Array<string>,
 *   wrong_votes: number,
 * }} RevealingPoints
 */

/**
 * @typedef {Revealing & {
 *   phase: "RevealingVotes",
 * }} RevealingVotes
 */

/**
 * @typedef {Revealing & {
 *   phase: "RevealingWord",
 *   word: string,
 * }} RevealingWord
 */

/**
 * @typedef {LaidOut & {
 *   phase: "Voting",
 *   voted: Array<string>,
 * }} Voting
 */

/**
 * @typedef {LaidOut & {
 *   phase: "VotingOpenly",
 *   entered: Record<string, string>,
 * }} VotingOpenly
 */

/**
 * @typedef {SubtextoScene & {
 *   phase: "ReadingWords",
 * }} ReadingWords
 */

/**
 * @typedef {Scene & {
 *   phase: "TooFewPlayers",
 *   missing: number,
 *   least: number,
 * }} TooFewPlayers
 */

/**
 * @typedef {{
 *   Scene: Scene,
 *   AhorcadoScene: AhorcadoScene,
 *   BoardScene: BoardScene,
 *   Guessing: Guessing,
 *   GuessingTogether: GuessingTogether,
 *   RoundOver: RoundOver,
 *   WordShown: WordShown,
 *   RulingOnVowel: RulingOnVowel,
 *   ChoosingSecret: ChoosingSecret,
 *   BetweenRounds: BetweenRounds,
 *   Finished: Finished,
 *   FinishedTogether: FinishedTogether,
 *   FinishedWithGallery: FinishedWithGallery,
 *   FinishedWithStars: FinishedWithStars,
 *   FinishedWithReport: FinishedWithReport,
 *   SubtextoScene: SubtextoScene,
 *   Drawing: Drawing,
 *   DrawingOnPaper: DrawingOnPaper,
 *   Gathering: Gathering,
 *   LaidOut: LaidOut,
 *   AllVoted: AllVoted,
 *   Looking: Looking,
 *   PickingWord: PickingWord,
 *   Revealing: Revealing,
 *   AfterWord: AfterWord,
 *   RevealingDecoy: RevealingDecoy,
 *   RevealingDrawing: RevealingDrawing,
 *   RevealingFinalists: RevealingFinalists,
 *   RevealingPair: RevealingPair,
 *   RevealingPoints: RevealingPoints,
 *   RevealingVotes: RevealingVotes,
 *   RevealingWord: RevealingWord,
 *   Voting: Voting,
 *   VotingOpenly: VotingOpenly,
 *   ReadingWords: ReadingWords,
 *   TooFewPlayers: TooFewPlayers,
 * }} ScenesByPhase
 */

/**
 * @typedef {{
 *   type: "AnnulRound",
 * }} AnnulRound
 */

/**
 * @typedef {{
 *   type: "AskHint",
 * }} AskHint
 */

/**
 * @typedef {{
 *   type: "AskLetter",
 *   letter: string,
 *   stake?: number | null,
 * }} AskLetter
 */

/**
 * @typedef {{
 *   type: "AskNewWord",
 *   word?: string,
 * }} AskNewWord
 */

/**
 * @typedef {{
 *   type: "ChangeOptions",
 *   level?: number | null,
 *   mode?: Mode | null,
 *   timer?: number | null,
 * }} ChangeOptions
 */

/**
 * @typedef {{
 *   type: "ConfirmVotes",
 * }} ConfirmVotes
 */

/**
 * @typedef {{
 *   type: "CorrectVote",
 *   voter: string,
 *   letter: string,
 * }} CorrectVote
 */

/**
 * @typedef {{
 *   type: "DropCurtain",
 * }} DropCurtain
 */

/**
 * @typedef {{
 *   type: "DropGuest",
 * }} DropGuest
 */

/**
 * @typedef {{
 *   type: "EndPeek",
 * }} EndPeek
 */

/**
 * @typedef {{
 *   type: "EndReveal",
 * }} EndReveal
 */

/**
 * @typedef {{
 *   type: "EndWord",
 * }} EndWord
 */

/**
 * @typedef {{
 *   type: "EnterVote",
 *   voter: string,
 *   letter: string,
 * }} EnterVote
 */

/**
 * @typedef {{
 *   type: "ExpectGuest",
 * }} ExpectGuest
 */

/**
 * @typedef {{
 *   type: "FinishMatch",
 * }} FinishMatch
 */

/**
 * @typedef {{
 *   type: "Gather",
 * }} Gather
 */

/**
 * @typedef {{
 *   type: "GoFirst",
 * }} GoFirst
 */

/**
 * @typedef {{
 *   type: "GoOnWithout",
 *   names: Array<string>,
 * }} GoOnWithout
 */

/**
 * @typedef {{
 *   type: "HandBack",
 * }} HandBack
 */

/**
 * @typedef {{
 *   type: "HandIn",
 *   word?: string,
 *   last_call?: boolean,
 * }} HandIn
 */

/**
 * @typedef {{
 *   type: "HoldTimer",
 *   held?: boolean,
 * }} HoldTimer
 */

/**
 * @typedef {{
 *   type: "JoinTeamLater",
 *   name: string,
 * }} JoinTeamLater
 */

/**
 * @typedef {{
 *   type: "KeepSecret",
 *   text: string,
 *   hint?: string,
 * }} KeepSecret
 */

/**
 * @typedef {{
 *   type: "LeaveAfterRound",
 *   name: string,
 * }} LeaveAfterRound
 */

/**
 * @typedef {{
 *   type: "LeaveTable",
 *   name: string,
 * }} LeaveTable
 */

/**
 * @typedef {{
 *   type: "LiftCurtain",
 * }} LiftCurtain
 */

/**
 * @typedef {{
 *   type: "Mark",
 *   number: number,
 *   step: unknown,
 *   word?: string,
 * }} Mark
 */

/**
 * @typedef {{
 *   type: "MoveSeat",
 *   name: string,
 *   controller: Controller,
 * }} MoveSeat
 */

/**
 * @typedef {{
 *   type: "NextRound",
 * }} NextRound
 */

/**
 * @typedef {{
 *   type: "OpenVoting",
 * }} OpenVoting
 */

/**
 * @typedef {{
 *   type: "PardonMiss",
 *   letter: string,
 * }} PardonMiss
 */

/**
 * @typedef {{
 *   type: "PassTurn",
 * }} PassTurn
 */

/**
 * @typedef {{
 *   type: "PauseReveal",
 * }} PauseReveal
 */

/**
 * @typedef {{
 *   type: "PauseTimer",
 * }} PauseTimer
 */

/**
 * @typedef {{
 *   type: "PauseWord",
 *   paused: boolean,
 * }} PauseWord
 */

/**
 * @typedef {{
 *   type: "PeekAtWord",
 * }} PeekAtWord
 */

/**
 * @typedef {{
 *   type: "PickFavourite",
 *   exhibit: number,
 * }} PickFavourite
 */

/**
 * @typedef {{
 *   type: "PickWord",
 *   word: string,
 * }} PickWord
 */

/**
 * @typedef {{
 *   type: "PlayHere",
 *   name: string,
 * }} PlayHere
 */

/**
 * @typedef {{
 *   type: "PlayMissedWords",
 * }} PlayMissedWords
 */

/**
 * @typedef {{
 *   type: "PlayWithThree",
 * }} PlayWithThree
 */

/**
 * @typedef {{
 *   type: "QueueGuest",
 *   name: string,
 *   controller?: Controller,
 * }} QueueGuest
 */

/**
 * @typedef {{
 *   type: "Rematch",
 * }} Rematch
 */

/**
 * @typedef {{
 *   type: "ResumeReveal",
 * }} ResumeReveal
 */

/**
 * @typedef {{
 *   type: "RuleOnVowel",
 *   letter: string,
 *   part: boolean,
 * }} RuleOnVowel
 */

/**
 * @typedef {{
 *   type: "SeatGuest",
 *   name: string,
 *   after?: string | null,
 * }} SeatGuest
 */

/**
 * @typedef {{
 *   type: "SetSecret",
 *   text: string,
 *   hint?: string,
 *   anyway?: boolean,
 *   topic?: string,
 *   check_spelling?: boolean,
 * }} SetSecret
 */

/**
 * @typedef {{
 *   type: "SetTimed",
 *   name: string,
 *   timed: boolean,
 * }} SetTimed
 */

/**
 * @typedef {{
 *   type: "ShowPodium",
 * }} ShowPodium
 */

/**
 * @typedef {{
 *   type: "ShowStep",
 *   step: number,
 * }} ShowStep
 */

/**
 * @typedef {{
 *   type: "SolveWord",
 *   text: string,
 *   anyway?: boolean,
 * }} SolveWord
 */

/**
 * @typedef {{
 *   type: "StartTimer",
 * }} StartTimer
 */

/**
 * @typedef {{
 *   type: "StayAfterAll",
 *   name: string,
 * }} StayAfterAll
 */

/**
 * @typedef {{
 *   type: "StepOut",
 *   name: string,
 * }} StepOut
 */

/**
 * @typedef {{
 *   type: "SuggestSecret",
 * }} SuggestSecret
 */

/**
 * @typedef {{
 *   type: "TakeBackDrawing",
 * }} TakeBackDrawing
 */

/**
 * @typedef {{
 *   type: "TurnTimerOff",
 * }} TurnTimerOff
 */

/**
 * @typedef {{
 *   type: "UnqueueGuest",
 *   name: string,
 * }} UnqueueGuest
 */

/**
 * @typedef {{
 *   type: "VoidRound",
 * }} VoidRound
 */

/**
 * @typedef {{
 *   type: "Vote",
 *   letter: string,
 * }} Vote
 */

/**
 * @typedef {{
 *   type: "WithdrawRuling",
 * }} WithdrawRuling
 */

/**
 * @typedef {{
 *   type: "WithdrawVote",
 * }} WithdrawVote
 */

/**
 * @typedef {AnnulRound
 *   | AskHint
 *   | AskLetter
 *   | AskNewWord
 *   | ChangeOptions
 *   | ConfirmVotes
 *   | CorrectVote
 *   | DropCurtain
 *   | DropGuest
 *   | EndPeek
 *   | EndReveal
 *   | EndWord
 *   | EnterVote
 *   | ExpectGuest
 *   | FinishMatch
 *   | Gather
 *   | GoFirst
 *   | GoOnWithout
 *   | HandBack
 *   | HandIn
 *   | HoldTimer
 *   | JoinTeamLater
 *   | KeepSecret
 *   | LeaveAfterRound
 *   | LeaveTable
 *   | LiftCurtain
 *   | Mark
 *   | MoveSeat
 *   | NextRound
 *   | OpenVoting
 *   | PardonMiss
 *   | PassTurn
 *   | PauseReveal
 *   | PauseTimer
 *   | PauseWord
 *   | PeekAtWord
 *   | PickFavourite
 *   | PickWord
 *   | PlayHere
 *   | PlayMissedWords
 *   | PlayWithThree
 *   | QueueGuest
 *   | Rematch
 *   | ResumeReveal
 *   | RuleOnVowel
 *   | SeatGuest
 *   | SetSecret
 *   | SetTimed
 *   | ShowPodium
 *   | ShowStep
 *   | SolveWord
 *   | StartTimer
 *   | StayAfterAll
 *   | StepOut
 *   | SuggestSecret
 *   | TakeBackDrawing
 *   | TurnTimerOff
 *   | UnqueueGuest
 *   | VoidRound
 *   | Vote
 *   | WithdrawRuling
 *   | WithdrawVote} Request
 */

/**
 * @typedef {Request["type"]} RequestName
 */

/**
 * @typedef {{
 *   type: "Join",
 *   name: string,
 *   sure?: boolean,
 * }} Join
 */

/**
 * @typedef {{
 *   type: "Withdraw",
 * }} Withdraw
 */

/**
 * @typedef {{
 *   type: "GiveUpName",
 * }} GiveUpName
 */

/**
 * @typedef {{
 *   type: "PickLook",
 *   look: number,
 * }} PickLook
 */

/**
 * @typedef {{
 *   type: "Watch",
 *   watching: boolean,
 * }} Watch
 */

/**
 * @typedef {{
 *   type: "OpenAlbum",
 * }} OpenAlbum
 */

/**
 * @typedef {{
 *   type: "Start",
 * }} Start
 */

/**
 * @typedef {{
 *   type: "Share",
 *   mates: Array<string>,
 * }} Share
 */

/**
 * @typedef {{
 *   type: "Ask",
 *   id: string,
 *   match: number,
 *   deal: number,
 *   request: Request,
 * }} Ask
 */

/**
 * @typedef {Join | Withdraw | GiveUpName | PickLook | Watch | OpenAlbum | Start | Share | Ask} Message
 */

export {};
