import { openDialog } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { text } from "../../kit/i18n.js";
import { screenLink } from "../../kit/shell.js";
import { commandButton } from "../buttons.js";

/** @import { Table } from "../table.js" */

/** @param {Table} table */
export function openMenu(table) {
  /** @param {string[]} names */
  const items = (...names) => names.map((name) => commandButton(table, name, "quiet-link"));
  const unassisted = table.session.game.assists.length === 0;
  openDialog("menu", [
    h(
      "div",
      { class: "menu" },
      ...items("solution", "rewind"),
      unassisted && h("p", { class: "assist-note" }, text("assisted.warning")),
      h("hr"),
      ...items("restart", "share", "records", "settings", "keys"),
      h("hr"),
      screenLink("learn"),
      screenLink("solve"),
    ),
  ]);
}
