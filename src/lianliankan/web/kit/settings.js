/** The player's settings. The server stores them, so that every browser shares them. */

import { api, errorText } from "./api.js";
import { setLanguage } from "./i18n.js";
import { toast } from "./notify.js";

export const settings = {
  language: /** @type {"auto" | "en" | "zh"} */ ("auto"),
  theme: /** @type {"auto" | "light" | "dark"} */ ("auto"),
  tile_set: /** @type {"pictures" | "mahjong"} */ ("pictures"),
  sound: true,
  winnable_sign: false,
  turn_boards: true,
  rule_seen: false,
  /** The last choices for Free play, as JSON. */
  free_wide: "{}",
  free_upright: "{}",
};

/** @typedef {typeof settings} Settings */

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener called after any setting changes, the language included */
export function onSettings(listener) {
  listeners.push(listener);
}

/** @param {Partial<Settings>} values */
export function applySettings(values) {
  Object.assign(settings, values);
  document.documentElement.dataset.theme = settings.theme;
  setLanguage(settings.language);
  for (const listener of listeners) listener();
}

export async function loadSettings() {
  applySettings(await api("GET", "/settings"));
}

/** Saves go out one by one, so that the last choice is the one kept. */
let saved = Promise.resolve();

/** @param {Partial<Settings>} values */
export function changeSettings(values) {
  applySettings(values);
  saved = saved.then(() => api("PATCH", "/settings", values)).catch((error) => toast(errorText(error)));
}
