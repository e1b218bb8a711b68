/** One board with a pair for each way that the search can end. */

import { USUAL_RULES, WALL } from "../../editor/draft.js";

/** @import { Cell } from "../../board/cells.js" */
/** @import { Draft } from "../../editor/draft.js" */

const ROWS = [".2..33#", "5..4#.4", "..3...5", "....14.", "123.545"];

export const KINDS = ["1", "2", "3", "4", "5"];

/** @type {Draft} */
export const BOARD = {
  grid: ROWS.map((row) => [...row].map((mark) => (mark === "#" ? WALL : mark === "." ? null : mark))),
  rules: USUAL_RULES,
};

/** @typedef {{key: string, sketch: string, pair: [Cell, Cell]}} Example `sketch` is an icon of its path */

// biome-ignore format: a table
/** @type {Example[]} */
export const EXAMPLES = [
  { key: "learn.example.line", sketch: "M4 12h16", pair: [[0, 1], [4, 1]] },
  { key: "learn.example.corner", sketch: "M5 5v14h14", pair: [[0, 5], [2, 2]] },
  { key: "learn.example.walks", sketch: "M4 5h8v14h8", pair: [[2, 6], [4, 4]] },
  { key: "learn.example.ring", sketch: "M4 19V5h16v14M9.5 12h5v7h-5z", pair: [[1, 3], [4, 5]] },
  { key: "learn.example.none", sketch: "M3 12h6M13 8l8 8M21 8l-8 8", pair: [[0, 5], [4, 2]] },
];
