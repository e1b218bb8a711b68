import { h } from "../../../ui/dom.js";
import { t } from "../../../ui/i18n.js";
import { icon } from "../../../ui/icons.js";

/** @typedef {import("../../../backend/wire.js").MapLevel["stars"][number]} Star */

/** @type {Star[]} */
export const STARS = ["cleared", "unaided", "par"];

/**
 * Whether an action would lose a star that can still be earned. A riddle's par counts the moves taken back too.
 * @param {import("../../../backend/wire.js").Game} game
 * @param {string} action
 */
export function costsStar({ journey, assisting, can, steps_played }, action) {
  if (!journey || !can.some((open) => open === action)) return false;
  if (assisting.some((assist) => assist === action) && journey.stars.includes("unaided")) return true;
  const takesBack = ["undo", "restart", "rewind"].includes(action) && steps_played > 0;
  return takesBack && journey.par_moves !== null && journey.stars.includes("par");
}

/** @param {boolean} earned */
export const star = (earned) => h("span", { class: earned ? "star earned" : "star" }, icon("star"));

/** @param {Star[]} earned */
export const starsInWords = (earned) => t("stars", { stars: earned.length, most: STARS.length });

/**
 * Each star has its own place, so a gap shows which one is missing.
 * @param {Star[]} earned
 */
export const starRow = (earned) =>
  h(
    "span",
    { class: "stars", role: "img", "aria-label": starsInWords(earned) },
    ...STARS.map((name) => star(earned.includes(name))),
  );
