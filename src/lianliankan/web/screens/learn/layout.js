/** Where the page's parts go. They are moved, not reordered by style, so that the Tab key follows the eye. */

import { byId, fill, h } from "../../ui/dom.js";
import { text } from "../../ui/i18n.js";
import { stepNotes } from "./step-list.js";

export const SMALL_WINDOW = matchMedia("(width < 860px), (height < 520px)");

/** @param {Record<"board" | "narration" | "steps" | "examples" | "editing" | "rules", HTMLElement>} parts */
export function layOut({ board, narration, steps, examples, editing, rules }) {
  const main = byId("main");
  const lead = h(
    "div",
    { class: "lead" },
    h("h1", {}, text("nav.learn")),
    h("p", { class: "muted" }, text("learn.rule")),
  );
  const notes = h("ol", { class: "step-notes" }, ...stepNotes());
  /** @param {HTMLElement[]} children */
  const card = (...children) => h("div", { class: "card stack" }, ...children);
  if (main.classList.toggle("compact", SMALL_WINDOW.matches))
    fill(main, board, narration, card(steps, examples, editing, rules, lead, notes));
  else fill(main, h("div", { class: "board-area" }, board, narration, editing), card(lead, examples, steps, rules));
}
