/** The ways into a game of each mode. */

import { today } from "../../game/words.js";
import { journal } from "../../journal/index.js";
import { askFirst } from "../../ui/controls.js";
import { isUpright } from "../../ui/dom.js";
import { isOver } from "./early.js";
import { freePlayRequest } from "./free-play-options.js";
import { replace, start } from "./games.js";
import { state } from "./state.js";

/** @import { Game } from "../../backend/wire.js" */

/** @param {Game["mode"]} mode */
const dealRequest = (mode) => (mode === "classic" ? { mode, upright: isUpright() } : freePlayRequest(state.choices));

/**
 * Go to a mode's game in progress, or start one.
 * @param {"journey" | "classic" | "free" | "daily"} mode
 */
export function enter(mode) {
  if (mode === "journey") {
    // The level that was left, even if a further one is open.
    const left = journal.games().find((game) => game.journey?.level === journal.note("level") && !isOver(game));
    start({ mode, level: left?.journey?.level });
  } else start(mode === "daily" ? { mode, date: today() } : { ...dealRequest(mode), resume: true });
}

/**
 * Start a Classic run or a Free play board afresh, after a question if that discards any progress.
 * @param {Game["mode"]} mode
 */
export function dealAnew(mode) {
  const request = dealRequest(mode);
  replace(request, ({ level, score, tiles_left: tiles }) =>
    askFirst(mode, () => start(request), { level: level ?? 0, score, tiles }),
  );
}
