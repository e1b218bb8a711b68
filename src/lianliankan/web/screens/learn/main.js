/** How linking works: the reader edits a board and picks two tiles, and the engine's explanation is played. */

import { call } from "../../backend/index.js";
import { sameCell } from "../../board/cells.js";
import { loadFaces } from "../../board/faces.js";
import { contentAt, painted, positionOf, sizeOf, tileId, toWire } from "../../editor/draft.js";
import { Palette } from "../../editor/palette.js";
import { pathRules } from "../../editor/rule-controls.js";
import { ruledBoard } from "../../editor/ruled-board.js";
import { button } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { named, t, text } from "../../ui/i18n.js";
import { lineIcon } from "../../ui/icons.js";
import { Latest } from "../../ui/latest.js";
import { errorText } from "../../ui/messages.js";
import { announce } from "../../ui/notify.js";
import { onSettings } from "../../ui/settings.js";
import { giveUp, startScreen } from "../shell.js";
import { BOARD, EXAMPLES, KINDS } from "./examples.js";
import { layOut } from "./layout.js";
import { stepList } from "./step-list.js";
import { scenesOf } from "./story.js";
import { Theatre } from "./theatre.js";

/** @import { Cell } from "../../board/cells.js" */
/** @import { Draft } from "../../editor/draft.js" */
/** @import { Example } from "./examples.js" */

/** @typedef {{draft: Draft, picked: Cell[], example?: Example}} Setup */

await startScreen("learn");

let draft = BOARD;
let faces = await loadFaces(KINDS).catch(giveUp);
/** @type {Cell[]} */
let picked = [];
/** @type {Example | undefined} the one on show, until the reader changes anything */
let example;
/** @type {Setup[]} what was on show before each example, edit and change of rules */
const earlier = [];
const question = new Latest();

const { element: boardElement, view } = ruledBoard({ onPick, largest: 96 });
const steps = stepList((step) => theatre.goToStep(step));
const theatre = new Theatre(view, steps.show);
const palette = new Palette("learn.pick", () => picked.length < 2 && update(false));
const rules = h("div", { class: "stack rules" });
const undoButton = button("undo", undo, { icon: "undo" });
const exampleButtons = EXAMPLES.map((each) =>
  h("button", { type: "button", onclick: () => showExample(each) }, lineIcon(each.sketch), text(each.key)),
);

/** @type {(chosen: Example) => Setup} */
const setupOf = (chosen) => ({ draft: BOARD, picked: chosen.pair, example: chosen });

/** @param {Cell} cell */
function onPick(cell) {
  const { brush } = palette;
  const isTile = typeof contentAt(draft, cell) === "string";
  if (brush === undefined && !isTile) return;
  if (brush === undefined) {
    example = undefined;
    picked = picked.length !== 1 ? [cell] : sameCell(picked[0], cell) ? [] : [picked[0], cell];
    if (picked.length === 1) announce(t("learn.prompt.second"));
    return update(true);
  }
  // A second click with the same brush takes the first one back.
  const content = contentAt(draft, cell) === brush ? null : brush;
  if (content !== contentAt(draft, cell)) edit(painted(draft, [cell], content));
  picked = picked.filter((each) => typeof contentAt(draft, each) === "string");
  update(false);
  announce(view.describe(cell));
}

/** @param {Example} chosen */
function showExample(chosen) {
  if (chosen !== example) earlier.push({ draft, picked, example });
  palette.choose(undefined);
  setUp(setupOf(chosen), true);
}

function undo() {
  const setup = earlier.pop();
  if (!setup) return;
  announce(t("solve.undone"));
  setUp(setup, false);
}

/**
 * @param {Setup} setup
 * @param {boolean} fromStart
 */
function setUp(setup, fromStart) {
  ({ draft, picked, example } = setup);
  fill(rules, ...pathRules(draft.rules, changeRules));
  update(fromStart);
  boardElement.scrollIntoView({ block: "nearest" });
}

/** @param {Draft} edited */
function edit(edited) {
  earlier.push({ draft, picked, example });
  [draft, example] = [edited, undefined];
}

/** @param {Partial<import("../../backend/wire.js").Rules>} change */
function changeRules(change) {
  edit({ ...draft, rules: { ...draft.rules, ...change } });
  update(false);
}

/** @param {boolean} fromStart whether to play the search through; after an edit, only its end is shown */
async function update(fromStart) {
  drawBoard();
  question.drop();
  theatre.wait(prompt);
  if (picked.length < 2) return;
  try {
    const body = { board: toWire(draft), a: picked[0], b: picked[1] };
    const explanation = await question.ask((signal) => call("explain_pair", { body }, { signal }));
    const scenes = scenesOf(explanation, (cell) => draft.grid[cell[0]]?.[cell[1]] !== undefined);
    theatre.open({ explanation, scenes, allowedTurns: draft.rules.turns }, fromStart);
  } catch (error) {
    theatre.wait(() => errorText(error));
    announce(errorText(error));
  }
}

function prompt() {
  if (picked.length === 2) return t("learn.prompt.waiting");
  if (palette.brush !== undefined) return t("learn.prompt.paint");
  return t(picked.length ? "learn.prompt.second" : "learn.prompt.first");
}

function drawBoard() {
  view.show(positionOf(draft), faces);
  view.mark(
    "selected",
    picked.map((cell) => tileId(draft, cell)),
  );
  view.markCells("ring", draft.rules.ring ? ringCells() : []);
  view.element.classList.toggle("ringless", !draft.rules.ring);
  palette.show(KINDS, faces);
  undoButton.ariaDisabled = `${!earlier.length}`;
  for (const [index, each] of exampleButtons.entries()) each.ariaPressed = `${EXAMPLES[index] === example}`;
}

/** @returns {Cell[]} */
function ringCells() {
  const { rows, cols } = sizeOf(draft);
  /** @type {(count: number) => number[]} */
  const around = (count) => Array.from({ length: count + 2 }, (_, index) => index - 1);
  const cells = around(rows).flatMap((row) => around(cols).map((col) => /** @type {Cell} */ ([row, col])));
  return cells.filter(([row, col]) => draft.grid[row]?.[col] === undefined);
}

layOut({
  board: boardElement,
  narration: theatre.element,
  steps,
  examples: h("div", { class: "examples", role: "group", ...named("learn.examples") }, ...exampleButtons),
  palette: palette.element,
  undo: undoButton,
  rules,
});

onSettings(async () => {
  faces = await loadFaces(KINDS);
  drawBoard();
  theatre.draw();
});
setUp(setupOf(EXAMPLES[3]), true);
