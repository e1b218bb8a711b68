/** The server's answers, as the page reads them. docs/http-api.md has the meaning of each field. */

/** @import { Cell, Step, Tile } from "../board/cells.js" */

/** @typedef {"classic" | "free" | "daily" | "custom"} Mode */
/** @typedef {"solvable" | "unsolvable" | "unknown"} Verdict */
/** @typedef {{tiles: number[], path: Cell[], safe: boolean, verdict: Verdict}} Hint */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {Mode} mode
 * @property {number} revision
 * @property {"playing" | "stuck" | "won" | "level_won" | "time_up" | "over"} status
 * @property {number} rows
 * @property {number} cols
 * @property {{shift: string, ring: boolean, turns: number}} rules
 * @property {Cell[]} walls
 * @property {string[]} kinds
 * @property {Tile[]} tiles
 * @property {number} total_tiles
 * @property {number} moves_played
 * @property {number} open_moves
 * @property {{elapsed_ms: number, running: boolean, limit_ms: number | null, left_ms: number | null}} clock
 * @property {number} score
 * @property {number} combo
 * @property {number} combo_ms
 * @property {{level: number, levels: number, lives: number, hints: number, reshuffles: number,
 *   next_shift: string | null} | null} classic
 * @property {string | null} difficulty
 * @property {string | null} shape
 * @property {string | null} date
 * @property {string | null} title
 * @property {string[]} notes
 * @property {Hint | null} hint
 * @property {string[]} can
 * @property {string[]} assists
 * @property {string[]} assisting
 */

/** @typedef {{type: "moved", points: number, combo: number, bonus_ms: number} & Step} Moved */
/**
 * @typedef {{type: "refused", tiles: number[], reason: string, route: Cell[] | null, turns: number | null,
 *   blockers: Cell[]}} Refused
 */
/**
 * @typedef {{type: "rewound", moves_back: number, certain: boolean,
 *   losing_move: {tiles: number[], path: Cell[]} | null}} Rewound
 */
/** @typedef {{type: "solution", moves_back: number, tiles: Tile[], steps: Step[]}} Solution */
/**
 * "opened" is the page's own: a game was put on the table.
 * @typedef {Moved | Refused | Rewound | Solution | ({type: "hint"} & Hint)
 *   | {type: "undone" | "restarted" | "reshuffled" | "level" | "clock" | "noted" | "opened"}} GameEvent
 */

/** @typedef {{revision: number, verdict: Verdict, reason: {cause: string, kinds: string[]} | null}} Outlook */

/**
 * @typedef {object} Choices
 * @property {string[]} difficulties
 * @property {{name: string, rows: number, cols: number, grid: string[]}[]} shapes
 * @property {[number, number]} min_size
 * @property {[number, number]} max_size
 * @property {[number, number]} default_size
 * @property {{level: number, shift: string}[]} levels
 */

/**
 * @typedef {{id: string, mode: Mode, rows: number, cols: number, tiles_left: number, score: number,
 *   level: number | null, title: string | null}} Summary
 */

/**
 * @typedef {{game_id: string, score: number, elapsed_ms: number, level: number | null, assisted: boolean, won: boolean,
 *   difficulty: string | null, shift: string, shape: string | null, date: string | null, finished: string}} Score
 */

/**
 * @typedef {object} Records
 * @property {{current: number, best: number, today_won: boolean}} streak
 * @property {{mode: Mode, played: number, won: number, pairs: number, elapsed_ms: number}[]} statistics
 * @property {{mode: Mode, size: string, scores: Score[]}[]} tables
 */

export {};
