/** Solves the board after every change, and says how it stands. */

import { cellName } from "../board/cells.js";
import { cellsWhere, toServer } from "../editor/draft.js";
import { contentName, swatch } from "../editor/palette.js";
import { api, errorText } from "../kit/api.js";
import { button } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { language, t } from "../kit/i18n.js";
import { icon } from "../kit/icons.js";

/** @import { Cell, Step, Tile } from "../board/cells.js" */
/** @import { Faces } from "../board/faces.js" */
/** @import { Draft } from "../editor/draft.js" */
/** @import { Work } from "./work.js" */

/** @typedef {{cause: "odd" | "locked" | "exhausted", kinds: string[], cells: Cell[]}} Reason */
/** @typedef {{verdict: "solvable" | "unsolvable" | "unknown", tiles: Tile[], steps: Step[], reason: Reason | null}} Solved */

const USUAL_SECONDS = 10;
const LONGER_SECONDS = 60;
/** Edits that follow each other this fast share one solve. */
const SETTLE_MS = 200;
const MOST_LISTED = 12;
const MARKS = /** @type {const} */ ({
  solvable: "check",
  unsolvable: "close",
  unknown: "question",
  failed: "warning",
  blank: "hint",
  unfinished: "hint",
});

export class Verdict {
  /** @type {Solved | undefined} */
  solved;
  /** @type {unknown} */
  #error;
  /** @type {{work: Work, faces: Faces} | undefined} */
  #shown;
  #seconds = USUAL_SECONDS;
  #stop = () => {};
  #onBlame;
  #isDrawing;
  #words = h("div", { class: "verdict-words", role: "status" });
  #show;
  #retry = button("solve.longer", () => this.#shown && this.#solve(this.#shown.work.draft, LONGER_SECONDS));
  element = h("div", { class: "verdict", id: "verdict" });

  /** @param {{onBlame: (cells: Cell[]) => void, onShow: (solved: Solved) => void, isDrawing: boolean}} options */
  constructor({ onBlame, onShow, isDrawing }) {
    this.#onBlame = onBlame;
    this.#isDrawing = isDrawing;
    this.#show = button("solve.show", () => this.solved && onShow(this.solved), { primary: true, icon: "play" });
    this.element.append(this.#words, this.#show, this.#retry);
  }

  /**
   * @param {Work} work
   * @param {Faces} faces
   */
  show(work, faces) {
    const changed = JSON.stringify(work.draft) !== JSON.stringify(this.#shown?.work.draft);
    this.#shown = { work, faces };
    if (changed) this.#solve(work.draft, USUAL_SECONDS);
    else this.#draw();
  }

  /** Give up any search, since the board is leaving the screen. */
  close() {
    this.#stop();
  }

  /**
   * @param {Draft} draft
   * @param {number} seconds
   */
  #solve(draft, seconds) {
    this.#stop();
    [this.solved, this.#error, this.#seconds] = [undefined, undefined, seconds];
    this.#draw();
    if (!hasTiles(draft)) return;
    const control = new AbortController();
    const timer = setTimeout(async () => {
      try {
        this.solved = await api("POST", "/workbench/solve", { board: toServer(draft), seconds }, control);
      } catch (error) {
        if (control.signal.aborted) return;
        this.#error = error;
      }
      this.#draw();
    }, SETTLE_MS);
    this.#stop = () => {
      clearTimeout(timer);
      control.abort();
    };
  }

  /** @param {Draft} draft */
  #state(draft) {
    if (this.#error) return "failed";
    // Half-way through a drawing, a tile without its partner is no fault.
    if (this.#isDrawing && this.solved?.reason?.cause === "odd") return "unfinished";
    return this.solved?.verdict ?? (hasTiles(draft) ? "searching" : "blank");
  }

  #draw() {
    if (!this.#shown) return;
    const { work, faces } = this.#shown;
    const state = this.#state(work.draft);
    const isFinal = state === "solvable" || state === "unsolvable";
    this.element.dataset.state = state;
    fill(
      this.#words,
      h(
        "span",
        { class: "verdict-mark" },
        state === "searching" ? h("span", { class: "spinner" }) : icon(MARKS[state]),
      ),
      h("h2", {}, t(`solve.verdict.${state}`, { count: this.solved?.steps.length ?? 0, seconds: this.#seconds })),
      !!this.#error && h("p", {}, errorText(this.#error)),
      ...(this.solved?.reason ? reasonText(this.solved.reason, faces, !!work.sighting) : []),
      isFinal && work.doubtful.length > 0 && h("p", { class: "caution" }, t("solve.verdict.doubtful")),
    );
    this.#show.hidden = state !== "solvable" && state !== "searching";
    this.#show.disabled = state !== "solvable";
    this.#retry.hidden = state !== "failed" && (state !== "unknown" || this.#seconds === LONGER_SECONDS);
    this.#onBlame(state === "unsolvable" ? (this.solved?.reason?.cells ?? []) : []);
  }
}

/** @param {Draft} draft */
export const hasTiles = (draft) => cellsWhere(draft, (content) => typeof content === "string").length > 0;

/**
 * @param {Reason} reason
 * @param {Faces} faces
 * @param {boolean} fromPicture
 */
function reasonText({ cause, kinds, cells }, faces, fromPicture) {
  if (cause === "exhausted") return [h("p", {}, t("solve.why.exhausted"))];
  if (cause === "locked") {
    const names = cells.slice(0, MOST_LISTED).map(cellName);
    const listed = names.join(language() === "zh" ? "、" : ", ") + (cells.length > MOST_LISTED ? "…" : "");
    return [h("p", {}, t(cells.length > 1 ? "solve.why.locked" : "solve.why.shut_in", { cells: listed }))];
  }
  const samples = kinds
    .slice(0, MOST_LISTED)
    .map((kind) => h("span", { role: "img", "aria-label": contentName(kind, faces) }, swatch(kind, faces)));
  return [
    h("p", {}, t("solve.why.odd", { count: kinds.length }), fromPicture && t("solve.why.misread")),
    h("p", { class: "odd-kinds" }, ...samples, kinds.length > MOST_LISTED && "…"),
  ];
}
