/** The controls that are always at hand: the masthead's, and the dock below the board. */

import { COMFORTABLE } from "../../board/layout.js";
import { iconButton } from "../../ui/controls.js";
import { asset, byId, fill, h } from "../../ui/dom.js";
import { t, text } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { redraw } from "../../ui/redraw.js";
import { settings } from "../../ui/settings.js";
import { screenLink } from "../shell.js";
import { COMMANDS } from "./commands.js";
import { markWay, wayControls } from "./ways.js";

/** @import { Game } from "../../backend/wire.js" */
/** @import { Layout } from "../../board/layout.js" */
/** @import { Commands } from "./commands.js" */

const TOOLS = ["records", "sound", "menu"];
const DOCK = ["undo", "redo", "hint", "reshuffle", "pause", "zoom", "restart", "new_game", "journey.map"];

/** @param {Commands} commands */
export function mountDock(commands) {
  const tools = TOOLS.map((name) =>
    Object.assign(
      iconButton(COMMANDS[name].icon, name, () => commands.run(name)),
      { id: `tool-${name}` },
    ),
  );
  fill(byId("tabs"), ...wayControls(commands));
  const ways = Object.assign(
    iconButton("down", "modes", () => commands.run("modes")),
    { id: "tool-ways" },
  );
  ways.prepend(h("img", { src: asset("seal.svg"), alt: "" }));
  fill(byId("tools"), ways, screenLink("solve"), ...tools);
  fill(byId("dock"), ...DOCK.map((name) => commands.button(name, "dock-button")));
}

/**
 * @param {Game} game
 * @param {boolean} stopped whether the Pause button has to resume
 * @param {Layout} layout
 * @param {Commands} commands
 */
export function drawDock(game, stopped, { fitted, zoomed }, commands) {
  markWay(byId("tabs"), game.mode);
  const sound = byId("tool-sound");
  sound.ariaPressed = `${settings.sound}`;
  redraw(sound, [settings.sound], () => [icon(settings.sound ? "sound" : "muted")]);

  /** @type {Record<string, number | undefined>} */
  const stock = { hint: game.classic?.hints, reshuffle: game.classic?.reshuffles };
  for (const button of byId("dock").querySelectorAll("button")) {
    const name = commands.update(button).dataset.command ?? "";
    const { key } = COMMANDS[name];
    const shown = name === "pause" && stopped ? "resume" : name;
    redraw(button, [shown], () => [icon(COMMANDS[shown].icon), text(shown)]);
    button.title = key ? `${t(shown)} (${key})` : t(shown);
    if (stock[name] === undefined) delete button.dataset.stock;
    else button.dataset.stock = `${stock[name]}`;
    if (name === "new_game" || name === "journey.map") button.hidden = (name === "new_game") === !!game.journey;
    if (name === "zoom") Object.assign(button, { hidden: fitted >= COMFORTABLE && !zoomed, ariaPressed: `${zoomed}` });
  }
}
