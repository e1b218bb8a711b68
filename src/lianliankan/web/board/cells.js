/** @typedef {[row: number, col: number]} Cell */
/** @typedef {{id: number, kind: string, cell: Cell}} Tile */
/** @typedef {{rows: number, cols: number, walls: Cell[], tiles: Tile[]}} Position */
/** @typedef {{tiles: number[], path: Cell[], slides: {id: number, from: Cell, to: Cell}[]}} Step */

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
 * @param {Cell} a
 * @param {Cell} b
 */
export const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];

/**
 * The tiles after a step that the server worked out.
 * @param {Tile[]} tiles
 * @param {Step} step
 * @returns {Tile[]}
 */
export function afterStep(tiles, step) {
  const landings = new Map(step.slides.map(({ id, to }) => [id, to]));
  return tiles
    .filter(({ id }) => !step.tiles.includes(id))
    .map((tile) => ({ ...tile, cell: landings.get(tile.id) ?? tile.cell }));
}
