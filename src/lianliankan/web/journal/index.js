/** This site's journal, on the browser's storage and the backend. */

import { call, condition, HOME, wake } from "../backend/index.js";
import { Journal } from "./journal.js";
import { JournalStore } from "./store.js";

/** These are answered at once, so silence means that the connection is gone. */
const QUICK = { patience: 5000 };

let isUnsaved = false;

/** @param {boolean} hasFailed */
function warn(hasFailed) {
  // Once Python is there, it stores the moves itself, and warns if it cannot.
  const unsaved = hasFailed && !condition.isAtHand && journal.length > 0;
  if (unsaved !== isUnsaved) condition.set({ unsaved });
  isUnsaved = unsaved;
}

export const journal = new Journal(
  new JournalStore(`lianliankan-journal:${HOME.pathname}`, warn),
  async ({ game_id, action, start }, request_id) => {
    // An entry alone is no reason to start Python.
    await condition.until(() => condition.isReady);
    if (action) return call("act", { game_id, body: { ...action, request_id } }, QUICK);
    return { game: await call("start_game", { body: { ...start, request_id } }) };
  },
);

/** Call it before asking Python anything that rests on what the player has done. */
export function catchUp() {
  wake();
  return journal.flush();
}
