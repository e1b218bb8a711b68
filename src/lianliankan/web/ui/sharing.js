/** Ways to take a link away. */

import { button } from "./controls.js";
import { h } from "./dom.js";
import { t, text } from "./i18n.js";

/**
 * @param {string} key
 * @param {HTMLElement} status
 */
export function copyable(key, status) {
  const input = h("input", { class: "input", readonly: true, "aria-label": t(key) });
  input.addEventListener("focus", () => input.select());
  async function copy() {
    input.select();
    // Pages on plain HTTP, as on a phone, have only the old way to the clipboard.
    const copied = await (navigator.clipboard?.writeText(input.value).then(
      () => true,
      () => false,
    ) ?? document.execCommand("copy"));
    status.textContent = t(copied ? "share.copied" : "share.copy_yourself");
  }
  const row = h("div", { class: "copyable" }, input, button("share.copy", copy, { icon: "copy" }));
  return { input, field: h("fieldset", { class: "field" }, h("legend", {}, text(key)), row) };
}

/**
 * Opens the phone's share sheet. It is hidden where there is none.
 * @param {string} key of the words that go with the link
 * @param {HTMLInputElement} link
 */
export function sendButton(key, link) {
  // Closing the sheet unused rejects too.
  const sheet = () => navigator.share({ title: t("name"), text: t(key), url: link.value }).catch(() => {});
  return Object.assign(button("share.send", sheet, { icon: "share", primary: true }), { hidden: !navigator.share });
}
