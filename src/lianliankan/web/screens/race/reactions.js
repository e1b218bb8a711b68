/** The few things that players can say to each other, and the bubbles in which they show. */

import { h } from "../../ui/dom.js";
import { text } from "../../ui/i18n.js";
import { state, update } from "./state.js";

/** @import { Child } from "../../ui/dom.js" */

const REACTIONS = /** @type {const} */ (["wave", "cheer", "laugh", "wow", "oops", "again"]);
const SHOWN_MS = 2600;

/** @param {() => void} [then] */
export const reactionButtons = (then) =>
  REACTIONS.map((reaction) => {
    function onclick() {
      state.connection.ask({ type: "react", reaction });
      then?.();
    }
    return h("button", { type: "button", class: "chip", onclick }, text(`race.reaction.${reaction}`));
  });

/**
 * Show something by a player for a moment, in the place of what they showed before.
 * @param {number} player
 * @param {() => Child[]} content
 */
export function showBubble(player, content) {
  const shown = { since: performance.now(), content };
  state.bubbles.set(player, shown);
  setTimeout(() => {
    if (state.bubbles.get(player) === shown) state.bubbles.delete(player);
    update();
  }, SHOWN_MS);
}

/** @param {number} player */
export function bubble(player) {
  const shown = state.bubbles.get(player);
  return shown && h("span", { class: "bubble", "aria-hidden": "true", "data-key": shown.since }, ...shown.content());
}
