/** The order of the player's presses. Each is taken after those before it, so their outcome does not depend on speed. */

import { condition, wake } from "../../backend/index.js";
import { catchUp, journal } from "../../journal/index.js";
import { toastError } from "../../ui/messages.js";
import { state, update } from "./state.js";

/** Python is through so many entries in a moment. */
const SHORT_JOURNAL = 4;

/** @type {Promise<unknown>} */
let last = Promise.resolve();
let underWay = 0;
/** @type {unknown} */
let awaited;

/** @param {() => unknown} task run at once, unless an earlier one has yet to finish */
export function inTurn(task) {
  const result = underWay === 0 ? task() : last.then(task);
  if (!(result instanceof Promise)) return;
  underWay++;
  last = result.catch(reportError).finally(() => underWay--);
}

export const pythonIsPrompt = () => condition.isAtHand && journal.length <= SHORT_JOURNAL;

/**
 * From a task in turn: run another once Python has heard of everything. If that may take a while, the player is told
 * that it is coming, and can play on meanwhile, which withdraws it.
 * @param {string} command
 * @param {() => unknown} task
 */
export function withPython(command, task) {
  const run = () => catchUp().then(task, toastError);
  withdraw();
  if (pythonIsPrompt()) return run();
  awaited = task;
  update({ coming: command });
  wake();
  const caughtUp = condition.until(() => condition.isAtHand).then(catchUp);
  Promise.allSettled([caughtUp]).then(() => inTurn(() => awaited === task && (withdraw() ?? run())));
}

export function withdraw() {
  awaited = undefined;
  if (state.coming) update({ coming: "" });
}
