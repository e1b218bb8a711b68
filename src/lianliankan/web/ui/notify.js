/** Short messages, seen and heard. None of them takes a click away from the board. */

import { h } from "./dom.js";

const spoken = h("div", { class: "visually-hidden", id: "announcer", role: "log", "aria-live": "polite" });
const shown = h("div", { class: "toast", id: "toast", "aria-hidden": "true", hidden: true });
document.body.append(spoken, shown);
let timer = 0;

/**
 * Tell a screen reader. Each message is a new node, so that a repeat is heard too.
 * @param {string} message
 */
export function announce(message) {
  spoken.append(h("p", {}, message));
  if (spoken.children.length > 4) spoken.firstElementChild?.remove();
}

/**
 * Show and announce a message.
 * @param {string} message
 * @param {number} [ms] by default, about as long as it takes to read
 */
export function toast(message, ms = 3000 + 40 * message.length) {
  announce(message);
  shown.textContent = message;
  shown.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(dismissToast, ms);
}

export function dismissToast() {
  shown.hidden = true;
}
