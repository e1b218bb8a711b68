/** Dragging across a board with a brush. */

import { sameCell } from "../board/cells.js";

/** @import { Cell } from "../board/cells.js" */
/** @import { BoardView } from "../board/view.js" */

/** Pointer events are far apart in a quick stroke, so the way between two is searched in steps of this many pixels. */
const STEP_PX = 4;

/**
 * @param {BoardView} view
 * @param {(cells: Cell[]) => void} onStroke called with all the cells passed so far, whenever one joins them
 */
export function watchStrokes(view, onStroke) {
  /** @type {(x: number, y: number) => Cell | null} */
  const cellUnder = (x, y) => {
    const { layout } = view;
    const { left, top } = view.element.getBoundingClientRect();
    return layout.cellAt(Math.floor((x - left) / layout.cellWidth), Math.floor((y - top) / layout.cellHeight));
  };

  view.element.addEventListener("pointerdown", (press) => {
    const first = cellUnder(press.x, press.y);
    const pans = press.pointerType !== "mouse" && getComputedStyle(view.element).touchAction !== "none";
    if (press.button !== 0 || !first || pans) return;
    const cells = [first];
    let last = press;

    /** @param {PointerEvent} move */
    function follow(move) {
      if (move.pointerId !== press.pointerId) return;
      const [known, across, down] = [cells.length, move.x - last.x, move.y - last.y];
      const steps = Math.ceil(Math.hypot(across, down) / STEP_PX);
      for (let step = 1; step <= steps; step++) {
        const cell = cellUnder(last.x + (across * step) / steps, last.y + (down * step) / steps);
        if (cell && !cells.some((other) => sameCell(cell, other))) cells.push(cell);
      }
      last = move;
      if (cells.length > known) onStroke([...cells]);
    }

    const stroke = new AbortController();
    const { signal } = stroke;
    addEventListener("pointermove", follow, { signal });
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => stroke.abort(), { signal });
  });
}
