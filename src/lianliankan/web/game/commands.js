/** Everything that the player can ask for, once, for the dock, the menu and the keys alike. */

import { button, closeDialog, openDialog } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { t, text } from "../kit/i18n.js";
import { announce } from "../kit/notify.js";
import { changeSettings, settings } from "../kit/settings.js";
import { openSettings } from "../kit/settings-dialog.js";
import { openKeys } from "./dialogs/keys.js";
import { openMenu } from "./dialogs/menu.js";
import { openNewGame } from "./dialogs/new-game.js";
import { openRecords } from "./dialogs/records.js";
import { openShare } from "./dialogs/share.js";

/** @import { IconName } from "../kit/icons.js" */
/** @import { Table } from "./table.js" */

/**
 * Its name is the key of its label.
 * @typedef {object} Command
 * @property {IconName} icon
 * @property {string} [key]
 * @property {boolean} [action] whether it is the server's action of that name, which the game may not allow
 * @property {(table: Table) => unknown} [run] by default, sends the action
 */

/** @type {Record<string, Command>} */
export const COMMANDS = {
  undo: { icon: "undo", key: "U", action: true },
  redo: { icon: "redo", key: "R", action: true },
  hint: { icon: "hint", key: "H", action: true, run: hint },
  reshuffle: { icon: "shuffle", key: "S", action: true },
  pause: { icon: "pause", key: "P", run: (table) => table.togglePause() },
  restart: { icon: "restart", action: true, run: restart },
  new_game: { icon: "plus", key: "N", run: openNewGame },
  solution: { icon: "eye", key: "W", action: true },
  rewind: { icon: "rewind", key: "B", action: true },
  rescue: { icon: "heart", action: true },
  next_level: { icon: "next", action: true, run: (table) => table.nextLevel() },
  find: { icon: "zoom", key: "F", run: findAlike },
  zoom: { icon: "zoom", key: "Z", run: (table) => table.view.setZoom(!table.view.layout.zoomed) },
  sound: { icon: "sound", key: "M", run: () => changeSettings({ sound: !settings.sound }) },
  share: { icon: "share", run: openShare },
  records: { icon: "trophy", run: openRecords },
  settings: { icon: "settings", run: openSettings },
  keys: { icon: "keys", key: "?", run: openKeys },
  menu: { icon: "menu", run: openMenu },
};

/** @param {Table} table */
function hint({ picker, session }) {
  picker.release();
  session.hint();
}

/** @param {Table} table */
function restart({ session }) {
  const { classic, status, can } = session.game;
  if (!classic || status === "time_up" || !can.includes("restart")) return session.command("restart");
  const confirm = () => {
    closeDialog();
    session.command("restart");
  };
  return openDialog("restart", [
    h("p", {}, text("restart.costs")),
    h("div", { class: "row" }, button("retry", confirm, { primary: true }), button("cancel", closeDialog)),
  ]);
}

/**
 * What the eye does at a glance: go to the next tile that looks like the selected one, or the one under the cursor.
 * @param {Table} table
 */
function findAlike({ view, picker }) {
  const here = view.tileFor(document.activeElement);
  const kind = (view.tile(picker.selected ?? Number.NaN) ?? here)?.kind;
  const alike = view.position.tiles.filter((tile) => tile.kind === kind);
  if (alike.length === 0) return announce(t("said.find_what"));
  return view.focus(alike[(alike.findIndex(({ id }) => id === here?.id) + 1) % alike.length].cell);
}
