/** Notices above the board. Each stays until it is closed, so that no tile moves under the player's hand. */

import { iconButton } from "../kit/controls.js";
import { byId, h } from "../kit/dom.js";
import { t, text } from "../kit/i18n.js";

/** @import { Game } from "./types.js" */

/**
 * @param {Record<string, string>} attributes
 * @param {HTMLElement} content
 */
function post(attributes, content) {
  const close = iconButton("close", "close", () => close.parentElement?.remove());
  byId("rule").before(h("div", { class: "notice", ...attributes }, content, close));
}

/** @param {{code: string, path: string | null}[]} notices what became of damaged saves */
export function showStorageNotices(notices) {
  const messages = notices.map(({ code, path }) => t(`notice.${code}`, { path: path ?? "" }));
  if (messages.length > 0) post({ role: "alert" }, h("p", {}, messages.join(" ")));
}

/**
 * What the reader skipped or assumed in the board's file, for a player who has not begun on it.
 * @param {Game} game
 */
export function showReadingNotes({ notes, moves_played: moves }) {
  hideReadingNotes();
  if (notes.length === 0 || moves > 0) return;
  const list = h("ul", { lang: "en", tabindex: 0 }, ...notes.map((note) => h("li", {}, note)));
  post({ id: "reading-notes", role: "status" }, h("div", {}, h("b", {}, text("notice.notes")), list));
}

export function hideReadingNotes() {
  document.getElementById("reading-notes")?.remove();
}
