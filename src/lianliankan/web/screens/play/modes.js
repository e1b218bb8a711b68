/** The ways into a game of each mode. */

import { today } from "../../table/words.js";
import { askFirst } from "../../ui/controls.js";
import { isUpright } from "../../ui/dom.js";
import { freePlayRequest } from "./wishes.js";

/** @import { Choices, Game } from "../../backend/wire.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Game["mode"]} mode
 * @param {Choices} choices
 */
const dealRequest = (mode, choices) => (mode === "classic" ? { mode, upright: isUpright() } : freePlayRequest(choices));

/**
 * Go to a mode's game in progress, or start one.
 * @param {Session} session
 * @param {"journey" | "classic" | "free" | "daily"} mode
 * @param {Choices} choices
 */
export function enter(session, mode, choices) {
  if (mode === "journey") session.start({ mode });
  else session.start(mode === "daily" ? { mode, date: today() } : { ...dealRequest(mode, choices), resume: true });
}

/**
 * Start a Classic run or a Free play board afresh, after a question if that discards any progress.
 * @param {Session} session
 * @param {Game["mode"]} mode
 * @param {Choices} choices
 */
export function deal(session, mode, choices) {
  const request = dealRequest(mode, choices);
  session.replace(request, ({ level, score, tiles_left: tiles }) =>
    askFirst(mode, () => session.start(request), { level: level ?? 0, score, tiles }),
  );
}
