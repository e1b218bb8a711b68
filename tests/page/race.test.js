import assert from "node:assert/strict";
import { test } from "node:test";
import { ItemSlots } from "../../src/lianliankan/web/screens/race/item-slots.js";
import { Room } from "../../src/lianliankan/web/screens/race/room.js";

/** One row, whose tiles have the ids 0, 1, 2 and so on unless others are given. */
const row = (kinds, ids = []) => [...kinds].map((kind, col) => ({ id: ids[col] ?? col, kind, cell: [0, col] }));
const move = (...tiles) => ({ type: "move", round: 1, tiles });
const shown = (room, ...unanswered) =>
  room
    .predict(unanswered)
    .tiles.map(({ kind, cell }) => kind + cell[1])
    .join(" ");
const about = (player, facts, places = []) => ({ racer: { player, ...facts }, places });

function racing(kinds, { player = 1, clock = { now: 0 } } = {}) {
  const room = new Room(() => clock.now);
  const racers = [1, 2, 3].map((id) => ({ player: id, place: 1, pairs_left: kinds.length / 2, tiles: row(kinds) }));
  const rules = { shift: "left", ring: false, turns: 2 };
  room.apply({ type: "welcome", player, arrival: "new" });
  room.apply({ type: "room", phase: "countdown", starts_in_ms: 3000, members: [] });
  room.apply({ type: "race", round: 1, rows: 1, cols: kinds.length, walls: [], rules, elapsed_ms: 0, racers });
  return room;
}

test("moves on their way show at once, and their confirmation changes nothing", () => {
  const room = racing("ABBACC");
  const moves = [move(1, 2), move(0, 3)];
  assert.equal(shown(room, moves[0]), "A0 A1 C2 C3");
  assert.equal(shown(room, ...moves), "C0 C1");
  const slides = [3, 4, 5].map((id) => ({ id, to: [0, id - 2] }));
  room.apply({ type: "paired", tiles: [1, 2], slides, ...about(1, { pairs_left: 2 }) });
  assert.equal(shown(room, ...moves), "C0 C1", "before the answer that follows the event");
  assert.equal(shown(room, moves[1]), "C0 C1");
});

test("only this round's moves that link are predicted", () => {
  const others = [move(0, 3), { ...move(1, 2), round: 0 }, { type: "use", round: 1, item: "bomb" }];
  assert.equal(shown(racing("ABBA"), ...others), "A0 B1 B2 A3");
  assert.equal(racing("ABBA", { player: 9 }).predict([]), undefined);
});

test("a reshuffle that crosses with moves brings back just those that no longer link", () => {
  const room = racing("AABBCC");
  room.apply({ type: "rearranged", tiles: row("ACACBB", [0, 4, 1, 5, 2, 3]), ...about(1) });
  assert.equal(shown(room, move(0, 1), move(2, 3)), "A0 C1 A2 C3");
});

test("a rival's events leave the own board and hint alone, and an own move ends the hint", () => {
  const room = racing("AABB");
  const paired = { type: "paired", tiles: [2, 3], slides: [] };
  room.apply({ type: "hand", items: [], hint: { tiles: [0, 1] } });
  room.apply({ ...paired, ...about(2, { pairs_left: 1 }, [[1, 2]]) });
  assert.deepEqual([shown(room), room.own.place, room.hand.hint.tiles], ["A0 A1 B2 B3", 2, [0, 1]]);
  room.apply({ ...paired, ...about(1, { pairs_left: 1 }) });
  assert.equal(room.hand.hint, null);
});

test("fog and combos run out on the page's clock", () => {
  const clock = { now: 500 };
  const room = racing("AABB", { clock });
  room.apply({ type: "struck", ...about(1, { fog_ms: 4000, combo: 3, combo_ms: 1000 }) });
  assert.equal(room.comboOf(room.own), 3);
  clock.now += 1500;
  assert.deepEqual([room.lasts(room.own, "fog_ms"), room.comboOf(room.own)], [2500, 0]);
});

test("a racer aims at each rival in turn and then at nobody, but never at one who has stopped", () => {
  const room = racing("AABB");
  const next = () => room.chooseNext() ?? room.chosen?.player;
  assert.deepEqual([room.chosen, next(), next(), next(), next()], [undefined, 2, 3, undefined, 2]);
  room.apply({ type: "gave_up", ...about(2, { gave_up: true }) });
  assert.equal(room.chosen, undefined);
});

test("a watcher stays with one racer until that one stops, and then gets the leader", () => {
  const room = racing("AABB", { player: 9 });
  room.apply({ type: "struck", ...about(3, {}, [[1, 2], [2, 2]]) });
  assert.equal(room.chosen.player, 1);
  room.apply({ type: "gave_up", ...about(1, { gave_up: true }) });
  assert.equal(room.chosen.player, 3);
});

test("an item stays in its slot, and a double press spends one", () => {
  const slots = new ItemSlots();
  const held = () => [0, 1, 2].map((slot) => slots.item(slot));
  assert.equal(slots.receive(["fog", "fog"]).length, 2);
  assert.deepEqual([slots.take(0, 0), slots.take(0, 900)], ["fog", undefined]);
  assert.deepEqual(slots.receive(["fog"]), []);
  slots.settle(0);
  assert.deepEqual(held(), [undefined, "fog", undefined]);
  assert.deepEqual(slots.receive(["fog", "bomb"]), [{ slot: 0, item: "bomb" }]);
  assert.deepEqual([slots.take(0, 100), slots.take(0, 900)], [undefined, "bomb"]);
  slots.settle(0);
  assert.deepEqual(held(), ["bomb", "fog", undefined], "the room did not take the bomb");
});
