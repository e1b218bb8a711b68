/** Solves the board after every change, and says how it stands. */

import { cellName } from "../../board/cells.js";
import { hasTiles } from "../../editor/draft.js";
import { namedSwatch } from "../../editor/palette.js";
import { button } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { list, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { Latest } from "../../ui/latest.js";
import { errorText } from "../../ui/messages.js";
import { solve } from "./requests.js";

/** @import { Reason, Solved } from "../../backend/wire.js" */
/** @import { Cell } from "../../board/cells.js" */
/** @import { Faces } from "../../board/faces.js" */
/** @import { Draft } from "../../editor/draft.js" */
/** @import { Work } from "./work.js" */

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

export class VerdictPanel {
  /** @type {Solved | undefined} */
  solved;
  /** @type {unknown} */
  #error;
  /** @type {{work: Work, faces: Faces} | undefined} */
  #shown;
  #seconds = USUAL_SECONDS;
  #search = new Latest();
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
    this.#search.drop();
  }

  /**
   * @param {Draft} draft
   * @param {number} seconds
   */
  async #solve(draft, seconds) {
    this.#search.drop();
    [this.solved, this.#error, this.#seconds] = [undefined, undefined, seconds];
    this.#draw();
    if (!hasTiles(draft)) return;
    try {
      await this.#search.ask(() => new Promise((resolve) => setTimeout(resolve, SETTLE_MS)));
      this.solved = await this.#search.ask((signal) => solve(draft, seconds, signal));
    } catch (error) {
      this.#error = error;
    }
    this.#draw();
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

/**
 * @param {Reason} reason
 * @param {Faces} faces
 * @param {boolean} fromPicture
 */
function reasonText({ cause, kinds, cells }, faces, fromPicture) {
  if (cause === "exhausted") return [h("p", {}, t("solve.why.exhausted"))];
  if (cause === "locked") {
    const listed = list(cells.map(cellName), MOST_LISTED);
    return [h("p", {}, t(cells.length > 1 ? "solve.why.locked" : "solve.why.shut_in", { cells: listed }))];
  }
  const samples = kinds.slice(0, MOST_LISTED).map((kind) => namedSwatch(kind, faces));
  return [
    h("p", {}, t("solve.why.odd", { count: kinds.length }), fromPicture && t("solve.why.misread")),
    h("p", { class: "odd-kinds" }, ...samples, kinds.length > MOST_LISTED && "…"),
  ];
}
