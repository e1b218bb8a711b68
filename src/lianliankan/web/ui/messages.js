/** The game's notes and refusals, in the player's language. */

import { Refusal } from "../backend/index.js";
import { h } from "./dom.js";
import { hasString, t, worded } from "./i18n.js";
import { toast } from "./notify.js";

/** @import { Message } from "../backend/wire.js" */

/** @param {Message} message one with no string, such as plain text, is shown as it is */
export const messageText = ({ code, values, text }) =>
  hasString(`message.${code}`) ? t(`message.${code}`, values) : text;

/** @param {Message[]} notes */
export const noteItems = (notes) =>
  notes.map((note) =>
    h(
      "li",
      {},
      worded(() => messageText(note)),
    ),
  );

/**
 * What to tell the player about a failed request. Any other error is a fault of the page, and is thrown on.
 * @param {unknown} error
 */
export function errorText(error) {
  if (!(error instanceof Refusal)) throw error;
  const { code, detail } = error;
  // A detail with no code of its own is in English, so the general string comes before it.
  const isGeneral = !hasString(`message.${detail.code}`) && hasString(`error.${code}`);
  return isGeneral ? t(`error.${code}`) : messageText(detail);
}

/**
 * @param {unknown} error
 * @returns {undefined}
 */
export function toastError(error) {
  toast(errorText(error));
}
