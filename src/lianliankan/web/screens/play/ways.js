/** The five ways to play: as tabs where there is room, and otherwise in a dialog. */

import { closeDialog, openDialog } from "../../ui/controls.js";
import { address, h } from "../../ui/dom.js";
import { text } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Commands } from "../../table/commands.js" */

const WAYS = /** @type {const} */ ({
  journey: "map",
  classic: "heart",
  free: "grid",
  daily: "calendar",
  race: "flag",
});

/** @typedef {keyof typeof WAYS} Way */

/**
 * @param {string} mode that of the game on the table
 * @param {Commands} commands
 * @param {(way: Way, name: Child) => Child[]} content
 */
export const wayControls = (mode, commands, content = (_, name) => [name]) =>
  /** @type {Way[]} */ (Object.keys(WAYS)).map((way) => {
    if (way === "race") return h("a", { href: address("race/") }, ...content(way, text("nav.race")));
    const onclick = () => {
      closeDialog();
      commands.run(`mode.${way}`);
    };
    return h(
      "button",
      { type: "button", "aria-current": way === mode && "true", onclick },
      ...content(way, text(`mode.${way}`)),
    );
  });

/**
 * @param {string} mode that of the game on the table
 * @param {Commands} commands
 */
export function openWays(mode, commands) {
  const controls = wayControls(mode, commands, (way, name) => [icon(WAYS[way]), h("b", {}, name), text(`way.${way}`)]);
  openDialog("modes", [h("nav", { class: "ways" }, ...controls)]);
}
