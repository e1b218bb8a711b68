import assert from "node:assert/strict";
import { test } from "node:test";
import { readChallenge } from "../../src/lianliankan/web/formats/challenge.js";
import { readCode } from "../../src/lianliankan/web/formats/share-code.js";
import { countOpenPairs, findPath } from "../../src/lianliankan/web/predict/links.js";
import { predictRefusal, predictStep } from "../../src/lianliankan/web/predict/moves.js";
import { CASES } from "./cases.js";

const pairs = CASES.moves.flatMap(({ board, pairs }) => pairs.map((pair) => ({ board, ...pair })));

test("a pair links as in the engine, with the same path and the same slides", () => {
  for (const { board, tiles, step } of pairs) assert.deepEqual([board, predictStep(board, tiles)], [board, step]);
});

test("the open pairs are as many as the engine finds", () => {
  for (const { board, open_pairs } of CASES.moves) assert.equal(countOpenPairs(board), open_pairs);
});

test("past two turns, a pair links exactly when the limit reaches the engine's fewest", () => {
  const refused = pairs.filter(({ step }) => !step);
  assert.ok(refused.filter(({ fewest_turns }) => fewest_turns > 3).length > 20);
  for (const { board, tiles, fewest_turns } of refused) {
    const [a, b] = tiles.map((id) => board.tiles[id]);
    assert.equal(predictRefusal(board, a, b).turns, fewest_turns);
    if (fewest_turns === null) continue;
    assert.equal(findPath(board, a.cell, b.cell, fewest_turns - 1), undefined);
    assert.equal(findPath(board, a.cell, b.cell, fewest_turns).length, fewest_turns + 2);
  }
});

test("a share code gives the engine's board, and a damaged one gives none", async () => {
  for (const { code, board } of CASES.codes) {
    assert.deepEqual(await readCode(code), board);
    await assert.rejects(readCode(code.slice(0, -2)));
    await assert.rejects(readCode(code.slice(0, 8) + (code[8] === "A" ? "B" : "A") + code.slice(9)));
  }
});

test("a challenge gives its name and its times, and a damaged one gives none", async () => {
  assert.ok(CASES.challenges.some(({ has_reshuffle }) => has_reshuffle));
  for (const { text, expected } of CASES.challenges) {
    assert.deepEqual(await readChallenge(text), expected);
    await assert.rejects(readChallenge(text.slice(0, -3)));
  }
});
