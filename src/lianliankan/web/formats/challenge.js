/** Reads a challenge link as far as the page needs it: the board, a name, and how fast its pairs went. */

import { afterStep, predictStep } from "../predict/moves.js";
import { checkedBytes, digitsOf, expect, readCode } from "./share-code.js";

/** @import { Cell } from "../predict/links.js" */

/** @typedef {{code: string, name: string, ms: number, curve: [ms: number, pairsLeft: number][]}} Challenge */

const TICK_MS = 100;
const LONGEST_NAME = 20;
const MOST_MOVES = 1000;
const MOST_CHARACTERS = 8000;

/** @type {(a: {cell: Cell}, b: {cell: Cell}) => number} */
const inReadingOrder = (a, b) => a.cell[0] - b.cell[0] || a.cell[1] - b.cell[1];

/**
 * Each move is written as a choice among the tiles that are left, so reading plays the game through.
 * @param {string} text
 * @returns {Promise<Challenge>}
 */
export async function readChallenge(text) {
  const [, head, code, body] = text.match(/^(1\.([\w-]+)\.)([\w-]+)/) ?? [];
  expect(head !== undefined && text.length <= MOST_CHARACTERS);
  const [board, digit] = [await readCode(code), digitsOf(checkedBytes(body, head))];
  /** @type {() => number} five bits at a time, with a sixth that says whether more follow */
  const count = () => {
    const part = digit(64);
    return part < 32 ? part : part - 32 + 32 * count();
  };
  const name = String.fromCodePoint(...Array.from({ length: digit(LONGEST_NAME + 1) }, count));
  const { rows, cols, walls } = board;
  const places = Array.from(
    { length: rows * cols },
    (_, at) => /** @type {Cell} */ ([Math.floor(at / cols), at % cols]),
  ).filter((cell) => !walls.some((wall) => `${wall}` === `${cell}`));

  /** @type {Challenge["curve"]} */
  const curve = [];
  let [{ tiles }, ms] = [board, 0];
  while (tiles.length > 0) {
    ms += count() * TICK_MS;
    const first = tiles[digit(tiles.length + 1)];
    if (first) {
      const partners = tiles.filter((tile) => tile.kind === first.kind && tile !== first);
      const step = predictStep({ ...board, tiles }, [first.id, partners[digit(partners.length)].id]);
      tiles = step ? afterStep(tiles, step).sort(inReadingOrder) : tiles;
      expect(step !== undefined);
    } else {
      // A reshuffle names the cells that it filled or emptied, but not where the kinds went.
      const flipped = new Set(Array.from({ length: Math.min(count(), places.length) }, () => digit(places.length)));
      const held = new Set(tiles.map(({ cell }) => `${cell}`));
      const cells = places.filter((cell, place) => held.has(`${cell}`) !== flipped.has(place));
      tiles = cells.map((cell, id) => ({ id, kind: "1", cell }));
    }
    expect(curve.push([ms, tiles.length / 2]) <= MOST_MOVES);
  }
  return { code, name, ms, curve };
}
