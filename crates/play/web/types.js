// The shapes that the engine sends. The paper is the square 0..1000, with y downwards.

/**
 * @typedef {[number, number]} Point
 * @typedef {1 | 2} Player
 * @typedef {"normal" | "misere" | "brussels"} Rules
 * @typedef {"easy" | "medium" | "perfect"} Level
 * @typedef {"won" | "lost" | "unproved" | "casual"} Verdict
 * @typedef {{by?: "person" | "computer" | "opening" | "record" | null, unproved?: boolean}} Move
 * @typedef {{id: number, at: Point, lives: number, kind: "spot" | "tip" | "cross", move: number | null}} Spot
 * @typedef {{move: number | null, points: Point[]}} Line
 * @typedef {{spots: Spot[], lines: Line[]}} Picture
 * @typedef {{survivors: {spot: number, neighbours: number[]}[], pharisees: number[]}} Anatomy
 * @typedef {{name: number, spots: number[], live: boolean}} Boundary
 * @typedef {{ends: number[], way: number, enclosed: number[]}} Pick
 * @typedef {{pick: Pick, ways: number, enclosed: Boundary[], curve: Point[], verdict: Verdict}} Hint
 * @typedef {{number: number, written: string, readings: {notation: string, position: string}[]}} Ambiguity
 * @typedef {{position: string, value: number | null, label: Point, regions: Point[][][]}} Land
 * @typedef {{computer: Player | null, level: Level}} Seats
 */

/**
 * The parts of a saved game that the page reads.
 * @typedef {object} Save
 * @property {Rules} rules
 * @property {{spots?: number, position?: string}} start
 * @property {Seats & {names?: string | null}} players
 * @property {Move[]} moves
 * @property {unknown} drawing
 */

/**
 * @typedef {object} Played
 * @property {View} view
 * @property {Point[]} curve The new line, as it was first drawn.
 * @property {Picture[]} frames The relaxation that followed.
 * @property {unknown} unrelaxed The saved game's drawing before that.
 * @property {number | null} target The moves that should be on the board, if some are still to be drawn.
 * @property {unknown} [about] What the request found out besides.
 */

/**
 * Something on the board that is not one of the player's own games.
 * @typedef {{kind: "lesson", lesson: "rules" | "duel"}} Lesson
 * @typedef {{kind: "puzzle", number: number, puzzles: number, choices: number, opening: number}} Puzzle
 * @typedef {{kind: "why", mistake: number | null, first: number, puzzle: Puzzle | null}} Why
 * @typedef {Lesson | Puzzle | Why} Activity
 */

/**
 * @typedef {object} View
 * @property {Save} save
 * @property {string} link
 * @property {Rules} rules
 * @property {Picture} picture
 * @property {string[]} moves Every move, undone ones too.
 * @property {number} cursor How many moves are on the board.
 * @property {Player} to_move
 * @property {boolean} over
 * @property {Player | null} winner
 * @property {number | null} spots Null for a start from a position.
 * @property {string | null} position
 * @property {number} lives
 * @property {Anatomy | null} anatomy
 */

/**
 * @typedef {object} Report
 * @property {Player | null} winner Null if unknown.
 * @property {Land[]} lands
 * @property {{moves: number, winner: Player, certain: boolean}[]} lengths
 * @property {Hint | null} hint
 * @property {(boolean | null)[]} judgements Whether each move turned a win into a loss.
 */

export {};
