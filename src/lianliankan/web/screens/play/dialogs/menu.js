import { openDialog } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { text } from "../../../ui/i18n.js";
import { screenLink } from "../../shell.js";

/** @import { Game } from "../../../backend/wire.js" */
/** @import { Commands } from "../commands.js" */

/**
 * @param {Game} game
 * @param {Commands} commands
 */
export function openMenu(game, commands) {
  /** @param {string[]} names */
  const items = (...names) => names.map((name) => commands.button(name, "quiet-link"));
  const unassisted = game.assists.length === 0;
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
