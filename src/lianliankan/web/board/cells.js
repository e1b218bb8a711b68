/** @import { Game, Tile } from "../backend/wire.js" */

/** @typedef {Tile["cell"]} Cell its row and column */
/** @typedef {Pick<Game, "rows" | "cols" | "walls" | "tiles">} Position */

/**
 * The name that a spreadsheet would give: [0, 0] is A1.
 * @param {Cell} cell
 */
export function cellName([row, col]) {
  let letters = "";
  for (let n = col + 1; n > 0; n = Math.floor((n - 1) / 26)) {
    letters = String.fromCharCode(65 + ((n - 1) % 26)) + letters;
  }
  return `${letters}${row + 1}`;
}

/**
 * The cells that a path joins.
 * @param {Cell[]} path
 */
export const endsOf = (path) => [path[0], path[path.length - 1]];

/**
 * @param {Cell} a
 * @param {Cell} b
 */
export const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];
