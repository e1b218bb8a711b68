/** A game as it will be once Python has played the journal. Scores and stars stay as Python last gave them. */

import { countOpenPairs } from "../predict/links.js";
import { afterStep, predictStep } from "../predict/moves.js";

/** @import { Args } from "../backend/contract.js" */
/** @import { Game, Slide, Tile } from "../backend/wire.js" */

/** @typedef {Args<"act">["body"]} Action */
/** @typedef {{game: Game, taken: {pair: Tile[], slides: Slide[]}[]}} Played with the last moves, for Undo */

/**
 * @param {Played} played
 * @param {Action} action
 * @returns {Played | undefined} nothing if the action was meant for another position, or only Python can tell
 */
export function predict({ game: before, taken }, action) {
  if (action.revision !== before.revision) return undefined;
  const game = atTime(before, action.elapsed_ms ?? 0);
  if (action.type === "move") {
    const step = predictStep(game, action.tiles);
    if (!step) return undefined;
    const pair = game.tiles.filter(({ id }) => step.tiles.includes(id));
    return { game: stepped(game, afterStep(game.tiles, step), 1), taken: [...taken, { pair, slides: step.slides }] };
  }
  if (action.type !== "undo") return { game, taken };
  const last = taken.at(-1);
  if (!last) return undefined;
  const slides = last.slides.map(({ id, from, to }) => ({ id, from: to, to: from }));
  const tiles = [...afterStep(game.tiles, { tiles: [], slides }), ...last.pair];
  return { game: stepped(game, tiles, -1), taken: taken.slice(0, -1) };
}

/**
 * @param {Game} game
 * @param {number} elapsed_ms
 * @returns {Game}
 */
function atTime(game, elapsed_ms) {
  const { clock } = game;
  const passed = elapsed_ms - clock.elapsed_ms;
  if (passed <= 0) return game;
  const left_ms = clock.left_ms === null ? null : Math.max(0, clock.left_ms - passed);
  const combo_ms = Math.max(0, game.combo_ms - passed);
  return { ...game, combo_ms, face_down: game.status === "playing", clock: { ...clock, elapsed_ms, left_ms } };
}

/**
 * @param {Game} game
 * @param {Tile[]} tiles
 * @param {1 | -1} direction a move, or an undo
 */
function stepped(game, tiles, direction) {
  const { revision, moves_played, steps_played, journey } = game;
  return withPosition({
    ...game,
    tiles,
    revision: revision + 1,
    moves_played: moves_played + direction,
    steps_played: steps_played + direction,
    progress: game.progress || direction > 0,
    face_down: game.allows.clock,
    hint: null,
    can: [...game.can.filter((name) => name !== "redo"), ...(direction < 0 ? /** @type {const} */ (["redo"]) : [])],
    journey: journey && { ...journey, guide: null, moves: journey.moves + Math.max(0, direction) },
  });
}

/**
 * Fill in what follows from a game's tiles. A cleared board allows nothing until Python has said what it does.
 * @param {Game} game
 * @returns {Game}
 */
export function withPosition(game) {
  const open_moves = countOpenPairs(game);
  const status = game.tiles.length === 0 ? "won" : open_moves > 0 ? "playing" : "stuck";
  const byPosition = { move: open_moves > 0, undo: game.steps_played > 0, rewind: game.steps_played > 0 };
  const gained = Object.entries(byPosition).flatMap(([name, isOpen]) => (isOpen ? [name] : []));
  const kept = game.can.filter((name) => !(name in byPosition));
  const can = /** @type {Game["can"]} */ (status === "won" ? [] : [...gained, ...kept]);
  return { ...game, open_moves, status, can, face_down: game.face_down && status === "playing" };
}
