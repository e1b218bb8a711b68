/** Buttons, choices and dialogs. Labels are string keys, so that they follow the language. */

import { h } from "./dom.js";
import { t, text } from "./i18n.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

/**
 * @param {string} key
 * @param {() => unknown} onclick
 * @param {{icon?: IconName, primary?: boolean}} [options]
 */
export function button(key, onclick, options = {}) {
  const style = options.primary ? "button primary" : "button";
  return h("button", { type: "button", class: style, onclick }, options.icon && icon(options.icon), text(key));
}

/**
 * @param {IconName} name
 * @param {string} key
 * @param {() => unknown} onclick
 */
export function iconButton(name, key, onclick) {
  const label = { "data-t-label": key, "aria-label": t(key), title: t(key) };
  return h("button", { type: "button", class: "icon-button", ...label, onclick }, icon(name));
}

let groups = 0;

/**
 * One of several values, as radio buttons.
 * @template {string} V
 * @param {string} key the group's label
 * @param {[V, ...Child[]][]} options each value and what stands for it
 * @param {V} chosen
 * @param {(value: V) => unknown} onchange
 * @param {"segments" | "cards"} [style]
 */
export function choice(key, options, chosen, onchange, style = "segments") {
  const name = `choice-${++groups}`;
  const labels = options.map(([value, ...content]) => {
    const radio = h("input", {
      type: "radio",
      name,
      value,
      checked: value === chosen,
      onchange: () => onchange(value),
    });
    return h("label", {}, radio, ...content);
  });
  return h("fieldset", { class: "field" }, h("legend", {}, text(key)), h("div", { class: style }, ...labels));
}

/**
 * @param {string} key
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onchange
 * @param {string} [noteKey]
 */
export function toggle(key, checked, onchange, noteKey) {
  const input = h("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => onchange(input.checked));
  return h("label", { class: "toggle" }, h("span", {}, text(key), noteKey && h("small", {}, text(noteKey))), input);
}

/** Fires "change" when a dialog opens or closes. */
export const dialogs = new EventTarget();

export const dialogIsOpen = () => document.querySelector("dialog[open]") !== null;

export function closeDialog() {
  const dialog = document.querySelector("dialog");
  dialog?.close();
  dialog?.remove();
  dialogs.dispatchEvent(new Event("change"));
}

/**
 * Open a modal dialog, in place of any other.
 * @param {string} titleKey
 * @param {Child[]} content
 * @param {"narrow" | "wide"} [width]
 */
export function openDialog(titleKey, content, width = "narrow") {
  const previous = document.querySelector("dialog");
  previous?.close();
  previous?.remove();
  const title = h("h2", { id: "dialog-title", tabindex: -1, autofocus: true }, text(titleKey));
  const dialog = h(
    "dialog",
    { class: `dialog ${width}`, "aria-labelledby": "dialog-title" },
    h("div", { class: "dialog-head" }, title, iconButton("close", "close", closeDialog)),
    h("div", { class: "dialog-body" }, ...content),
  );
  dialog.addEventListener("close", () => dialog.isConnected && closeDialog());
  // A drag that starts on a slider and ends on the backdrop is no request to close.
  let pressedBackdrop = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedBackdrop = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => pressedBackdrop && event.target === dialog && closeDialog());
  document.body.append(dialog);
  dialog.showModal();
  dialogs.dispatchEvent(new Event("change"));
  return dialog;
}
