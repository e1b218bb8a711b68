/** All that the Solve screen shows: the work, its history and the place in it. */

import { watchState } from "../../ui/state.js";
import { load, store } from "./storage.js";

/** @import { Faces } from "../../board/faces.js" */
/** @import { Stored } from "./storage.js" */
/** @import { Work } from "./work.js" */

/** @type {Stored & {faces?: Faces}} */
export const state = { works: [], at: -1, place: "start", typed: "", ...load() };

export const { update, renderWith } = watchState(state);

/** @param {Partial<Stored>} changes which outlast a reload */
export function save(changes) {
  update(changes);
  const { faces, ...stored } = state;
  store(stored);
}

/** There is none until the first board is brought. */
export const currentWork = () => state.works[state.at];

/** @param {Work} work Bringing another board is a step like any other, so it can be undone. */
export const changeWork = (work) => save({ works: [...state.works.slice(0, state.at + 1), work], at: state.at + 1 });

/** @param {Partial<Work>} changes that belong to the last step, and make none of their own */
export const amendWork = (changes) => save({ works: state.works.with(state.at, { ...currentWork(), ...changes }) });

/** @param {1 | -1} steps back to undo, forwards to redo */
export const canStep = (steps) => state.at + steps in state.works;
