/** Keys that work anywhere on the page. The board's own keys are in board/cursor.js. */

import { dialogIsOpen } from "../kit/controls.js";

/** @import { Table } from "./table.js" */

/** Holding any other key down would spend hints and shuffles. */
const REPEATING = ["undo", "redo"];

/** @param {Table} table */
export function watchKeys(table) {
  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || dialogIsOpen()) return;
    const handler = table.replay.showing ? replayKey(table, event) : gameKey(table, event);
    if (!handler) return;
    event.preventDefault();
    handler();
  });
}

/**
 * @param {Table} table
 * @param {KeyboardEvent} event
 */
function gameKey(table, event) {
  const { key } = event;
  if (key === "Escape") return () => (table.paused ? table.togglePause() : table.picker.release());
  if (key.startsWith("Arrow")) return () => table.view.focus();
  const name = commandFor(table, event);
  return name && (!event.repeat || REPEATING.includes(name)) ? () => table.run(name) : undefined;
}

/**
 * @param {Table} table
 * @param {KeyboardEvent} event
 */
function commandFor({ commands }, { key, ctrlKey, metaKey, shiftKey }) {
  const letter = key.toUpperCase();
  if (!ctrlKey && !metaKey) return Object.keys(commands).find((name) => commands[name].key === letter);
  if (letter === "Z") return shiftKey ? "redo" : "undo";
  return letter === "Y" ? "redo" : undefined;
}

/**
 * @param {Table} table
 * @param {KeyboardEvent} event
 */
function replayKey({ replay }, { key, ctrlKey, metaKey }) {
  /** @type {Record<string, () => void>} */
  const handlers = {
    ESCAPE: () => replay.close(),
    ARROWLEFT: () => replay.player.step(-1),
    ARROWRIGHT: () => replay.player.step(1),
    P: () => replay.player.toggle(),
  };
  return ctrlKey || metaKey ? undefined : handlers[key.toUpperCase()];
}
