/** The choices for Free play. They are remembered; sizes apart for upright phones and for other screens. */

import { button, choice, toggle } from "../../kit/controls.js";
import { fill, h, isUpright, svg } from "../../kit/dom.js";
import { t, text } from "../../kit/i18n.js";
import { changeSettings, settings } from "../../kit/settings.js";
import { shiftChoice } from "../../kit/shift-choice.js";
import { shapeName } from "../words.js";

/** @import { Choices } from "../types.js" */
/** @typedef {{rows: number, cols: number, shape: string, shift: string, ring: boolean, difficulty: string}} Wishes */

const RECTANGLE = "";
const settingName = () => (isUpright() ? "free_upright" : "free_wide");

/**
 * @param {Choices} choices
 * @returns {Wishes}
 */
function lastWishes({ default_size: [rows, cols], shapes }) {
  const defaults = { rows, cols, shape: RECTANGLE, shift: "none", ring: true, difficulty: "normal" };
  const wishes = { ...defaults, ...JSON.parse(settings[settingName()]) };
  return shapes.some(({ name }) => name === wishes.shape) ? wishes : { ...wishes, shape: RECTANGLE };
}

/** @param {Choices} choices */
export function freePlayRequest(choices) {
  const { rows, cols, shape, ...rules } = lastWishes(choices);
  return { mode: "free", upright: isUpright(), ...rules, ...(shape ? { shape } : { rows, cols }) };
}

/** @param {string[]} grid rows of `X` for a tile and `#` for a wall */
function miniature(grid) {
  /** @param {string} mark */
  const squares = (mark) =>
    grid.flatMap((row, y) => [...row].map((cell, x) => (cell === mark ? `M${x} ${y}h.82v.82h-.82z` : ""))).join("");
  return svg(
    "svg",
    { class: "miniature", viewBox: `0 0 ${grid[0].length} ${grid.length}`, "aria-hidden": "true" },
    svg("path", { d: squares("X") }),
    svg("path", { class: "walls", d: squares("#") }),
  );
}

/**
 * @param {Wishes} wishes
 * @param {Choices} choices
 * @param {() => void} onchange
 */
function sizeSliders(wishes, { min_size: [least], max_size: [short, long], shapes }, onchange) {
  const most = isUpright() ? { rows: long, cols: short } : { rows: short, cols: long };
  const sliders = /** @type {const} */ (["rows", "cols"]).map((side) => {
    const input = h("input", { type: "range", min: least, max: most[side], "aria-label": t(`free.${side}`) });
    const figure = h("b");
    input.addEventListener("input", () => {
      wishes[side] = input.valueAsNumber;
      // Tiles come in pairs, so one side has to be even.
      if ((wishes.rows * wishes.cols) % 2) wishes[side === "rows" ? "cols" : "rows"] += 1;
      onchange();
    });
    const draw = () => {
      const shape = shapes.find(({ name }) => name === wishes.shape);
      input.disabled = shape !== undefined;
      figure.textContent = input.value = `${(shape ?? wishes)[side]}`;
    };
    return {
      draw,
      field: h("div", { class: "field" }, h("span", { class: "caption" }, text(`free.${side}`), figure), input),
    };
  });
  return { fields: sliders.map(({ field }) => field), draw: () => sliders.map(({ draw }) => draw()) };
}

/**
 * @param {Choices} choices
 * @param {(request: {mode: string}) => void} start
 */
export function freePlayForm(choices, start) {
  const wishes = lastWishes(choices);
  const rectangle = h("span", { class: "rectangle" });
  const size = sizeSliders(wishes, choices, draw);
  function draw() {
    size.draw();
    fill(rectangle, miniature(Array(wishes.rows).fill("X".repeat(wishes.cols))));
  }
  /** @param {Partial<Wishes>} change */
  function wish(change) {
    Object.assign(wishes, change);
    draw();
  }
  function deal() {
    changeSettings({ [settingName()]: JSON.stringify(wishes) });
    start(freePlayRequest(choices));
  }
  draw();

  /** @type {(shape: {rows: number, cols: number}) => number} */
  const misfit = ({ rows, cols }) => Number(rows > cols !== isUpright());
  /** @type {[string, Node, Node | string][]} */
  const shapes = choices.shapes
    .toSorted((a, b) => misfit(a) - misfit(b))
    .map(({ name, grid }) => [name, miniature(grid), shapeName(name)]);
  shapes.unshift([RECTANGLE, rectangle, text("free.rectangle")]);
  const gallery = choice("free.shape", shapes, wishes.shape, (shape) => wish({ shape }), "cards");
  gallery.classList.add("shapes");

  /** @type {[string, Node][]} */
  const difficulties = choices.difficulties.map((name) => [name, text(`difficulty.${name}`)]);
  return [
    gallery,
    h("div", { class: "pair" }, ...size.fields),
    shiftChoice(wishes.shift, (shift) => wish({ shift })),
    h(
      "div",
      { class: "columns" },
      choice("free.difficulty", difficulties, wishes.difficulty, (difficulty) => wish({ difficulty })),
      toggle("ring", wishes.ring, (ring) => wish({ ring })),
    ),
    h(
      "div",
      { class: "go" },
      h("p", {}, text("free.note")),
      button("free.deal", deal, { primary: true, icon: "play" }),
    ),
  ];
}
