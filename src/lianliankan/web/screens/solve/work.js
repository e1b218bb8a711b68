/** The board on the bench, with what is known about where it came from. Like a draft, it never changes. */

import { sameCell } from "../../board/cells.js";
import { kindsOf, offset, painted, resized, sizeOf } from "../../editor/draft.js";
import { boxOf, moved } from "./picture.js";

/** @import { Message } from "../../backend/wire.js" */
/** @import { Cell } from "../../board/cells.js" */
/** @import { Content, Draft, Side } from "../../editor/draft.js" */
/** @import { Sighting } from "./picture.js" */

/**
 * @typedef {object} Work
 * @property {Draft} draft
 * @property {Cell[]} doubtful cells that the user has yet to check
 * @property {Message[]} notes what the text reader assumed
 * @property {Sighting} [sighting] where the board lies in a picture
 */

const STORAGE_KEY = "lianliankan.solve.1";

/**
 * Say what some cells hold, which also ends any doubt about them.
 * @param {Work} work
 * @param {Cell[]} cells
 * @param {Content} content
 * @returns {Work}
 */
export function corrected(work, cells, content) {
  let { sighting } = work;
  if (sighting && typeof content === "string" && !kindsOf(work.draft).includes(content)) {
    sighting = { ...sighting, samples: { ...sighting.samples, [content]: boxOf(sighting.homography, cells[0]) } };
  }
  const doubtful = work.doubtful.filter((cell) => !cells.some((other) => sameCell(cell, other)));
  return { ...work, draft: painted(work.draft, cells, content), doubtful, sighting };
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
  const sighting = work.sighting && { ...work.sighting, homography: moved(work.sighting.homography, [down, right]) };
  return { ...work, draft, doubtful, sighting };
}

/**
 * Keep the work for this tab, so that a reload or a visit to the game does not lose it.
 * @param {Work} [work]
 */
export function remember(work) {
  try {
    sessionStorage.removeItem(STORAGE_KEY);
    if (work) sessionStorage.setItem(STORAGE_KEY, JSON.stringify(work));
  } catch {
    // Storage is off, or the picture is too large for it. The page works without.
  }
}

/** @returns {Work | undefined} */
export function recall() {
  try {
    const work = JSON.parse(sessionStorage[STORAGE_KEY]);
    // An earlier release kept its notes as bare text.
    return {
      ...work,
      notes: work.notes.map((/** @type {unknown} */ note) => (typeof note === "string" ? { text: note } : note)),
    };
  } catch {
    return undefined;
  }
}
