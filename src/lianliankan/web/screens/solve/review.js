/** The screen on which a board is checked and corrected, and its rules are chosen. */

import { cellName } from "../../board/cells.js";
import { hasTiles, sameDraft, sizeOf, USUAL_RULES } from "../../editor/draft.js";
import { contentName } from "../../editor/palette.js";
import { pathRules } from "../../editor/rule-controls.js";
import { button, iconButton } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { t, text } from "../../ui/i18n.js";
import { lineIcon } from "../../ui/icons.js";
import { noteItems, toastError } from "../../ui/messages.js";
import { announce } from "../../ui/notify.js";
import { shiftChoice } from "../../ui/shift-choice.js";
import { bench } from "./bench.js";
import { askAboutCell } from "./cell-dialog.js";
import { exits } from "./exits.js";
import { MOST_LINES } from "./fields.js";
import { pictureStage, tileStage } from "./stage.js";
import { VerdictPanel } from "./verdict.js";
import { corrected, withDraft, withEdgeMoved, withGroups } from "./work.js";

/** @import { Cell } from "../../board/cells.js" */
/** @import { Faces } from "../../board/faces.js" */
/** @import { Content, Side } from "../../editor/draft.js" */
/** @import { Rules } from "../../backend/wire.js" */
/** @import { Edits } from "./stage.js" */
/** @import { Work } from "./work.js" */

/** @type {Side[]} */
const SIDES = ["top", "bottom", "left", "right"];
const MOST_DOUBTS_LISTED = 14;

/**
 * @typedef {object} Ways where it leads
 * @property {(way: 1 | -1) => void} onStep to redo or undo
 * @property {() => void} onShow
 * @property {() => void} onNew
 * @property {(work: Work) => void} onRegion
 * @property {(work: Work) => void} onReread
 */

export class Review {
  /** @type {Faces} */
  faces = new Map();
  #work;
  /** @type {Rules | undefined} */
  #rulesShown;
  #stage;
  #verdict;
  #size = h("span", { class: "size" });
  #undo;
  #redo;
  #doubts = h("div", { class: "doubts", role: "group" });
  #rules = h("div", { class: "stack tight" });
  #assumed = h("p", { class: "muted" }, text("message.picture.rules_assumed"));
  #exits = exits(() => this.work.draft);
  /** @type {{button: HTMLButtonElement, side: Side, change: 1 | -1}[]} */
  #edgeButtons = [];

