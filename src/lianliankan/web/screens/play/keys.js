/** Keys that work anywhere on the page. The board's own keys are in board/cursor.js. */

import { dialogIsOpen } from "../../ui/controls.js";
import { COMMANDS } from "./commands.js";

/** @import { Commands } from "./commands.js" */
/** @import { SolutionViewer } from "./solution.js" */

/**
 * @param {Commands} commands
 * @param {SolutionViewer} viewer
 */
export function watchKeys(commands, viewer) {
  document.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || dialogIsOpen()) return;
    const handler = viewer.showing ? solutionKey(viewer, event) : gameKey(commands, event);
    if (!handler) return;
    event.preventDefault();
    handler();
  });
}

/**
 * @param {Commands} commands
 * @param {KeyboardEvent} event
 */
function gameKey(commands, event) {
  if (event.key === "Escape") return () => commands.escape();
  if (event.key.startsWith("Arrow")) return () => commands.focusBoard();
  const name = commandFor(event);
  return name && (!event.repeat || COMMANDS[name].repeats) ? () => commands.run(name) : undefined;
}

/** @param {KeyboardEvent} event */
function commandFor({ key, ctrlKey, metaKey, shiftKey }) {
  const letter = key.toUpperCase();
  if (!ctrlKey && !metaKey) return Object.keys(COMMANDS).find((name) => COMMANDS[name].key === letter);
  if (letter === "Z") return shiftKey ? "redo" : "undo";
  return letter === "Y" ? "redo" : undefined;
}

/**
 * @param {SolutionViewer} viewer
 * @param {KeyboardEvent} event
 */
function solutionKey(viewer, { key, ctrlKey, metaKey }) {
  /** @type {Record<string, () => void>} */
  const handlers = {
    ESCAPE: () => viewer.close(),
    ARROWLEFT: () => viewer.player.step(-1),
    ARROWRIGHT: () => viewer.player.step(1),
    P: () => viewer.player.toggle(),
  };
  return ctrlKey || metaKey ? undefined : handlers[key.toUpperCase()];
}
