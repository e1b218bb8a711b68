/** The host's dialog. */

import { boardForm, RECTANGLE } from "../../game/board-form.js";
import { button, choice, closeDialog, openDialog, toggle } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { text } from "../../ui/i18n.js";

/** @import { Choices, RoomState } from "../../backend/wire.js" */
/** @import { Connection } from "./connection.js" */

const MINUTES = ["1", "2", "3", "5", "10", "20"];

/**
 * @param {RoomState["terms"]} terms
 * @param {Choices} choices
 * @param {Connection} connection
 */
export function openTerms(terms, choices, connection) {
  const wishes = { ...terms, shape: terms.shape ?? RECTANGLE };
  const limit = choice("race.limit", MINUTES, {
    label: (minutes) => [minutes],
    chosen: `${terms.seconds / 60}`,
    onchange: (minutes) => Object.assign(wishes, { seconds: 60 * Number(minutes) }),
  });
  const items = toggle("race.items", terms.items, (items) => Object.assign(wishes, { items }));
  function apply() {
    closeDialog();
    connection.ask({ type: "terms", terms: /** @type {any} */ ({ ...wishes, shape: wishes.shape || null }) });
  }
  const go = h(
    "div",
    { class: "go" },
    h("p", {}, text("race.terms.note")),
    button("race.apply", apply, { primary: true }),
  );
  openDialog("race.terms", [...boardForm(wishes, choices), h("div", { class: "columns" }, limit, items), go], "wide");
}
