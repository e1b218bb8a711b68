/** What every screen has: the landscape, the masthead and the notice of a lost connection. */

import { connection } from "./api.js";
import { iconButton } from "./controls.js";
import { h } from "./dom.js";
import { addStrings, t, text } from "./i18n.js";
import { icon } from "./icons.js";
import { announce } from "./notify.js";
import { applySettings, loadSettings } from "./settings.js";
import { openSettings } from "./settings-dialog.js";
import strings from "./strings.js";

/** @import { IconName } from "./icons.js" */

addStrings(strings);

/** @type {Record<string, {href: string, key: string, icon: IconName}>} */
export const SCREENS = {
  play: { href: "/", key: "nav.play", icon: "play" },
  learn: { href: "/learn/", key: "nav.learn", icon: "link" },
  solve: { href: "/solve/", key: "nav.solve", icon: "picture" },
};

/** @param {string} screen */
export function screenLink(screen) {
  const { href, key, icon: name } = SCREENS[screen];
  return h("a", { href, class: "quiet-link" }, icon(name), text(key));
}

/**
 * @param {HTMLElement} navigation the middle of the masthead
 * @param {HTMLElement[]} tools its right end
 */
export function mountShell(navigation, tools) {
  const brand = h(
    "a",
    { class: "brand", href: "/", "data-t-label": "name" },
    h("img", { src: "/seal.svg", alt: "" }),
    text("name"),
  );
  const offline = h("p", { class: "offline", id: "offline", hidden: true }, icon("warning"), text("offline"));
  connection.addEventListener("change", () => {
    offline.hidden = connection.online;
    announce(t(connection.online ? "online" : "offline"));
  });
  document.body.prepend(
    h(
      "div",
      { class: "scenery", id: "scenery" },
      ...["sun", "far", "middle", "near"].map((layer) => h("div", { class: layer })),
    ),
    h("header", { class: "masthead" }, brand, navigation, h("div", { class: "tools" }, ...tools), offline),
  );
  applySettings({});
}

/**
 * Set up a screen other than the game. Resolves once the player's settings apply.
 * @param {"learn" | "solve"} current
 */
export function startScreen(current) {
  const links = Object.entries(SCREENS).map(([screen, { href, key }]) =>
    h("a", { href, "aria-current": screen === current && "page" }, text(key)),
  );
  const navigation = h("nav", { class: "tabs", "data-t-label": "nav" }, ...links);
  mountShell(navigation, [iconButton("settings", "settings", openSettings)]);
  return loadSettings();
}
