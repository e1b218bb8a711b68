/** The board that is being worked on, with what is known about where it came from. Like a draft, it never changes. */

import { sameCell } from "../../board/cells.js";
import { cellsWhere, kindsOf, offset, painted, resized, sameDraft, sizeOf } from "../../editor/draft.js";
import { boxOf, moved } from "./picture.js";

/** @import { Message, Solved } from "../../backend/wire.js" */
/** @import { Cell } from "../../board/cells.js" */
/** @import { Content, Draft, Side } from "../../editor/draft.js" */
/** @import { Placement } from "./picture.js" */
/** @import { TextOptions } from "./requests.js" */

/** @typedef {{solved: Solved, seconds: number, played: number}} Answer with the move that the user has reached */
/**
 * @typedef {object} Work
 * @property {number} id shared by all the states of one board
 * @property {"picture" | "text" | "drawing"} from
 * @property {Draft} draft
 * @property {Cell[]} doubtful cells that the user has yet to check
 * @property {Message[]} notes what the text reader assumed
 * @property {{data: string, name?: string, options: TextOptions, rules?: Draft["rules"]}} [source] the file or text, to
 *   be read differently, and the rules that it gave
 * @property {Placement} [placement] where the board lies in a picture
 * @property {Answer} [answer] kept, since another search may find another solution
 */

/**
 * @param {Work["from"]} from
 * @param {Draft} draft
 * @returns {Work}
 */
export const newWork = (from, draft) => ({ id: Math.random(), from, draft, doubtful: [], notes: [] });

/**
 * @param {Work} work
 * @param {Draft} draft
 * @returns {Work}
 */
export const withDraft = (work, draft) => ({
  ...work,
  draft,
  answer: sameDraft(draft, work.draft) ? work.answer : undefined,
});

/**
 * The cells that keep the board from being won.
 * @param {Work} work
 */
export const culprits = ({ answer }) => answer?.solved.reason?.cells ?? [];

/**
 * Another reading of the same text keeps the rules that the user chose, but for any that the text now states anew.
 * @param {Work} work
 * @param {Work} [earlier]
 */
export function withRulesOf(work, earlier) {
  if (!earlier) return work;
  const before = earlier.source?.rules ?? work.draft.rules;
  const stated = Object.entries(work.draft.rules).filter(([name, value]) => value !== Object(before)[name]);
  return withDraft(work, { ...work.draft, rules: { ...earlier.draft.rules, ...Object.fromEntries(stated) } });
}

/**
 * Say what some cells hold, which also ends any doubt about them.
 * @param {Work} work
 * @param {Cell[]} cells
 * @param {Content} content
 * @returns {Work}
 */
export function corrected(work, cells, content) {
  let { placement } = work;
  if (placement && typeof content === "string" && !kindsOf(work.draft).includes(content)) {
    placement = { ...placement, samples: { ...placement.samples, [content]: boxOf(placement.homography, cells[0]) } };
  }
  const doubtful = work.doubtful.filter((cell) => !cells.some((other) => sameCell(cell, other)));
  return { ...withDraft(work, painted(work.draft, cells, content)), doubtful, placement };
}

/**
 * @param {Work} work
 * @param {Side} side
 * @param {1 | -1} change
 * @returns {Work}
 */
export function withEdgeMoved(work, side, change) {
  const draft = resized(work.draft, side, change);
  const { rows, cols } = sizeOf(draft);
  const [down, right] = offset(side, change);
  const doubtful = work.doubtful
    .map(([row, col]) => /** @type {Cell} */ ([row + down, col + right]))
    .filter(([row, col]) => row >= 0 && col >= 0 && row < rows && col < cols);
  const placement = work.placement && {
    ...work.placement,
    homography: moved(work.placement.homography, [down, right]),
  };
  return { ...withDraft(work, draft), doubtful, placement };
}

/**
 * Make each group of kinds one kind. Such tiles were doubted for lacking a partner, which they now have.
 * @param {Work} work
 * @param {string[][]} groups
 */
export const withGroups = (work, groups) =>
  groups.reduce((joined, group) => {
    const cells = cellsWhere(joined.draft, (content) => typeof content === "string" && group.includes(content));
    return corrected(joined, cells, group[0]);
  }, work);
