/** The few things that players can say to each other. */

import { h } from "../../ui/dom.js";
import { t, text } from "../../ui/i18n.js";
import { announce } from "../../ui/notify.js";
import { nameOf } from "./words.js";

/** @import { Connection } from "./connection.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Who } from "./words.js" */

const REACTIONS = /** @type {const} */ (["wave", "cheer", "laugh", "wow", "oops", "again"]);
const SHOWN_MS = 2600;

/** @type {Map<number, {bubble: HTMLElement, timer: number}>} */
const bubbles = new Map();

/**
 * @param {Connection} connection
 * @param {() => void} [then]
 */
export const reactionButtons = (connection, then) =>
  REACTIONS.map((reaction) => {
    function onclick() {
      connection.ask({ type: "react", reaction });
      then?.();
    }
    return h("button", { type: "button", class: "chip", onclick }, text(`race.reaction.${reaction}`));
  });

/**
 * Show something by a player for a moment, in the place of what they showed before. It outlasts a redraw of their row.
 * @param {number} player
 * @param {Child[]} content
 */
export function showBubble(player, ...content) {
  const old = bubbles.get(player);
  old?.bubble.remove();
  clearTimeout(old?.timer);
  const bubble = h("span", { class: "bubble", "aria-hidden": "true" }, ...content);
  const timer = setTimeout(() => {
    bubble.remove();
    bubbles.delete(player);
  }, SHOWN_MS);
  bubbles.set(player, { bubble, timer });
}

export function placeBubbles() {
  for (const [player, { bubble }] of bubbles) {
    const row = document.querySelector(`#main > :not([hidden]) [data-player="${player}"]`);
    if (row && bubble.parentElement !== row) row.append(bubble);
  }
}

/**
 * @param {Who} who
 * @param {(typeof REACTIONS)[number]} reaction
 */
export function showReaction(who, reaction) {
  const words = t(`race.reaction.${reaction}`);
  showBubble(who.player, words);
  announce(t("race.says", { name: nameOf(who), words }));
}
