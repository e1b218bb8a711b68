/** Controls for a draft's rules. They only hold the choice; the server applies it. */

import { choice, toggle } from "../ui/controls.js";

/** @import { Rules } from "../backend/wire.js" */

/**
 * @param {Rules} rules
 * @param {(change: Partial<Rules>) => void} onchange
 */
export function pathRules(rules, onchange) {
  const turns = choice("editor.turns", ["0", "1", "2"], {
    label: (count) => [count],
    chosen: `${rules.turns}`,
    onchange: (count) => onchange({ turns: Number(count) }),
  });
  turns.classList.add("turns-choice");
  return [toggle("ring", rules.ring, (ring) => onchange({ ring })), turns];
}
