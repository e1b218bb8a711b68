import { h } from "../../../ui/dom.js";
import { t } from "../../../ui/i18n.js";
import { icon } from "../../../ui/icons.js";

/** @typedef {import("../../../backend/wire.js").MapLevel["stars"][number]} Star */

/** @type {Star[]} */
export const STARS = ["cleared", "unaided", "par"];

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
