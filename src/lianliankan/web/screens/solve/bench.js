/** The work on the bench, and its history. Bringing another board is a step like any other, so it can be undone. */

import { keep, kept } from "./keeping.js";

/** @import { Work } from "./work.js" */

export const bench = {
  /** @returns {Work | undefined} */
  get work() {
    return kept.works[kept.at];
  },

  /** @param {Work} work */
  change(work) {
    keep({ works: [...kept.works.slice(0, kept.at + 1), work], at: kept.at + 1 });
  },

  /** @param {Partial<Work>} changes that belong to the last step, and make none of their own */
  amend(changes) {
    keep({ works: kept.works.with(kept.at, { ...kept.works[kept.at], ...changes }) });
  },

  /** @param {1 | -1} way */
  canStep: (way) => kept.at + way in kept.works,

  /** @param {1 | -1} way back to undo, forwards to redo */
  step(way) {
    keep({ at: kept.at + way });
  },
};
