/** The reading, drawn over the picture. Each cell is a button; the arrow keys move between them. */

import { cellName, sameCell } from "../../board/cells.js";
import { GOLDEN_ANGLE } from "../../board/faces.js";
import { cellsWhere, contentAt, sizeOf, tileId, WALL } from "../../editor/draft.js";
import { contentName } from "../../editor/palette.js";
import { h, svg } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { render } from "../../ui/render.js";
import { boxAround, cornersOf, pointAt } from "./picture.js";
import { culprits } from "./work.js";

/** @import { Cell } from "../../board/cells.js" */
/** @import { Faces } from "../../board/faces.js" */
/** @import { Draft } from "../../editor/draft.js" */
/** @import { Homography, Placement } from "./picture.js" */
/** @import { Work } from "./work.js" */

/** How much of the picture shows around the board, in cells. */
const SURROUND = 0.62;
/** @type {Record<string, Cell>} */
const MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

export class ReadingOverlay {
  #image = svg("image");
  #surround = svg("path", { class: "surround" });
  #labels = svg("g", { class: "labels", "aria-hidden": "true" });
  #cells = svg("g");
  #canvas = svg("svg", { role: "application" }, this.#image, this.#surround, this.#labels, this.#cells);
  element = h("div", { class: "picture-frame" }, this.#canvas);
  /** @type {Cell} */
  #cursor = [0, 0];
  /** @type {Draft | undefined} */
  #draft;
  #onPick;

  /** @param {(cell: Cell) => void} onPick */
  constructor(onPick) {
    this.#onPick = onPick;
    this.#canvas.addEventListener("keydown", (event) => this.#onKey(event));
    this.#canvas.addEventListener("pointerleave", () => this.#showAlike());
    this.#cells.addEventListener("focusout", () => this.#showAlike());
  }

  /**
   * @param {Work} work
   * @param {Placement} placement
   * @param {Faces} faces
   */
  render(work, { picture, homography }, faces) {
    const { draft, doubtful } = work;
    const { rows, cols } = sizeOf(draft);
    const hadFocus = this.#cells.contains(document.activeElement);
    this.#draft = draft;
    if (this.#image.getAttribute("href") !== picture.preview) {
      for (const [name, value] of Object.entries({
        href: picture.preview,
        width: picture.width,
        height: picture.height,
      })) {
        this.#image.setAttribute(name, `${value}`);
      }
    }
    const box = boxAround(outline(homography, rows, cols, SURROUND));
    const [x, y, width, height] = box;
    this.#canvas.setAttribute("viewBox", box.join(" "));
    this.#canvas.setAttribute("aria-label", t("board", { rows, cols }));
    this.element.style.setProperty("--shape", `${width / height}`);
    this.element.style.setProperty("--across", `${cols + 2 * SURROUND}`);
    this.#surround.setAttribute(
      "d",
      `M${x - 9} ${y - 9}h${width + 18}v${height + 18}h${-width - 18}zM${outline(homography, rows, cols, 0).join("L")}z`,
    );

    /** @type {(row: number, col: number, label: string) => SVGElement} */
    const label = (row, col, text) => svg("g", { transform: frameAt(homography, row, col) }, svg("text", {}, text));
    render(
      this.#labels,
      ...draft.grid[0].map((_, col) => label(-SURROUND / 2, col + 0.5, cellName([0, col]).slice(0, -1))),
      ...draft.grid.map((_, row) => label(row + 0.5, -SURROUND / 2, `${row + 1}`)),
    );
    const cells = cellsWhere(draft, () => true).map((cell) => {
      const inDoubt = doubtful.some((other) => sameCell(cell, other));
      return this.#cell(draft, homography, cell, inDoubt, faces);
    });
    for (const cell of culprits(work)) cells[tileId(draft, cell)].classList.add("culprit");
    this.#cells.classList.toggle("has-culprits", culprits(work).length > 0);
    this.#cells.classList.remove("comparing");
    render(this.#cells, ...cells);
    this.#moveTo(this.#cursor, hadFocus);
  }

  /** @param {Cell} cell */
  focus(cell) {
    this.#moveTo(cell, true);
  }

  /**
   * @param {Draft} draft
   * @param {Homography} homography
   * @param {Cell} cell
   * @param {boolean} inDoubt
   * @param {Faces} faces
   */
  #cell(draft, homography, cell, inDoubt, faces) {
    const content = contentAt(draft, cell);
    const name = t("board.cell", { name: contentName(content, faces), cell: cellName(cell) });
    const marks = svg("g", { transform: frameAt(homography, cell[0] + 0.5, cell[1] + 0.5), "aria-hidden": "true" });
    if (content === WALL)
      marks.append(svg("path", { class: "bricks", d: "M-46-15h92M-46 15h92M-14-46v31M16-15v30M-14 15v31" }));
    else if (content === null) marks.append(svg("circle", { class: "dot", r: 5 }));
    else
      marks.append(
        svg("rect", { class: "kind-label", x: -47, y: 17, width: 16 + 15 * content.length, height: 30, rx: 9 }),
        svg("text", { x: -39 + 7.5 * content.length, y: 32 }, content),
      );
    if (inDoubt)
      marks.append(
        svg("circle", { class: "doubt-sign", cx: 28, cy: -28, r: 19 }),
        svg("text", { x: 28, y: -28, class: "mark" }, "?"),
      );

    const element = svg(
      "g",
      {
        class: `read-cell ${content === WALL ? "walled" : content === null ? "vacant" : "filled"}${inDoubt ? " doubtful" : ""}`,
        role: "button",
        "data-key": cellName(cell),
        tabindex: -1,
        "aria-label": inDoubt ? t("solve.doubtful_cell", { name }) : name,
        onclick: () => this.#onPick(cell),
        onpointerenter: (event) => event.pointerType === "mouse" && this.#showAlike(cell),
        onfocus: () => {
          this.#moveTo(cell, false);
          if (element.matches(":focus-visible")) this.#showAlike(cell);
        },
      },
      svg("polygon", { points: cornersOf(homography, cell, 0.03).join(" ") }),
      marks,
    );
    element.style.setProperty("--hue", `${(Number(content) * GOLDEN_ANGLE) % 360}`);
    return element;
  }

