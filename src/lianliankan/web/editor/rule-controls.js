/** Controls for a draft's rules. They only hold the choice; the server applies it. */

import { choice, toggle } from "../kit/controls.js";

/** @import { Rules } from "./draft.js" */

/**
 * @param {Rules} rules
 * @param {(change: Partial<Rules>) => void} onchange
 */
export function pathRules(rules, onchange) {
  /** @type {[string, string][]} */
  const counts = ["0", "1", "2"].map((count) => [count, count]);
  const turns = choice("editor.turns", counts, `${rules.turns}`, (count) => onchange({ turns: Number(count) }));
  turns.classList.add("turns-choice");
  return [toggle("ring", rules.ring, (ring) => onchange({ ring })), turns];
}
