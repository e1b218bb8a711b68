/** The screen on which a board is checked and corrected, and its rules are chosen. */

import { cellName } from "../../board/cells.js";
import { sameDraft, sizeOf, USUAL_RULES } from "../../editor/draft.js";
import { contentName } from "../../editor/palette.js";
import { ruleControls } from "../../editor/rule-controls.js";
import { button, iconButton } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { lineIcon } from "../../ui/icons.js";
import { noteItems } from "../../ui/messages.js";
import { announce } from "../../ui/notify.js";
import { render } from "../../ui/render.js";
import { askAboutCell } from "./cell-dialog.js";
import { pictureEditor, tileEditor } from "./editors.js";
import { exportButtons } from "./export-buttons.js";
import { MOST_LINES } from "./fields.js";
import { amendWork, canStep, changeWork, currentWork, state } from "./state.js";
import { verdictPanel } from "./verdict.js";
import { corrected, withDraft, withEdgeMoved } from "./work.js";

/** @import { Cell } from "../../board/cells.js" */
/** @import { Content, Draft, Side } from "../../editor/draft.js" */
/** @import { Edits } from "./editors.js" */

/** @type {Side[]} */
const SIDES = ["top", "bottom", "left", "right"];
const MOST_DOUBTS_LISTED = 14;

/**
 * For the present work, through all its edits.
 * @param {{onStep: (steps: 1 | -1) => void} & Record<"onShow" | "onNew" | "onRegion" | "onReread", () => void>} actions
 */
export function reviewScreen({ onStep, onShow, onRegion, onNew, onReread }) {
  const first = currentWork();
  /** @type {Edits} */
  const edits = {
    onAsk,
    onPaint: (cell, content) => correct([cell], content),
    onStroke: (cells, content) => amendWork(corrected(currentWork(), cells, content)),
  };
  const editor = first.placement ? pictureEditor(edits) : tileEditor(edits, first.draft);
  const verdict = verdictPanel(onShow);
  const rules = ruleControls((rules) => changeWork(withDraft(currentWork(), { ...currentWork().draft, rules })), {
    hasShift: true,
  });
  const panel = h("div", { class: "card stack" });

  /** @param {Cell} cell */
  function onAsk(cell) {
    const { reason } = currentWork().answer?.solved ?? {};
    askAboutCell(
      currentWork(),
      cell,
      state.faces ?? new Map(),
      reason?.cause === "odd" ? reason.kinds : [],
      async (cells, content) => {
        await correct(cells, content);
        editor.focus(cell);
      },
    );
  }

  /**
   * @param {Cell[]} cells
   * @param {Content} content
   */
  async function correct(cells, content) {
    changeWork(corrected(currentWork(), cells, content));
    const faces = await editor.facesFor(currentWork()).catch(() => state.faces ?? new Map());
    announce(t("board.cell", { name: contentName(content, faces), cell: cells.map(cellName).join(" ") }));
  }

  function renderReview() {
    const [work, { faces }] = [currentWork(), state];
    const { draft, from, placement, doubtful, notes } = work;
    // An edit shows at once, even while the face of a new kind is out of reach.
    if (faces) {
      editor.render(work, faces);
      verdict.render(work, faces);
    }
    rules.render(draft.rules);
    // A picture may have been too large for the tab to keep through a reload.
    const source = from === "picture" && !placement ? "text" : from;
    const isAssumed = from === "picture" && sameDraft(draft, { ...draft, rules: USUAL_RULES });
    const { rows, cols } = sizeOf(draft);
    render(
      panel,
      h(
        "div",
        { class: "panel-head" },
        h("h1", { tabindex: -1 }, t(`solve.review.${source}`)),
        Object.assign(
          iconButton("undo", "undo", () => onStep(-1)),
          { ariaDisabled: `${!canStep(-1)}` },
        ),
        Object.assign(
          iconButton("redo", "redo", () => onStep(1)),
          { ariaDisabled: `${!canStep(1)}` },
        ),
        h("p", { class: "muted" }, t(`solve.review.${source}.how`)),
      ),
      doubtList(doubtful, onAsk),
      notes.length > 0 && h("div", { class: "notes" }, h("b", {}, t("solve.notes")), h("ul", {}, ...noteItems(notes))),
      verdict.element,
      h("p", { class: "muted", hidden: !isAssumed }, t("message.picture.rules_assumed")),
      rules.element,
      h(
        "fieldset",
        { class: "field edges" },
        h("legend", {}, h("span", {}, t("solve.edges")), h("span", { class: "size" }, `${rows} × ${cols}`)),
        ...SIDES.map((side) => edgeControl(draft, side)),
      ),
      h(
        "div",
        { class: "pair" },
        placement && button("solve.region", onRegion, { icon: "picture" }),
        work.source && button("solve.reread", onReread, { icon: "restart" }),
        button("solve.new", onNew, { icon: "plus" }),
      ),
      exportButtons(draft),
    );
  }

  const element = h(
    "div",
    { class: "editor-layout review" },
    h("div", { class: "board-area" }, ...editor.elements),
    panel,
  );
  return { id: first.id, element, render: renderReview, facesFor: editor.facesFor, close: verdict.close };
}

/**
 * @param {Cell[]} doubtful
 * @param {(cell: Cell) => void} onAsk
 */
function doubtList(doubtful, onAsk) {
  const heading = t("solve.doubts", { count: doubtful.length });
  const chips = doubtful
    .slice(0, MOST_DOUBTS_LISTED)
    .map((cell) => h("button", { type: "button", onclick: () => onAsk(cell) }, cellName(cell)));
  const attributes = { class: "doubts", role: "group", "aria-label": heading, hidden: !doubtful.length };
  return h("div", attributes, h("b", {}, heading), ...chips, doubtful.length > chips.length && "…");
}

/**
 * @param {Draft} draft
 * @param {Side} side
 */
function edgeControl(draft, side) {
  const count = sizeOf(draft)[side === "top" || side === "bottom" ? "rows" : "cols"];
  /** @type {(change: 1 | -1, key: string) => HTMLElement} */
  const step = (change, key) => {
    const canMove = change > 0 ? count < MOST_LINES : count > 1;
    const control = iconButton("plus", key, () => {
      if (!canMove) return;
      changeWork(withEdgeMoved(currentWork(), side, change));
      announce(t("board.picture", sizeOf(currentWork().draft)));
    });
    if (change < 0) fill(control, lineIcon("M5 12h14"));
    return Object.assign(control, { ariaDisabled: `${!canMove}` });
  };
  return h(
    "div",
    {},
    h("span", {}, t(`solve.side.${side}`)),
    step(-1, `solve.remove.${side}`),
    step(1, `solve.add.${side}`),
  );
}
