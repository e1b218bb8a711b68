/** The host's dialog. */

import { boardForm, RECTANGLE } from "../../game/board-form.js";
import { button, choice, closeDialog, openDialog, toggle } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { text } from "../../ui/i18n.js";
import { state } from "./state.js";

/** @import { Choices, RoomState } from "../../backend/wire.js" */

const MINUTES = ["1", "2", "3", "5", "10", "20"];

/**
 * @param {RoomState["terms"]} terms
 * @param {Choices} choices
 */
export function openTerms(terms, choices) {
  const chosen = { ...terms, shape: terms.shape ?? RECTANGLE };
  const limit = choice("race.limit", MINUTES, {
    label: (minutes) => [minutes],
    chosen: `${terms.seconds / 60}`,
    onchange: (minutes) => Object.assign(chosen, { seconds: 60 * Number(minutes) }),
  });
  const items = toggle("race.items", terms.items, (items) => Object.assign(chosen, { items }));
  function apply() {
    closeDialog();
    state.connection.ask({ type: "terms", terms: /** @type {any} */ ({ ...chosen, shape: chosen.shape || null }) });
  }
  const go = h(
    "div",
    { class: "go" },
    h("p", {}, text("race.terms.note")),
    button("race.apply", apply, { primary: true }),
  );
  openDialog("race.terms", [...boardForm(chosen, choices), h("div", { class: "columns" }, limit, items), go], "wide");
}
