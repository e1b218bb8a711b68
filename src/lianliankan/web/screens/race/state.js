/** All that the Race screen shows. Any change is followed by `update`. */

import { watchState } from "../../ui/state.js";
import { ItemSlots } from "./item-slots.js";
import { Room } from "./room.js";

/** @import { Faces } from "../../board/faces.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Connection } from "./connection.js" */

/** The last pair is seen to leave, and the finger that picked it lifts, before anything takes the board's place. */
export const SETTLE_MS = 700;

export const state = {
  code: "",
  /** Nothing is rendered until it is there. */
  connection: /** @type {Connection} */ (/** @type {unknown} */ (undefined)),
  room: new Room(() => performance.now()),
  slots: new ItemSlots(),
  faces: /** @type {Faces | undefined} */ (undefined),
  /** The string that says what became of the player's last seat. */
  notice: /** @type {string | undefined} */ (undefined),
  /** What each player is saying or suffering, for a moment. */
  bubbles: /** @type {Map<number, {since: number, content: () => Child[]}>} */ (new Map()),
  /** When the results may take the place of the race. */
  resultsAt: 0,
};

export const { update, renderWith } = watchState(state);

/** Which part of the screen is on show. */
export function view() {
  const { room, connection, resultsAt } = state;
  if (room.closed || (!room.state && connection.isLost)) return "entrance";
  if (!room.state) return undefined;
  return room.state.phase === "lobby" && performance.now() >= resultsAt ? "lobby" : "race";
}

/** The position that the player sees: the room's, with the moves that it has yet to answer. */
export const ownBoard = () => state.room.predict(state.connection.unanswered);

/** Whose board is on show in place of the player's own. */
export function watched() {
  const { own, isRacing, chosen } = state.room;
  const isSettling = own?.pairs_left === 0 && performance.now() < own.since + SETTLE_MS;
  return isRacing || isSettling ? undefined : chosen;
}