  /**
   * Light up every tile that was read as the same kind, which is the quickest way to check a reading.
   * @param {Cell} [cell]
   */
  #showAlike(cell) {
    const contents = this.#draft?.grid.flat() ?? [];
    const kind = cell && this.#draft && contentAt(this.#draft, cell);
    this.#cells.classList.toggle("comparing", typeof kind === "string");
    for (const [id, element] of [...this.#cells.children].entries()) {
      element.classList.toggle("alike", typeof kind === "string" && contents[id] === kind);
    }
  }

  /**
   * @param {Cell} cell
   * @param {boolean} takeFocus
   */
  #moveTo([row, col], takeFocus) {
    if (!this.#draft) return;
    const { rows, cols } = sizeOf(this.#draft);
    this.#cursor = [Math.max(0, Math.min(row, rows - 1)), Math.max(0, Math.min(col, cols - 1))];
    this.#cells.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    const stop = /** @type {SVGElement} */ (this.#cells.children[tileId(this.#draft, this.#cursor)]);
    stop.setAttribute("tabindex", "0");
    if (takeFocus) stop.focus();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const move = MOVES[event.key];
    if (move) this.focus([this.#cursor[0] + move[0], this.#cursor[1] + move[1]]);
    else if (event.key === "Enter" || event.key === " ") this.#onPick(this.#cursor);
    else return;
    event.preventDefault();
  }
}

/**
 * @param {Homography} homography
 * @param {number} rows
 * @param {number} cols
 * @param {number} margin
 */
export function outline(homography, rows, cols, margin) {
  const ys = [-margin, -margin, rows + margin, rows + margin];
  return ys.map((y, index) => pointAt(homography, y, index % 3 ? cols + margin : -margin));
}

/**
 * A transform whose origin is at this point of the grid, with 100 units to a cell.
 * @param {Homography} homography
 * @param {number} row
 * @param {number} col
 */
function frameAt(homography, row, col) {
  const [x, y] = pointAt(homography, row, col);
  const axes = [pointAt(homography, row, col + 0.01), pointAt(homography, row + 0.01, col)];
  return `matrix(${axes.map(([toX, toY]) => [toX - x, toY - y])} ${x} ${y})`;
}
