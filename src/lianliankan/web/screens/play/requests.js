/** All that the game screen asks of the backend. */

import { call, condition } from "../../backend/index.js";
import { today } from "../../table/words.js";
import { isUpright } from "../../ui/dom.js";

/** @import { Args } from "../../backend/contract.js" */

/** @typedef {Args<"start_game">["body"]} NewGame */
/** @typedef {Args<"act">["body"]} Action */

/** These are answered at once, so silence means that the connection is gone. */
const QUICK_ACTIONS = ["move", "undo", "redo", "tick", "stop"];
const QUICK = { patience: 5000 };

/** An id by which a repeat is recognised. `randomUUID` is missing on plain-HTTP pages of a home network. */
const requestId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export const visit = () => call("visit", { body: { upright: isUpright() } });

/** @param {NewGame} request */
export const startGame = (request) => call("start_game", { body: { ...request, request_id: requestId() } });

/** @param {string} game_id */
export const getGame = (game_id) => call("get_game", { game_id });

export const unfinishedGames = async () => (await call("list_games", {})).games;

/**
 * @param {string} game_id
 * @param {Action} action
 */
export const act = (game_id, action) =>
  call(
    "act",
    { game_id, body: { ...action, request_id: requestId() } },
    QUICK_ACTIONS.includes(action.type) ? QUICK : {},
  );

/** @param {string} game_id */
export const stopOnLeaving = (game_id) => call("act", { game_id, body: { type: "stop" } }, { parting: true });

/** @param {string} game_id */
export const getVerdict = (game_id) => call("get_outlook", { game_id });

/**
 * @param {string} game_id
 * @param {"start" | "now"} position
 */
export const getBoard = (game_id, position) => call("get_board", { game_id, position });

export const getJourney = () => call("get_journey", {});

export async function getRecords() {
  const records = await call("get_records", { date: today() });
  condition.set({ notices: records.notices });
  return records;
}

/**
 * @param {string} game_id
 * @param {string} name
 */
export const getChallenge = async (game_id, name) => (await call("get_challenge", { game_id, name })).text;
