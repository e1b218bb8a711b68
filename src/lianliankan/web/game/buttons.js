/** Buttons for commands. They stay focusable when the game does not allow them, so the keyboard keeps its place. */

import { h } from "../kit/dom.js";
import { t, text } from "../kit/i18n.js";
import { icon } from "../kit/icons.js";

/** @import { Table } from "./table.js" */

/**
 * @param {Table} table
 * @param {string} name
 * @param {string} style
 * @param {string} [label] a string key, where the command's name will not do
 */
export function commandButton(table, name, style, label = name) {
  const { icon: iconName, key } = table.commands[name];
  const attributes = { type: "button", class: style, "data-command": name, "aria-keyshortcuts": key };
  const button = h("button", { ...attributes, onclick: () => table.run(name) }, icon(iconName), text(label));
  updateButton(table, button);
  return button;
}

/**
 * @param {Table} table
 * @param {HTMLElement} button
 */
export function updateButton(table, button) {
  const name = button.dataset.command ?? "";
  const { assisting, assists } = table.session.game;
  button.ariaDisabled = `${!table.allows(name)}`;
  const wouldAssist = assisting.includes(name) && assists.length === 0;
  button.classList.toggle("assists", wouldAssist);
  button.ariaDescription = wouldAssist ? t("assisted.warning") : null;
}
