import { choice } from "./controls.js";
import { fill, h } from "./dom.js";
import { t, text } from "./i18n.js";
import { SHIFT_NAMES, shiftIcon } from "./shifts.js";

/**
 * A picker of the shifts, with a line that describes the chosen one.
 * @param {string} chosen
 * @param {(shift: string) => unknown} onchange
 */
export function shiftChoice(chosen, onchange) {
  const note = h("p", { class: "shift-note" });
  /** @param {string} shift */
  const describe = (shift) => fill(note, h("b", {}, text(`shift.${shift}`)), text(`shift.${shift}.note`));
  const field = choice("shift", SHIFT_NAMES, {
    label: (shift) => [shiftIcon(shift), h("span", { class: "visually-hidden" }, text(`shift.${shift}`))],
    chosen,
    onchange(shift) {
      describe(shift);
      onchange(shift);
    },
    style: "cards",
  });
  for (const input of field.querySelectorAll("input")) {
    input.dataset.tLabel = `shift.${input.value}`;
    input.title = t(input.dataset.tLabel);
  }
  field.classList.add("shift-choice");
  field.append(note);
  describe(chosen);
  return field;
}
