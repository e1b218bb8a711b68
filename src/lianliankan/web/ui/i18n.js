/** The player's language, and the strings of its catalogue. */

import { LANGUAGES } from "../locales/languages.js";
import { asset, h } from "./dom.js";

/** @typedef {Record<string, string | number>} Values */

/** @type {Record<string, string>} */
let catalogue = {};
let current = "";
let wanted = "";
/** @type {WeakMap<Element, () => string>} */
const wordings = new WeakMap();

export const language = () => current;

/**
 * The catalogue that suits a tag: of its language, and if possible of its script.
 * @param {string} tag
 */
export function catalogueFor(tag) {
  const alike = LANGUAGES.filter((own) => own.split("-")[0] === tag.split("-")[0].toLowerCase());
  /** @param {string} tag */
  const script = (tag) => new Intl.Locale(tag).maximize().script;
  return alike.length > 1 ? (alike.find((own) => script(own) === script(tag)) ?? alike[0]) : alike.at(0);
}

/** @param {string} key */
export const hasString = (key) => Object.hasOwn(catalogue, key);

/** @param {number} number */
export const count = (number) => number.toLocaleString(current);

/**
 * @param {string[]} items
 * @param {number} [most] the rest are left to an ellipsis
 */
export const list = (items, most = items.length) =>
  new Intl.ListFormat(current, { style: "narrow" }).format(items.slice(0, most)) + (items.length > most ? "…" : "");

/**
 * The string for a key. `{name}` is filled from `values`. `{name|tile|tiles}` picks a form by that number, from one
 * for each of the language's plural categories in the order zero, one, two, few, many, other.
 * @param {string} key
 * @param {Values} [values]
 */
export function t(key, values = {}) {
  if (!hasString(key)) {
    console.error(`Missing string: ${key}`);
    return key;
  }
  return catalogue[key].replace(/\{(\w+)(?:\|([^}]*))?\}/g, (_, name, forms) => {
    const value = values[name];
    if (forms !== undefined) return forms.split("|")[pluralIndex(Number(value))];
    return typeof value === "number" ? count(value) : value;
  });
}

/** @param {number} number */
function pluralIndex(number) {
  const rules = new Intl.PluralRules(current);
  const order = /** @type {const} */ (["zero", "one", "two", "few", "many", "other"]);
  const { pluralCategories } = rules.resolvedOptions();
  return order.filter((category) => pluralCategories.includes(category)).indexOf(rules.select(number));
}

/**
 * A span that is worded again whenever the language changes.
 * @param {() => string} wording
 */
export function worded(wording) {
  const span = h("span", { "data-t": true }, wording());
  wordings.set(span, wording);
  return span;
}

/**
 * @param {string} key
 * @param {Values} [values]
 */
export const text = (key, values) => worded(() => t(key, values));

/**
 * The attributes of an accessible name that follows the language.
 * @param {string} key
 */
export const named = (key) => ({ "data-t-label": key, "aria-label": t(key) });

/**
 * Load a language, and translate every `data-t` (content) and `data-t-label` (accessible name and tooltip).
 * @param {string} choice a tag, or anything else to follow the browser
 */
export async function setLanguage(choice) {
  const tag = [choice, ...navigator.languages].map(catalogueFor).find(Boolean) ?? LANGUAGES[0];
  wanted = tag;
  if (tag === current) return;
  const strings = await (await fetch(asset(`locales/${tag}.json`))).json();
  if (tag !== wanted) return;
  [catalogue, current, document.documentElement.lang] = [strings, tag, tag];
  for (const element of document.querySelectorAll("[data-t]")) {
    element.textContent = wordings.get(element)?.() ?? t(element.getAttribute("data-t") ?? "");
  }
  for (const element of document.querySelectorAll("[data-t-label]")) {
    element.ariaLabel = t(element.getAttribute("data-t-label") ?? "");
    if (element.hasAttribute("title")) element.setAttribute("title", element.ariaLabel);
  }
}
