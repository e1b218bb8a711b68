import { fill } from "./dom.js";
import { language } from "./i18n.js";

/** @import { Child } from "./dom.js" */

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Rebuild an element only when what it shows has changed. Rebuilding at every tick of the clock would drop the
 * focus, and any click that is half made.
 * @param {Element} element
 * @param {unknown[]} facts all that the content depends on, besides the language
 * @param {() => Child[]} build
 * @returns {boolean} whether it was rebuilt
 */
export function redraw(element, facts, build) {
  const summary = JSON.stringify([language(), facts]);
  if (drawnFrom.get(element) === summary) return false;
  drawnFrom.set(element, summary);
  fill(element, ...build());
  return true;
}
