/** The controls that are always at hand: the masthead's, and the dock below the board. */

import { COMFORTABLE } from "../board/layout.js";
import { iconButton } from "../kit/controls.js";
import { byId, fill, h, isUpright } from "../kit/dom.js";
import { t, text } from "../kit/i18n.js";
import { icon } from "../kit/icons.js";
import { settings } from "../kit/settings.js";
import { screenLink } from "../kit/shell.js";
import { commandButton, updateButton } from "./buttons.js";
import { freePlayRequest } from "./dialogs/free-play.js";
import { redraw } from "./redraw.js";
import { today } from "./words.js";

/** @import { Table } from "./table.js" */

const DOCK = ["undo", "redo", "hint", "reshuffle", "pause", "zoom", "restart", "new_game"];

/** The masthead's parts for the game. They fill once there is a table. */
export const modeTabs = h("nav", { class: "tabs", "data-t-label": "modes" });
export const mastheadTools = h("div", { class: "tools" });

/** @param {Table} table */
export function mountDock(table) {
  const { session } = table;
  const requests = {
    classic: () => ({ mode: "classic", upright: isUpright(), resume: true }),
    free: () => ({ ...freePlayRequest(table.choices), resume: true }),
    daily: () => ({ mode: "daily", date: today() }),
  };
  for (const [mode, request] of Object.entries(requests)) {
    const onclick = () => session.start(request());
    modeTabs.append(h("button", { type: "button", "data-mode": mode, onclick }, text(`mode.${mode}`)));
  }
  mastheadTools.append(screenLink("learn"), screenLink("solve"));
  for (const name of ["records", "sound", "menu"]) {
    const tool = iconButton(table.commands[name].icon, name, () => table.run(name));
    mastheadTools.append(Object.assign(tool, { id: `tool-${name}` }));
  }
  fill(byId("dock"), ...DOCK.map((name) => commandButton(table, name, "dock-button")));
}

/** @param {Table} table */
export function drawDock(table) {
  const { game } = table.session;
  for (const tab of modeTabs.querySelectorAll("button")) {
    tab.ariaCurrent = tab.dataset.mode === game.mode ? "true" : null;
  }
  const sound = byId("tool-sound");
  sound.ariaPressed = `${settings.sound}`;
  redraw(sound, [settings.sound], () => [icon(settings.sound ? "sound" : "muted")]);

  const { fitted, zoomed } = table.view.layout;
  /** @type {Record<string, number | undefined>} */
  const stock = { hint: game.classic?.hints, reshuffle: game.classic?.reshuffles };
  for (const button of byId("dock").querySelectorAll("button")) {
    const name = button.dataset.command ?? "";
    const { key } = table.commands[name];
    updateButton(table, button);
    button.title = key ? `${t(name)} (${key})` : t(name);
    if (stock[name] === undefined) delete button.dataset.stock;
    else button.dataset.stock = `${stock[name]}`;
    if (name === "pause") button.ariaPressed = `${table.paused}`;
    if (name === "zoom") Object.assign(button, { hidden: fitted >= COMFORTABLE && !zoomed, ariaPressed: `${zoomed}` });
  }
}
