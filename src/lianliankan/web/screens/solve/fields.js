/** Labelled inputs for the Solve screen's small forms. */

import { h } from "../../ui/dom.js";
import { text } from "../../ui/i18n.js";

export const MOST_LINES = 50;

/**
 * @param {string} key
 * @param {HTMLElement} input
 */
export const labelled = (key, input) =>
  h("label", { class: "field" }, h("span", { class: "caption" }, text(key)), input);

/**
 * A number of rows or columns. With no initial value, it may stay blank.
 * @param {string} key
 * @param {number} [initial]
 */
export function countField(key, initial) {
  const limits = { min: 1, max: MOST_LINES, required: initial !== undefined };
  const input = h("input", { class: "input", type: "number", inputmode: "numeric", value: initial, ...limits });
  return { element: labelled(key, input), value: () => input.valueAsNumber || undefined };
}
