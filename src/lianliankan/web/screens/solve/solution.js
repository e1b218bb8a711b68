/** The solution, played on a board of the tiles' own faces, beside the list of its moves. */

import { cellName, endsOf } from "../../board/cells.js";
import { SolutionPlayer } from "../../board/player.js";
import { positionOf } from "../../editor/draft.js";
import { namedSwatch } from "../../editor/palette.js";
import { button } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { language, text } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { exportButtons } from "./export-buttons.js";
import { amendWork, state } from "./state.js";
import { zoomableBoard } from "./zoom.js";

/** @import { Step } from "../../backend/wire.js" */
/** @import { Faces } from "../../board/faces.js" */
/** @import { Answer, Work } from "./work.js" */

/**
 * @param {Work} work
 * @param {Answer} answer
 * @param {() => void} onBack
 */
export function solutionScreen({ draft, doubtful }, answer, onBack) {
  const { tiles, steps, verdict } = answer.solved;
  const isWin = verdict === "solvable";
  const kinds = new Map(tiles.map(({ id, kind }) => [id, kind]));
  /** @type {Faces} */
  let faces = new Map();
  let { played } = answer;
  const { element: board, view, zoom } = zoomableBoard({ largest: 88, onLayout: panToMove });
  const now = h("p", { class: "next-move", id: "next-move" });
  const list = h("ol", { class: "moves" });
  const player = new SolutionPlayer(view, (count) => {
    played = count;
    amendWork({ answer: { ...answer, played } });
    markMove();
    panToMove();
  });

  /** On an enlarged board, bring the next pair into view: both tiles if they fit, and else the first. */
  function panToMove() {
    const frame = view.element.parentElement;
    if (!frame || !view.layout.zoomed || !steps[played]) return;
    const [a, b] = endsOf(steps[played].path).map((cell) => view.layout.centre(cell));
    const [left, top] = [frame.clientWidth, frame.clientHeight].map((room, axis) => {
      const bothFit = Math.abs(a[axis] - b[axis]) + view.layout.cellWidth <= room;
      const start = axis ? view.element.offsetTop : view.element.offsetLeft;
      return start + (bothFit ? (a[axis] + b[axis]) / 2 : a[axis]) - room / 2;
    });
    frame.scrollTo({ left, top });
  }

  /** @param {Step} step */
  function describe({ tiles: [id], path }) {
    return [namedSwatch(kinds.get(id) ?? "", faces), h("b", {}, endsOf(path).map(cellName).join(" – "))];
  }

  function markMove() {
    const step = steps[played];
    now.classList.toggle("cleared", !step && isWin);
    fill(now, ...(step ? describe(step) : [isWin && icon("check"), h("b", {}, player.ending())]));
    for (const [index, item] of [...list.querySelectorAll("button")].entries()) {
      item.classList.toggle("done", index < played);
      item.ariaCurrent = index === played ? "step" : null;
      item.tabIndex = index === Math.min(played, steps.length - 1) ? 0 : -1;
      if (item.tabIndex) continue;
      if (list.contains(document.activeElement)) item.focus({ preventScroll: true });
      list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
    }
  }

  /** The list is long, so a step only marks it. It is made anew for other faces, or another language. */
  function render() {
    if (!state.faces || (faces === state.faces && list.lang === language())) return;
    const reached = played;
    [faces, list.lang] = [state.faces, language()];
    const items = steps.map((step, index) => {
      const onclick = () => player.step(index - played);
      return h("li", {}, h("button", { type: "button", onclick }, h("small", {}, `${index + 1}`), ...describe(step)));
    });
    fill(list, ...items);
    player.load({ ...positionOf(draft), tiles }, steps, faces);
    if (reached) player.step(reached);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const moves = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!moves || event.target instanceof HTMLInputElement || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    player.step(moves);
  }

  const element = h(
    "div",
    { class: "editor-layout solution", tabindex: -1, onkeydown },
    h("div", { class: "board-area" }, board, h("div", { class: "playback" }, now, player.controls), zoom),
    h(
      "div",
      { class: "card" },
      h("h1", { tabindex: -1 }, text(isWin ? "solve.solution" : "solve.best_line")),
      !isWin && h("p", { class: "caution" }, text(`solve.best_line.${verdict}`)),
      h("p", { class: "muted" }, text(draft.rules.shift === "none" ? "solve.solution.how" : "solve.solution.shifting")),
      doubtful.length > 0 && h("p", { class: "caution" }, text("solve.solution.doubtful")),
      list,
      button("solve.back", onBack, { icon: "back" }),
      exportButtons(draft),
    ),
  );
  return { element, render, close: () => player.pause() };
}
