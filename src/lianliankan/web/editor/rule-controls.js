/** Controls for a draft's rules. They only hold the choice; the server applies it. */

import { choice, toggle } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { shiftChoice } from "../ui/shift-choice.js";

/** @import { Rules } from "../backend/wire.js" */

/**
 * @param {(rules: Rules) => void} onchange
 * @param {{hasShift: boolean}} options
 */
export function ruleControls(onchange, { hasShift }) {
  const element = h("div", { class: "stack tight rules" });
  /** @type {Rules} */
  let shown;
  /** @param {Partial<Rules>} change */
  function choose(change) {
    shown = { ...shown, ...change };
    onchange(shown);
  }

  /** @param {Rules} rules */
  function render(rules) {
    // The controls show a choice that was made on them already.
    if (rules === shown) return;
    shown = rules;
    const turns = choice("editor.turns", ["0", "1", "2"], {
      label: (count) => [count],
      chosen: `${rules.turns}`,
      onchange: (count) => choose({ turns: Number(count) }),
    });
    turns.classList.add("turns-choice");
    const shift = hasShift && shiftChoice(rules.shift, (shift) => choose({ shift }));
    fill(
      element,
      shift,
      toggle("ring", rules.ring, (ring) => choose({ ring })),
      turns,
    );
  }
  return { element, render };
}
