/** Strings in English and Simplified Chinese. Each screen adds its own table. */

import { h } from "./dom.js";

/** @typedef {"en" | "zh"} Language */
/** @typedef {Record<string, Record<Language, string>>} StringTable */

/** @type {StringTable} */
const strings = {};
let current = browserLanguage();

/** @returns {Language} the first of the browser's languages that the game speaks */
function browserLanguage() {
  return navigator.languages
    .find((tag) => /^(en|zh)\b/i.test(tag))
    ?.toLowerCase()
    .startsWith("zh")
    ? "zh"
    : "en";
}

export const language = () => current;

/** @param {StringTable} table */
export function addStrings(table) {
  Object.assign(strings, table);
}

/** @param {string} key */
export const hasString = (key) => key in strings;

/**
 * The string for a key. `{name}` is filled from `values`, and `{name|one|many}` picks a word by that number.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  if (!hasString(key)) {
    console.error(`Missing string: ${key}`);
    return key;
  }
  return strings[key][current].replace(/\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g, (_, name, one, many) => {
    if (one === undefined) return String(values[name]);
    return values[name] === 1 ? one : many;
  });
}

/**
 * A span that follows the language by itself.
 * @param {string} key
 */
export const text = (key) => h("span", { "data-t": key }, t(key));

/**
 * Switch language, and translate every `data-t` (content) and `data-t-label` (accessible name and tooltip).
 * @param {Language | "auto"} choice
 */
export function setLanguage(choice) {
  current = choice === "en" || choice === "zh" ? choice : browserLanguage();
  document.documentElement.lang = current === "zh" ? "zh-Hans" : "en";
  for (const element of document.querySelectorAll("[data-t]")) {
    element.textContent = t(element.getAttribute("data-t") ?? "");
  }
  for (const element of document.querySelectorAll("[data-t-label]")) {
    const label = t(element.getAttribute("data-t-label") ?? "");
    element.setAttribute("aria-label", label);
    if (element.hasAttribute("title")) element.setAttribute("title", label);
  }
}