  /**
   * @param {Work} work
   * @param {Ways} ways
   */
  constructor(work, { onStep, onShow, onRegion, onNew, onReread }) {
    this.#work = work;
    /** @type {Edits} */
    const edits = {
      onAsk: this.#ask,
      onPaint: (cell, content) => this.#correct([cell], content),
      onStroke: (cells, content) => {
        bench.amend(corrected(this.work, cells, content));
        this.draw();
      },
    };
    this.#stage = work.sighting ? pictureStage(edits) : tileStage(edits, work.draft);
    this.#undo = iconButton("undo", "undo", () => onStep(-1));
    this.#redo = iconButton("redo", "redo", () => onStep(1));
    // A picture may have been too large for the tab to keep through a reload.
    const source = work.from === "picture" && !work.sighting ? "text" : work.from;
    this.#verdict = new VerdictPanel({
      onAnswer: (draft, answer) => sameDraft(draft, bench.work?.draft) && bench.amend({ answer }),
      onBlame: this.#stage.blame,
      onGroup: (groups) => this.#change(withGroups(this.work, groups)),
      onShow,
    });
    const notes = noteItems(work.notes);

    this.element = h(
      "div",
      { class: "workbench review" },
      h("div", { class: "bench" }, ...this.#stage.elements),
      h(
        "div",
        { class: "card stack" },
        h(
          "div",
          { class: "panel-head" },
          h("h1", { tabindex: -1 }, text(`solve.review.${source}`)),
          this.#undo,
          this.#redo,
          h("p", { class: "muted" }, text(`solve.review.${source}.how`)),
        ),
        this.#doubts,
        notes.length > 0 && h("div", { class: "notes" }, h("b", {}, text("solve.notes")), h("ul", {}, ...notes)),
        this.#verdict.element,
        this.#assumed,
        this.#rules,
        h(
          "fieldset",
          { class: "field edges" },
          h("legend", {}, text("solve.edges"), this.#size),
          ...SIDES.map((side) => this.#edgeControl(side)),
        ),
        h(
          "div",
          { class: "pair" },
          work.sighting && button("solve.region", () => onRegion(this.work), { icon: "picture" }),
          work.source && button("solve.reread", () => onReread(this.work), { icon: "restart" }),
          button("solve.new", onNew, { icon: "plus" }),
        ),
        this.#exits,
      ),
    );
  }

  /** The bench's work, for as long as this board is on it. */
  get work() {
    if (bench.work?.id === this.#work.id) this.#work = bench.work;
    return this.#work;
  }

  async draw() {
    const { work } = this;
    if (work.draft.rules !== this.#rulesShown) this.#drawRules();
    // An edit shows at once, even while the face of a new kind is out of reach.
    if (this.faces.size > 0) this.#show();
    const faces = await this.#stage.facesFor(work).catch(toastError);
    if (work.draft !== this.work.draft || !faces || (faces === this.faces && faces.size > 0)) return;
    this.faces = faces;
    this.#show();
  }

  #show() {
    const { work } = this;
    this.#stage.show(work, this.faces);
    this.#verdict.show(work, this.faces);
    this.#drawDoubts();
    this.#assumed.hidden = work.from !== "picture" || !sameDraft(work.draft, { ...work.draft, rules: USUAL_RULES });
    const { rows, cols } = sizeOf(work.draft);
    this.#size.textContent = `${rows} × ${cols}`;
    this.#undo.ariaDisabled = `${!bench.canStep(-1)}`;
    this.#redo.ariaDisabled = `${!bench.canStep(1)}`;
    for (const exit of this.#exits.querySelectorAll("button")) exit.disabled = !hasTiles(work.draft);
    for (const { button, side, change } of this.#edgeButtons) button.ariaDisabled = `${!this.#canMove(side, change)}`;
  }

  close() {
    this.#verdict.close();
  }

  /** @param {Work} work */
  #change(work) {
    bench.change(work);
    return this.draw();
  }

  /** @param {Cell} cell */
  #ask = (cell) => {
    const { reason } = this.work.answer?.solved ?? {};
    askAboutCell(this.work, cell, this.faces, reason?.cause === "odd" ? reason.kinds : [], async (cells, content) => {
      await this.#correct(cells, content);
      this.#stage.focus(cell);
    });
  };

  /**
   * @param {Cell[]} cells
   * @param {Content} content
   */
  async #correct(cells, content) {
    await this.#change(corrected(this.work, cells, content));
    announce(t("board.cell", { name: contentName(content, this.faces), cell: cells.map(cellName).join(" ") }));
  }

  #drawRules() {
    /** @param {Partial<Rules>} change */
    const onchange = (change) => {
      const { draft } = this.work;
      // The controls show it already, and drawing them again would take the focus away.
      this.#rulesShown = { ...draft.rules, ...change };
      this.#change(withDraft(this.work, { ...draft, rules: this.#rulesShown }));
    };
    const { rules } = this.work.draft;
    this.#rulesShown = rules;
    fill(
      this.#rules,
      shiftChoice(rules.shift, (shift) => onchange({ shift })),
      ...pathRules(rules, onchange),
    );
  }

  #drawDoubts() {
    const { doubtful } = this.work;
    const heading = t("solve.doubts", { count: doubtful.length });
    const chips = doubtful
      .slice(0, MOST_DOUBTS_LISTED)
      .map((cell) => h("button", { type: "button", onclick: () => this.#ask(cell) }, cellName(cell)));
    Object.assign(this.#doubts, { hidden: !doubtful.length, ariaLabel: heading });
    fill(this.#doubts, h("b", {}, heading), ...chips, doubtful.length > chips.length && "…");
  }

  /**
   * @param {Side} side
   * @param {1 | -1} change
   */
  #canMove(side, change) {
    const { rows, cols } = sizeOf(this.work.draft);
    const count = side === "top" || side === "bottom" ? rows : cols;
    return change > 0 ? count < MOST_LINES : count > 1;
  }

  /** @param {Side} side */
  #edgeControl(side) {
    /** @type {(change: 1 | -1, key: string) => HTMLElement} */
    const step = (change, key) => {
      const button = iconButton("plus", key, async () => {
        if (!this.#canMove(side, change)) return;
        await this.#change(withEdgeMoved(this.work, side, change));
        announce(t("board.picture", sizeOf(this.work.draft)));
      });
      if (change < 0) fill(button, lineIcon("M5 12h14"));
      this.#edgeButtons.push({ button, side, change });
      return button;
    };
    return h("div", {}, text(`solve.side.${side}`), step(-1, `solve.remove.${side}`), step(1, `solve.add.${side}`));
  }
}
