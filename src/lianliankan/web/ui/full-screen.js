import { closeDialog } from "./controls.js";
import { h } from "./dom.js";
import { text } from "./i18n.js";
import { icon } from "./icons.js";

/**
 * A dialog's button, where the browser has a full screen to give. An iPhone has none.
 * @param {string} style
 */
export function fullScreenButton(style) {
  function onclick() {
    // The page would cover its own dialog.
    closeDialog();
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(console.warn);
  }
  const label = text(document.fullscreenElement ? "full_screen.leave" : "full_screen");
  return document.fullscreenEnabled && h("button", { type: "button", class: style, onclick }, icon("expand"), label);
}
