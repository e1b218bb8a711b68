/** A board with its column letters and row numbers, so that a sentence can point at "C4". */

import { cellName } from "../board/cells.js";
import { BoardView } from "../board/view.js";
import { fill, h } from "../ui/dom.js";

/** @import { ViewOptions } from "../board/view.js" */

/** Labels closer than this many pixels would touch. */
const LABEL_ROOM = 17;

/** @param {ViewOptions} options */
export function ruledBoard(options) {
  const frame = h("div");
  const labels = h("div", { class: "rulers", "aria-hidden": "true" });
  const element = h("div", { class: "ruled-board" }, frame);
  const view = new BoardView(frame, { ...options, onLayout: drawLabels });
  view.element.append(labels);

  function drawLabels() {
    const { rows, cols } = view.position;
    const every = Math.ceil(LABEL_ROOM / view.layout.cellWidth);
    /** @type {(count: number, label: (index: number) => HTMLElement) => HTMLElement[]} */
    const along = (count, label) => Array.from({ length: Math.ceil(count / every) }, (_, n) => label(n * every));
    fill(
      labels,
      ...along(cols, (col) => view.place(h("span", { class: "column" }, cellName([0, col]).slice(0, -1)), [0, col])),
      ...along(rows, (row) => view.place(h("span", { class: "line" }, `${row + 1}`), [row, 0])),
    );
    element.style.setProperty("--shape", `${cols + 0.9} / ${rows * 1.1 + 0.9}`);
    options.onLayout?.();
  }

  return { element, view };
}
