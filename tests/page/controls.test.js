import assert from "node:assert/strict";
import { test } from "node:test";
import { COMMANDS, commandFor } from "../../src/lianliankan/web/game/command-table.js";
import { pick } from "../../src/lianliankan/web/game/picker.js";
import { Stopwatch } from "../../src/lianliankan/web/screens/play/stopwatch.js";

test("picks select, change their mind, put down, pair and are refused", () => {
  const tiles = [..."ABAB"].concat("C", "C").map((kind, id) => ({ id, kind, cell: [0, id] }));
  const board = { rows: 1, cols: 6, walls: [], tiles, rules: { shift: "none", ring: false, turns: 2 } };
  const picks = [[undefined, 0], [0, 1], [1, 1], [4, 5], [0, 2], [9, 0], [0, 9]];
  assert.deepEqual(
    picks.map(([selected, id]) => pick(board, selected, id)?.type),
    ["selected", "selected", "released", "paired", "refused", "selected", undefined],
  );
});

test("a key means its letter, or on another alphabet the letter at its place", () => {
  const meant = (key, code, more) => commandFor({ key, code, ...more }, Object.keys(COMMANDS));
  assert.equal(meant("u", "KeyF"), "undo");
  assert.equal(meant("г", "KeyU"), "undo");
  assert.equal(meant("я", "KeyZ", { ctrlKey: true }), "undo");
  assert.equal(meant("Z", "KeyZ", { metaKey: true, shiftKey: true }), "redo");
  assert.equal(meant("s", "KeyS", { ctrlKey: true }), undefined);
  assert.equal(meant("h", "KeyH", { repeat: true }), undefined);
  assert.equal(meant("u", "KeyU", { repeat: true }), "undo");
  assert.equal(commandFor({ key: "u", code: "KeyU" }, ["zoom"]), undefined);
});

test("the stopwatch counts only while it runs, and not while the device sleeps", () => {
  let now = 500;
  const stopwatch = new Stopwatch(() => now);
  const after = (ms) => {
    now += ms;
    return stopwatch.read();
  };
  stopwatch.set(1000);
  assert.equal(after(200), 1000);
  stopwatch.run(true);
  assert.deepEqual([after(200), after(3_600_000)], [1200, 4200]);
  stopwatch.run(false);
  assert.equal(after(200), 4200);
});
