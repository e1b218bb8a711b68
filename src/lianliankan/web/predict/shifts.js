/** The shifts. They are the page's twin of the engine's, and tests hold them to those. */

/** @import { Slide } from "../backend/wire.js" */
/** @import { Board, Cell } from "./links.js" */

/**
 * One slide of the whole board: the axis along which tiles move (0 is up and down), the axis that is halved, and the
 * direction of the first half and of the second.
 * @typedef {[along: number, halved: number, first: number, second: number]} Pass
 */

/** @type {Record<string, Pass[]>} */
// biome-ignore format: one shift a line
const PASSES = {
  none: [],
  down: [[0, 0, 1, 1]],
  up: [[0, 0, -1, -1]],
  left: [[1, 1, -1, -1]],
  right: [[1, 1, 1, 1]],
  "split-vertical": [[0, 0, -1, 1]],
  "split-horizontal": [[1, 1, -1, 1]],
  "gather-vertical": [[0, 0, 1, -1]],
  "gather-horizontal": [[1, 1, 1, -1]],
  "shear-vertical": [[0, 1, 1, -1]],
  "shear-horizontal": [[1, 0, -1, 1]],
  outward: [[1, 1, -1, 1], [0, 0, -1, 1]],
  inward: [[1, 1, 1, -1], [0, 0, 1, -1]],
};

/** In the order in which share codes number them. */
export const SHIFTS = Object.keys(PASSES);

/**
 * @param {Board} board from which a pair has just gone
 * @returns {Slide[]} in the reading order of the cells that they leave
 */
export function findSlides({ rows, cols, walls, tiles, rules }) {
  const size = [rows, cols];
  /** @param {number[]} cell */
  const index = ([row, col]) => row * cols + col;
  const slides = tiles.map(({ id, cell }) => ({ id, from: cell, to: /** @type {Cell} */ ([...cell]) }));
  const taken = new Set([...walls, ...slides.map(({ to }) => to)].map(index));
  for (const [along, halved, ...directions] of PASSES[rules.shift]) {
    /** @param {number[]} cell */
    const direction = (cell) => directions[Number(cell[halved] >= Math.floor(size[halved] / 2))];
    // Those nearest to where they are going move first.
    slides.sort((one, other) => direction(other.to) * other.to[along] - direction(one.to) * one.to[along]);
    for (const { to } of slides) {
      const [way, next] = [direction(to), [...to]];
      taken.delete(index(to));
      for (next[along] += way; next[along] >= 0 && next[along] < size[along]; next[along] += way) {
        if (taken.has(index(next)) || direction(next) !== way) break;
        to[along] = next[along];
      }
      taken.add(index(to));
    }
  }
  return slides.filter(({ from, to }) => index(from) !== index(to)).sort((a, b) => index(a.from) - index(b.from));
}
