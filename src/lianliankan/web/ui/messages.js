/** The game's notes and refusals, in the player's language. */

import { Refusal } from "../backend/index.js";
import { hasString, t } from "./i18n.js";
import { toast } from "./notify.js";

/**
 * What to tell the player about a failed request. Any other error is a fault of the page, and is thrown on.
 * @param {unknown} error
 */
export function errorText(error) {
  if (!(error instanceof Refusal)) throw error;
  const key = `error.${error.code}`;
  if (!hasString(key)) return error.message || t("error.internal_error");
  return ["bad_board", "bad_picture", "cannot_deal"].includes(error.code) ? `${t(key)} ${error.message}` : t(key);
}

/**
 * @param {unknown} error
 * @returns {undefined}
 */
export function toastError(error) {
  toast(errorText(error));
}
