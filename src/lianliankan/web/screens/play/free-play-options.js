/** The player's last choices for Free play. Upright phones and other screens each have their own. */

import { RECTANGLE, TRADITIONAL } from "../../game/board-form.js";
import { isUpright } from "../../ui/dom.js";
import { changeSettings, orDefaults, settings } from "../../ui/settings.js";

/** @import { Choices, NewFree } from "../../backend/wire.js" */
/** @import { BoardOptions } from "../../game/board-form.js" */

const settingName = () => (isUpright() ? "free_upright" : "free_wide");

function stored() {
  try {
    return JSON.parse(settings[settingName()]);
  } catch {
    return {};
  }
}

/**
 * Free play offers the traditional set among its shapes.
 * @param {Choices} choices
 */
export const freePlayChoices = (choices) => ({ ...choices, shapes: [choices.traditional, ...choices.shapes] });

/**
 * @param {Choices} choices
 * @returns {BoardOptions}
 */
export function lastOptions({ default_size: [rows, cols], min_size: [least], max_size: [, most], ...offered }) {
  const sides = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  const shape = [TRADITIONAL, ...offered.shapes.map(({ name }) => name)];
  return orDefaults(
    stored(),
    { rows, cols, shape: RECTANGLE, shift: "none", ring: true, difficulty: "normal" },
    { rows: sides, cols: sides, shape, shift: offered.shifts, difficulty: offered.difficulties },
  );
}

/** @param {BoardOptions} options */
export const keepOptions = (options) => changeSettings({ [settingName()]: JSON.stringify(options) });

/** @param {Choices} choices */
export function freePlayRequest(choices) {
  const { rows, cols, shape, ...rules } = lastOptions(choices);
  return /** @type {NewFree} */ ({
    mode: "free",
    upright: isUpright(),
    ...rules,
    ...(shape === TRADITIONAL ? { traditional: true } : shape ? { shape } : { rows, cols }),
  });
}
