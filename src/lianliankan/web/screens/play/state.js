/** All that the Play screen shows, and what follows from it. Any change goes through `update`. */

import { today } from "../../game/words.js";
import { settings } from "../../ui/settings.js";
import { watchState } from "../../ui/state.js";
import { Stopwatch } from "./stopwatch.js";

/** @import { Choices, Game, Notice, Outlook, Records, Summary } from "../../backend/wire.js" */
/** @import { Faces } from "../../board/faces.js" */
/** @import { Challenge } from "../../formats/challenge.js" */

/** @typedef {"pause" | "dialog" | "hidden" | "solution" | "python"} Hold a reason for which the clock stands */
/** @typedef {{verdict: Outlook["verdict"] | "checking", reason?: Outlook["reason"]}} Verdict */
/**
 * What was so when the board was opened or restarted. It decides what stands above the board, which stays as it is
 * from then on, so that no tile moves under a hand.
 * @typedef {{day: string, wasBegun?: boolean, fromSolve?: boolean, showsRule?: boolean, dailies?: Summary[]}} Opening
 */

export const state = {
  /** As the journal predicts it. Nothing is rendered until it is there. */
  game: /** @type {Game} */ (/** @type {unknown} */ (undefined)),
  /** Whether Python has given this very position, with its score and stars. */
  isConfirmed: true,
  choices: /** @type {Choices} */ ({}),
  faces: /** @type {Faces} */ (new Map()),
  challenge: /** @type {Challenge | undefined} */ (undefined),
  stopwatch: new Stopwatch(() => performance.now()),
  /** After going back, the player studies the losing move. */
  player: /** @type {"waiting" | "going" | "studying"} */ ("waiting"),
  holds: /** @type {Hold[]} */ ([]),
  dealing: false,
  /** The command that waits for Python. */
  coming: "",
  /** Whether the last move has ended play, and its card is yet to come. */
  settling: false,
  introducesLevel: false,
  verdict: /** @type {Verdict} */ ({ verdict: "checking" }),
  signRevealedFor: "",
  /** For the card of a game that has ended. */
  records: /** @type {Records | undefined} */ (undefined),
  opening: /** @type {Opening} */ ({ day: today() }),
  hasMoved: false,
  offersUpdate: false,
  /** Whether the win card comes with the word that the browser may erase the saves. */
  warnsOfEviction: false,
  closedNotices: /** @type {string[]} */ ([]),
  damage: /** @type {Notice[]} */ ([]),
};

export const { update, renderWith } = watchState(state);

/**
 * @param {Hold} reason
 * @param {boolean} held
 */
export const hold = (reason, held) =>
  update({ holds: [...state.holds.filter((other) => other !== reason), ...(held ? [reason] : [])] });

export function goOn() {
  update({ player: "going", introducesLevel: false });
  hold("pause", false);
}

/** Names the present position among those of all games. */
export const positionId = () => `${state.game.id}/${state.game.revision}`;

/** @param {string} action */
export const can = (action) => state.game.can.some((open) => open === action);

/** Whether there is a move to look for, on a board that has a clock. */
export const takesTime = () => state.game.status === "playing" && state.game.allows.clock;

export const isPaused = () => state.holds.includes("pause");

/** Only Python knows what the last pairs have added, so the game stands still until it has said whether time is up. */
export const mayBeOutOfTime = () => takesTime() && state.game.clock.left_ms === 0;

export const clockRuns = () =>
  state.player === "going" && state.holds.length === 0 && takesTime() && !state.dealing && !mayBeOutOfTime();

/** Whether a game that has begun waits for the player to go on with it in this tab. */
export const isWaiting = () => state.player === "waiting" && (state.game.face_down || state.game.clock.running);

/** A board cannot be studied for free: tiles lie face down whenever its clock is stopped. */
export const hidesTiles = () =>
  isPaused() ||
  state.game.status === "time_up" ||
  (takesTime() &&
    (isWaiting() || mayBeOutOfTime() || state.holds.some((reason) => reason === "dialog" || reason === "python")));

/** What the card over the board is about, if there is one. */
export function phase() {
  if (state.dealing) return "dealing";
  if (isPaused()) return "paused";
  if (state.settling || state.holds.includes("solution")) return "playing";
  return isWaiting() ? "waiting" : state.game.status;
}

/** Times in milliseconds, as of now. */
export function times() {
  const { clock, combo_ms } = state.game;
  const ahead = takesTime() ? Math.max(0, state.stopwatch.read() - clock.elapsed_ms) : 0;
  const left = clock.left_ms === null ? null : Math.max(0, clock.left_ms - ahead);
  return { elapsed: clock.elapsed_ms + ahead, left, combo: Math.max(0, combo_ms - ahead) };
}

export const wantsSign = () => settings.winnable_sign && state.game.status === "playing";

/** Seeing the sign marks a game, so outside the mode for which it was turned on it is covered until the player asks. */
export function signShows() {
  const { game, signRevealedFor } = state;
  return wantsSign() && (game.mode === settings.sign_mode || game.id === signRevealedFor || game.assists.length > 0);
}
