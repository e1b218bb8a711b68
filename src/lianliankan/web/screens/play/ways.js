/** The five ways to play: as tabs where there is room, and otherwise in a dialog. */

import { closeDialog, openDialog } from "../../ui/controls.js";
import { address, h } from "../../ui/dom.js";
import { text } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Commands } from "./commands.js" */

const WAYS = /** @type {const} */ ({
  journey: "map",
  classic: "heart",
  free: "grid",
  daily: "calendar",
  race: "flag",
});

/** @typedef {keyof typeof WAYS} Way */

/**
 * @param {Commands} commands
 * @param {(way: Way, name: Child) => Child[]} content
 */
export const wayControls = (commands, content = (_, name) => [name]) =>
  /** @type {Way[]} */ (Object.keys(WAYS)).map((way) => {
    if (way === "race") return h("a", { href: address("race/") }, ...content(way, text("nav.race")));
    const onclick = () => {
      closeDialog();
      commands.run(`mode.${way}`);
    };
    return h("button", { type: "button", "data-mode": way, onclick }, ...content(way, text(`mode.${way}`)));
  });

/**
 * @param {Element} parent of the controls
 * @param {string} mode
 */
export function markWay(parent, mode) {
  for (const way of parent.querySelectorAll("button")) way.ariaCurrent = way.dataset.mode === mode ? "true" : null;
}

/**
 * @param {string} mode that of the game on the table
 * @param {Commands} commands
 */
export function openWays(mode, commands) {
  const controls = wayControls(commands, (way, name) => [icon(WAYS[way]), h("b", {}, name), text(`way.${way}`)]);
  const ways = h("nav", { class: "ways" }, ...controls);
  markWay(ways, mode);
  openDialog("modes", [ways]);
}
