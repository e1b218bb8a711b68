/** Solves the board after every change, and says how it stands. */

import { cellName } from "../../board/cells.js";
import { hasTiles, sameDraft } from "../../editor/draft.js";
import { namedSwatch } from "../../editor/palette.js";
import { button } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { list, t } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { Latest } from "../../ui/latest.js";
import { errorText } from "../../ui/messages.js";
import { groupOffer } from "./groups.js";
import { solve } from "./requests.js";

/** @import { Reason } from "../../backend/wire.js" */
/** @import { Cell } from "../../board/cells.js" */
/** @import { Faces } from "../../board/faces.js" */
/** @import { Draft } from "../../editor/draft.js" */
/** @import { Answer, Work } from "./work.js" */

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
  /** @type {Answer | undefined} */
  #answer;
  /** @type {unknown} */
  #error;
  /** @type {{work: Work, faces: Faces} | undefined} */
  #shown;
  #search = new Latest();
  #onBlame;
  #onAnswer;
  #words = h("div", { class: "verdict-words", role: "status" });
  #offer = h("div", { class: "verdict-offer" });
  /** @type {unknown} */
  #offered;
  #onGroup;
  #show;
  #showBest;
  #retry = button("solve.longer", () => this.#shown && this.#solve(this.#shown.work.draft, LONGER_SECONDS));
  element = h("div", { class: "verdict", id: "verdict" });

  /**
   * @param {object} ways
   * @param {(draft: Draft, answer: Answer) => void} ways.onAnswer
   * @param {(cells: Cell[]) => void} ways.onBlame
   * @param {(groups: string[][]) => void} ways.onGroup
   * @param {() => void} ways.onShow
   */
  constructor({ onAnswer, onBlame, onGroup, onShow }) {
    this.#onGroup = onGroup;
    this.#onAnswer = onAnswer;
    this.#onBlame = onBlame;
    this.#show = button("solve.show", onShow, { primary: true, icon: "play" });
    this.#showBest = button("solve.show_best", onShow, { icon: "play" });
    // There is nothing to show until the board has been drawn and solved.
    this.#show.disabled = this.#showBest.hidden = this.#retry.hidden = true;
    this.element.append(this.#words, this.#offer, this.#show, this.#showBest, this.#retry);
  }

  /**
   * @param {Work} work
   * @param {Faces} faces
   */
  show(work, faces) {
    const before = this.#shown?.work;
    this.#shown = { work, faces };
    const isSame = sameDraft(work.draft, before?.draft);
    if (work.answer && (!isSame || this.#answer)) {
      this.#search.drop();
      [this.#answer, this.#error] = [work.answer, undefined];
    }
    if (!work.answer && isSame && this.#answer) this.#onAnswer(work.draft, this.#answer);
    if (work.answer || isSame) this.#draw();
    else this.#solve(work.draft, USUAL_SECONDS);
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
    this.#answer = this.#error = undefined;
    this.#draw();
    if (!hasTiles(draft)) return;
    try {
      await this.#search.ask(() => new Promise((resolve) => setTimeout(resolve, SETTLE_MS)));
      this.#answer = { solved: await this.#search.ask((signal) => solve(draft, seconds, signal)), seconds, played: 0 };
      this.#onAnswer(draft, this.#answer);
    } catch (error) {
      this.#error = error;
    }
    this.#draw();
  }

  /** @param {Work} work */
  #state({ draft, from }) {
    const solved = this.#answer?.solved;
    if (this.#error) return "failed";
    // Half-way through a drawing, a tile without its partner is no fault.
    if (from === "drawing" && solved?.reason?.cause === "odd") return "unfinished";
    return solved?.verdict ?? (hasTiles(draft) ? "searching" : "blank");
  }

  #draw() {
    if (!this.#shown) return;
    const { work, faces } = this.#shown;
    const state = this.#state(work);
    const { solved, seconds = USUAL_SECONDS } = this.#answer ?? {};
    const isFinal = state === "solvable" || state === "unsolvable";
    const best = state === "unsolvable" || state === "unknown" ? (solved?.steps.length ?? 0) : 0;
    this.element.dataset.state = state;
    fill(
      this.#words,
      h(
        "span",
        { class: "verdict-mark" },
        state === "searching" ? h("span", { class: "spinner" }) : icon(MARKS[state]),
      ),
      h("h2", {}, t(`solve.verdict.${state}`, { count: solved?.steps.length ?? 0, seconds })),
      !!this.#error && h("p", {}, errorText(this.#error)),
      ...(solved?.reason ? reasonText(solved.reason, faces, !!work.sighting) : []),
      best > 0 && h("p", {}, t("solve.best", { count: best })),
      isFinal && work.doubtful.length > 0 && h("p", { class: "caution" }, t("solve.verdict.doubtful")),
    );
    // Drawn again only for another answer, so that what was picked in it stays.
    if (solved !== this.#offered)
      fill(this.#offer, !!solved?.groups.length && groupOffer(solved.groups, faces, this.#onGroup));
    this.#offered = solved;
    this.#showBest.hidden = !best;
    this.#show.hidden = state !== "solvable" && state !== "searching";
    this.#show.disabled = state !== "solvable";
    this.#retry.hidden = state !== "failed" && (state !== "unknown" || seconds === LONGER_SECONDS);
    this.#onBlame(solved?.reason?.cells ?? []);
  }
}

/**
 * @param {Reason} reason
 * @param {Faces} faces
 * @param {boolean} fromPicture
 */
function reasonText({ cause, kinds, cells }, faces, fromPicture) {
  const listed = list(cells.map(cellName), MOST_LISTED);
  if (cause === "exhausted") {
    return [h("p", {}, t("solve.why.exhausted"), cells.length > 0 && t("solve.why.staying", { cells: listed }))];
  }
  if (cause === "locked") {
    return [h("p", {}, t(cells.length > 1 ? "solve.why.locked" : "solve.why.shut_in", { cells: listed }))];
  }
  const samples = kinds.slice(0, MOST_LISTED).map((kind) => namedSwatch(kind, faces));
  return [
    h("p", {}, t("solve.why.odd", { count: kinds.length }), fromPicture && t("solve.why.misread")),
    h("p", { class: "odd-kinds" }, ...samples, kinds.length > MOST_LISTED && "…"),
  ];
}
