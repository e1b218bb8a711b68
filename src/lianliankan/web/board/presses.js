/**
 * Turns each press of a mouse, finger or pen into exactly one pick.
 *
 * A pick is taken when the press begins, from the element under it. A `click` would be too late: a sliding tile has
 * left by the time the button comes up.
 */

/** @import { Tile } from "../backend/wire.js" */
/** @import { Cell } from "./cells.js" */
/** @import { BoardView } from "./view.js" */

/** A browser's own click follows its press within this time. */
const LATE_CLICK_MS = 700;
const HOLD_MS = 450;

/**
 * @param {BoardView} view
 * @param {(cell: Cell, tile?: Tile) => void} onPick
 * @param {(tile: Tile) => void} [onHold] for a right-click, or a finger that stays down
 */
export function watchPresses(view, onPick, onHold) {
  const board = view.element;
  let lastContact = -LATE_CLICK_MS;
  /** @type {EventTarget | null} */
  let pressed = null;
  /** @type {Map<number, () => void>} picks that count only if their finger lifts, with no pan or hold */
  const waiting = new Map();
  let holding = 0;
  let byMouse = true;

  /** @param {EventTarget | null} target */
  function hold(target) {
    const tile = view.tileFor(target);
    if (!tile || !onHold) return;
    waiting.clear();
    onHold(tile);
  }

  /** @param {MouseEvent} event */
  function pickFor(event) {
    const tile = view.tileFor(event.target);
    if (tile) return () => onPick(tile.cell, tile);
    const box = board.getBoundingClientRect();
    const { cellWidth, cellHeight } = view.layout;
    const x = Math.floor((event.clientX - box.left) / cellWidth);
    const y = Math.floor((event.clientY - box.top) / cellHeight);
    const cell = view.layout.cellAt(x, y);
    return () => cell && onPick(cell);
  }

  board.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    lastContact = event.timeStamp;
    pressed = event.target;
    clearTimeout(holding);
    byMouse = event.pointerType === "mouse";
    if (byMouse) return;
    holding = setTimeout(hold, HOLD_MS, event.target);
    const mayPan = getComputedStyle(board).touchAction !== "none";
    // After one long press another is likely, and it must not take a pair.
    if (mayPan || board.classList.contains("lit")) waiting.set(event.pointerId, pickFor(event));
    else pickFor(event)();
  });
  // It follows at once, and unlike `pointerdown` tells the second press of a double one.
  board.addEventListener("mousedown", (event) => byMouse && event.button === 0 && pickFor(event)());
  board.addEventListener("pointerup", (event) => {
    lastContact = event.timeStamp;
    waiting.get(event.pointerId)?.();
    waiting.delete(event.pointerId);
  });
  board.addEventListener("pointercancel", (event) => waiting.delete(event.pointerId));
  // A finger that slips off the board, or whose tile has gone, ends elsewhere.
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => clearTimeout(holding));
  board.addEventListener("contextmenu", (event) => {
    if (onHold) event.preventDefault();
    hold(event.target);
  });

  // Screen readers and scripts click without pressing.
  board.addEventListener("click", (event) => {
    const isTaken = pressed === event.target || (event.isTrusted && event.timeStamp - lastContact < LATE_CLICK_MS);
    pressed = null;
    if (!isTaken) pickFor(event)();
  });
}
