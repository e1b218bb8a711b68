import assert from "node:assert/strict";
import { test } from "node:test";
import { Refusal } from "../../src/lianliankan/web/backend/contract.js";
import { Journal } from "../../src/lianliankan/web/journal/journal.js";
import { predict } from "../../src/lianliankan/web/journal/prediction.js";
import { CASES } from "./cases.js";

const { start, steps } = CASES.games[1];
const later = () => new Promise((resolve) => setImmediate(resolve));
const facts = ({ revision, status, open_moves, moves_played, tiles }) => [
  ...[revision, status, open_moves, moves_played],
  tiles.toSorted((a, b) => a.id - b.id),
];

/** A browser's storage, and a service that knows the answers to one game and repeats only its last. */
class World {
  items = new Map();
  tabs = [];
  heard = [];
  played = 0;
  lastRequest = "";
  isUp = false;
  intercept = (answer) => answer;

  async openTab() {
    const tab = { isOpen: true, reports: [] };
    const store = {
      read: async () => new Map(this.items),
      watch: (listener) => Object.assign(tab, { listener }),
      write: (changes) => {
        for (const [key, value] of changes) value === undefined ? this.items.delete(key) : this.items.set(key, value);
        for (const other of this.tabs) if (other !== tab) later().then(() => other.listener(changes));
      },
    };
    tab.journal = new Journal(store, async (entry, request) => {
      await later();
      if (!this.isUp || !tab.isOpen) await new Promise((resolve) => (tab.resume = resolve));
      const answer = this.intercept(this.#act(entry.action, request), tab);
      await later();
      return tab.isOpen ? answer : new Promise(() => {});
    });
    tab.journal.onReport = (report) => tab.reports.push(report);
    await tab.journal.load();
    if (this.tabs.push(tab) === 1) tab.journal.keep(start);
    return tab;
  }

  start() {
    this.isUp = true;
    for (const tab of this.tabs) if (tab.isOpen) tab.resume?.();
  }

  get game() {
    return steps[this.played - 1]?.game ?? start;
  }

  #act(action, request) {
    this.heard.push(action);
    if (action.type === "tick" || request === this.lastRequest) return { game: this.game };
    if (action.revision !== this.game.revision) throw new Refusal({ error: { code: "stale" }, game: this.game });
    [this.played, this.lastRequest] = [this.played + 1, request];
    return { game: this.game };
  }
}

function play({ journal }, from, to) {
  for (const { action } of steps.slice(from, to)) journal.record("game", action);
}
const shown = ({ journal }) => facts(journal.played("game").game);
const complaints = (...tabs) => tabs.flatMap(({ reports }) => reports.filter((each) => each.overruled || each.refusal));

test("moves and undos are predicted as the engine plays them", () => {
  for (const { start, steps } of CASES.games) {
    let played = { game: start, taken: [] };
    for (const { action, game } of steps) {
      played = predict(played, action);
      assert.deepEqual(facts(played.game), facts(game));
      if (game.status !== "won") assert.deepEqual(played.game.can.toSorted(), game.can.toSorted());
    }
    assert.equal(played.game.status, "won");
  }
});

test("a whole game is played before Python starts, across a reload, and then counts once", async () => {
  const world = new World();
  const first = await world.openTab();
  play(first, 0, 9);
  first.isOpen = false;
  const second = await world.openTab();
  assert.deepEqual(shown(second), facts(steps[8].game));
  play(second, 9);
  assert.equal(second.journal.isConfirmed("game"), false);
  world.start();
  await second.journal.flush();
  assert.deepEqual([world.heard.length, complaints(second)], [steps.length, []]);
  assert.deepEqual([...world.items.values()].map(({ game }) => game), [steps.at(-1).game]);
});

test("a tab that is killed between an answer and its storing doubles nothing", async () => {
  const world = new World();
  const first = await world.openTab();
  world.intercept = (answer) => Object.assign(first, { isOpen: world.played < 3 }) && answer;
  world.start();
  play(first, 0, 6);
  while (first.isOpen) await later();
  const second = await world.openTab();
  await second.journal.flush();
  assert.deepEqual([world.played, shown(second), complaints(second)], [6, facts(steps[5].game), []]);
});

test("two tabs that send one journal at any distance play it once", async () => {
  for (let lead = 0; lead < 12; lead++) {
    const world = new World();
    const tabs = [await world.openTab(), await world.openTab()];
    play(tabs[0], 0, 8);
    await later();
    world.start();
    for (let turn = 0; turn < lead; turn++) await later();
    await Promise.all(tabs.map(({ journal }) => journal.flush()));
    await later();
    assert.deepEqual([world.played, complaints(...tabs)], [8, []]);
    for (const tab of tabs) assert.deepEqual(shown(tab), facts(steps[7].game));
  }
});

test("where Python disagrees, its position wins, the moves after it go, and the player is told", async () => {
  const world = new World();
  const tab = await world.openTab();
  world.intercept = ({ game }) => ({ game: { ...game, tiles: start.tiles } });
  play(tab, 0, 4);
  world.start();
  await tab.journal.flush();
  assert.deepEqual([world.heard.length, complaints(tab).length], [1, 1]);
  assert.deepEqual(tab.journal.played("game").game.tiles, start.tiles);
});

test("a move that meets a full disk stays for another try", async () => {
  const world = new World();
  const tab = await world.openTab();
  world.intercept = () => {
    throw new Refusal({ error: { code: "disk_full" } });
  };
  world.start();
  play(tab, 0, 1);
  await assert.rejects(tab.journal.flush(), { code: "disk_full" });
  assert.deepEqual([shown(tab), tab.journal.length], [facts(steps[0].game), 1]);
  world.intercept = (answer) => answer;
  await tab.journal.flush();
  assert.deepEqual([world.played, tab.journal.length], [1, 0]);
});

test("a fault of Python's own costs no move, unless it comes again and again", async () => {
  const world = new World();
  const tab = await world.openTab();
  world.intercept = () => {
    throw new Refusal({});
  };
  world.start();
  play(tab, 0, 1);
  for (let tries = 1; tries < 5; tries++) await assert.rejects(tab.journal.flush(), { code: "internal_error" });
  assert.equal(tab.journal.length, 1);
  await tab.journal.flush();
  assert.deepEqual([tab.journal.length, tab.reports.at(-1).overruled], [0, true]);
});

test("an answer that a frozen tab passes on late sets no other tab back", async () => {
  const world = new World();
  const tab = await world.openTab();
  world.start();
  play(tab, 0, 3);
  await tab.journal.flush();
  tab.listener([["game/game", { game: start, taken: [], isStep: true }]]);
  assert.deepEqual(shown(tab), facts(steps[2].game));
});

test("minutes of ticks wait as one, which holds the last time", async () => {
  const world = new World();
  const { journal } = await world.openTab();
  for (let second = 1; second <= 300; second++) journal.record("game", { type: "tick", revision: 0, elapsed_ms: second * 1000 });
  assert.equal(journal.played("game").game.clock.elapsed_ms, 300_000);
  world.start();
  await journal.flush();
  assert.deepEqual(world.heard.map(({ elapsed_ms }) => elapsed_ms), [1000, 300_000]);
});
