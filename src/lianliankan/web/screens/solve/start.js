/** The first screen: the three ways to bring a board. */

import { loadFaces } from "../../board/faces.js";
import { swatch } from "../../editor/palette.js";
import { button } from "../../ui/controls.js";
import { fill, h, svg } from "../../ui/dom.js";
import { text } from "../../ui/i18n.js";
import { countField, labelled } from "./fields.js";

/** @import { TextOptions } from "./requests.js" */

/**
 * @typedef {object} Ways
 * @property {(file: Blob, options: TextOptions) => void} onFile a picture, or text
 * @property {(rows: number, cols: number) => void} onDraw
 * @property {() => void} onResume
 */

const SKETCH = ["5", "1", "3", "2", "1", "4", "2", "6", "5", "4", "6", "3"];

/** @param {Ways} ways */
export function startScreenOf({ onFile, onDraw, onResume }) {
  const chooser = h("input", {
    type: "file",
    id: "file",
    hidden: true,
    accept: "image/*,text/*,.txt,.csv,.tsv,.json,.md",
  });
  chooser.addEventListener("change", () => {
    const [file] = chooser.files ?? [];
    if (file) onFile(file, {});
    chooser.value = "";
  });

  const area = h("textarea", {
    class: "input",
    rows: 3,
    required: true,
    spellcheck: "false",
    wrap: "off",
    placeholder: "A B . C\nC # A B",
  });
  const [empty, wall] = [0, 1].map(() => h("input", { class: "input", maxlength: 100, autocapitalize: "off" }));
  const marks = h(
    "div",
    { class: "pair", hidden: true },
    labelled("solve.empty_mark", empty),
    labelled("solve.wall_mark", wall),
  );
  const [pictureProblem, textProblem] = [0, 1].map(() => h("p", { class: "problem", role: "alert", hidden: true }));
  const [rows, cols] = [countField("rows", 6), countField("cols", 8)];
  const resume = Object.assign(button("solve.resume", onResume, { icon: "back" }), { hidden: true });
  /** @type {Blob | undefined} a refused file, whose bytes are read again unless its text is edited */
  let refused;
  area.addEventListener("input", () => {
    refused = undefined;
  });

  const element = h(
    "div",
    { class: "start" },
    h(
      "div",
      { class: "start-head" },
      h("h1", { tabindex: -1 }, text("solve.title")),
      h("p", {}, text("solve.lead")),
      resume,
    ),
    h(
      "section",
      { class: "card drop" },
      sketch(),
      h("h2", {}, text("solve.picture")),
      h("p", { class: "muted" }, text("solve.picture.how")),
      button("solve.choose", () => chooser.click(), { primary: true, icon: "picture" }),
      pictureProblem,
      chooser,
    ),
    form(
      ["solve.text", "solve.text.read"],
      () =>
        onFile(refused ?? new Blob([area.value]), { empty: empty.value || undefined, wall: wall.value || undefined }),
      labelled("solve.text.how", area),
      textProblem,
      marks,
    ),
    form(
      ["solve.draw", "solve.draw.start"],
      () => onDraw(rows.value() ?? 1, cols.value() ?? 1),
      h("div", { class: "pair" }, rows.element, cols.element),
    ),
  );

  return {
    element,
    /** @param {boolean} canResume */
    reset(canResume) {
      resume.hidden = !canResume;
      pictureProblem.hidden = textProblem.hidden = true;
    },
    /** @param {Node} message */
    refusePicture(message) {
      fill(Object.assign(pictureProblem, { hidden: false }), message);
    },
    /**
     * Text that cannot be read goes into the box, where it can be mended.
     * @param {Node} message
     * @param {Blob} file
     * @param {string} content
     */
    refuseText(message, file, content) {
      [refused, area.value, marks.hidden] = [file, content, false];
      fill(Object.assign(textProblem, { hidden: false }), message);
      textProblem.scrollIntoView({ block: "nearest" });
    },
  };
}

/**
 * @param {[title: string, action: string]} keys
 * @param {() => void} act
 * @param {HTMLElement[]} fields
 */
function form([title, action], act, ...fields) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    act();
  };
  return h("form", { class: "card stack tight", onsubmit }, h("h2", {}, text(title)), ...fields, button(action, null));
}

/** A few tiles in a viewfinder, with a path drawn between two of them. */
function sketch() {
  const tiles = h("div");
  loadFaces([...new Set(SKETCH)], "pictures").then((faces) =>
    fill(tiles, ...SKETCH.map((kind) => swatch(kind, faces))),
  );
  const thread = "M106 58V26q0-10 10-10h148q10 0 10 10v32";
  return h(
    "div",
    { class: "sketch", "aria-hidden": "true" },
    tiles,
    svg(
      "svg",
      { viewBox: "0 0 380 200" },
      svg("path", {
        class: "finder",
        d: "M3 33V15Q3 3 15 3h18M347 3h18q12 0 12 12v18M377 167v18q0 12-12 12h-18M33 197H15q-12 0-12-12v-18",
      }),
      ...["casing", "silk"].map((layer) => svg("path", { class: layer, d: thread })),
    ),
  );
}
