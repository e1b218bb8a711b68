/** The choice of a board: its shape or size, its shift and its difficulty. */

import { tileSample } from "../board/faces.js";
import { Layout } from "../board/layout.js";
import { choice, toggle } from "../ui/controls.js";
import { fill, h, isUpright, svg } from "../ui/dom.js";
import { named, t, text } from "../ui/i18n.js";
import { settings } from "../ui/settings.js";
import { shiftChoice } from "../ui/shift-choice.js";
import { turnedShift } from "../ui/shifts.js";
import { shapeName } from "./words.js";

/** @import { Choices } from "../backend/wire.js" */
/** @typedef {{rows: number, cols: number, shape: string, shift: string, ring?: boolean, difficulty: string}} BoardOptions */

export const RECTANGLE = "";
export const TRADITIONAL = "traditional";
/** What stands above and below a board on a phone, roughly. */
const BARS_PX = 90;

/**
 * @param {string} name
 * @param {string[]} grid
 */
function shapePicture(name, grid) {
  if (name !== TRADITIONAL) return miniature(grid);
  const sample = tileSample(["1", "11"], "mahjong");
  sample.classList.add(TRADITIONAL);
  return sample;
}

/**
 * A warning, if the board will be shown turned and its tiles will then slide another way than was chosen.
 * @param {{rows: number, cols: number}} size
 * @param {string} shift
 */
function turnWarning(size, shift) {
  const room = { width: innerWidth, height: innerHeight - BARS_PX };
  const { turned } = new Layout(size, room, { turn: settings.turn_boards, zoom: false, largest: innerWidth });
  const seen = turned ? turnedShift(shift) : shift;
  return seen !== shift && t("free.turned", { chosen: t(`shift.${shift}`), seen: t(`shift.${seen}`) });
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
 * @param {BoardOptions} options
 * @param {Choices} choices
 * @param {() => void} onchange
 */
function sizeSliders(options, { min_size: [least], max_size: [short, long], shapes }, onchange) {
  const most = isUpright() ? { rows: long, cols: short } : { rows: short, cols: long };
  const chosen = { rows: options.rows, cols: options.cols };
  const sliders = /** @type {const} */ (["rows", "cols"]).map((side) => {
    const input = h("input", { type: "range", min: least, max: most[side], ...named(side) });
    const figure = h("b");
    input.addEventListener("input", () => {
      chosen[side] = input.valueAsNumber;
      Object.assign(options, chosen);
      // Tiles come in pairs, so the other side gives way, for as long as both are odd.
      if ((options.rows * options.cols) % 2) options[side === "rows" ? "cols" : "rows"] += 1;
      onchange();
    });
    const draw = () => {
      const shape = shapes.find(({ name }) => name === options.shape);
      input.disabled = shape !== undefined;
      figure.textContent = input.value = `${(shape ?? options)[side]}`;
    };
    return {
      draw,
      field: h("div", { class: "field" }, h("span", { class: "caption" }, text(side), figure), input),
    };
  });
  return { fields: sliders.map(({ field }) => field), draw: () => sliders.map(({ draw }) => draw()) };
}

/**
 * @param {BoardOptions} options the form changes them in place. The ring is on offer if they name it
 * @param {Choices} choices
 */
export function boardForm(options, choices) {
  const rectangle = h("span", { class: "rectangle" });
  const size = sizeSliders(options, choices, draw);
  const aboutSet = h("p", { class: "caveat form-note" }, text("free.traditional"));
  const warning = h("p", { class: "caveat form-note", role: "status" });
  function draw() {
    size.draw();
    fill(rectangle, miniature(Array(options.rows).fill("X".repeat(options.cols))));
    aboutSet.hidden = options.shape !== TRADITIONAL;
    fill(warning, turnWarning(choices.shapes.find(({ name }) => name === options.shape) ?? options, options.shift));
    warning.hidden = !warning.hasChildNodes();
  }
  /** @param {Partial<BoardOptions>} change */
  function choose(change) {
    const hadWarned = !warning.hidden;
    Object.assign(options, change);
    draw();
    if (!hadWarned) warning.scrollIntoView({ block: "nearest" });
  }
  draw();

  /** @type {(shape: {name: string, rows: number, cols: number}) => number} */
  const misfit = ({ name, rows, cols }) => (name === TRADITIONAL ? -1 : Number(rows > cols !== isUpright()));
  const shapes = new Map(
    choices.shapes.toSorted((a, b) => misfit(a) - misfit(b)).map(({ name, grid }) => [name, grid]),
  );
  const gallery = choice("free.shape", [RECTANGLE, ...shapes.keys()], {
    label: (name) =>
      name ? [shapePicture(name, shapes.get(name) ?? []), shapeName(name)] : [rectangle, text("free.rectangle")],
    chosen: options.shape,
    onchange: (shape) => choose({ shape }),
    style: "cards",
  });
  gallery.classList.add("shapes");
  const difficulties = choice("free.difficulty", choices.difficulties, {
    label: (name) => [text(`difficulty.${name}`)],
    chosen: options.difficulty,
    onchange: (difficulty) => choose({ difficulty }),
  });
  const ring = options.ring !== undefined && toggle("ring", options.ring, (ring) => choose({ ring }));
  return [
    gallery,
    aboutSet,
    h("div", { class: "pair" }, ...size.fields),
    shiftChoice(options.shift, (shift) => choose({ shift })),
    warning,
    h("div", { class: "columns" }, difficulties, ring),
  ];
}
