/** Where the page's parts go. They are moved, not reordered by style, so that the Tab key follows the eye. */

import { byId, fill, h } from "../../ui/dom.js";
import { text } from "../../ui/i18n.js";

const SMALL_WINDOW = matchMedia("(width < 860px), (height < 520px)");

/**
 * @typedef {Record<"board" | "narration" | "examples" | "palette" | "undo" | "rules", HTMLElement>
 *   & {steps: {element: HTMLElement, notes: HTMLElement}}} Parts
 */

/** @param {Parts} parts */
export function layOut({ board, narration, steps, examples, palette, undo, rules }) {
  const main = byId("main");
  const lead = h(
    "div",
    { class: "lead" },
    h("h1", {}, text("nav.learn")),
    h("p", { class: "muted" }, text("learn.rule")),
  );
  const editing = h("div", { class: "editing" }, h("p", {}, text("learn.edit")), palette);
  /** @param {HTMLElement[]} children */
  const card = (...children) => h("div", { class: "card stack" }, ...children);

  function arrange() {
    const compact = main.classList.toggle("compact", SMALL_WINDOW.matches);
    (compact ? narration : editing).append(undo);
    if (compact) fill(main, board, narration, card(steps.element, examples, editing, rules, lead, steps.notes));
    else
      fill(main, h("div", { class: "bench" }, board, narration, editing), card(lead, examples, steps.element, rules));
  }

  SMALL_WINDOW.addEventListener("change", arrange);
  arrange();
}
