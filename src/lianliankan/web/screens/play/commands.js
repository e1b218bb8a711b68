/** Everything that the player can ask for, once, for the dock, the menu, the cards and the keys alike. */

import { openSettings } from "../../settings/dialog.js";
import { openChallenge } from "../../table/challenge.js";
import { askFirst, closeDialog, dialogIsOpen } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t, text } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/notify.js";
import { changeSettings, settings } from "../../ui/settings.js";
import { openKeys } from "./dialogs/keys.js";
import { openMenu } from "./dialogs/menu.js";
import { openNewGame } from "./dialogs/new-game.js";
import { openRecords } from "./dialogs/records.js";
import { openShare } from "./dialogs/share.js";
import { openMap } from "./journey/map.js";
import { deal, enter } from "./modes.js";
import { getChallenge } from "./requests.js";
import { revealSign } from "./sign.js";
import { openWays } from "./ways.js";

/** @import { Choices } from "../../backend/wire.js" */
/** @import { BoardView } from "../../board/view.js" */
/** @import { IconName } from "../../ui/icons.js" */
/** @import { Clock } from "./clock.js" */
/** @import { Picker } from "./picker.js" */
/** @import { Session } from "./session.js" */
/** @import { SolutionViewer } from "./solution.js" */

/** @typedef {{session: Session, clock: Clock, view: BoardView, picker: Picker, viewer: SolutionViewer, choices: Choices}} Parts */
/**
 * Its name is the key of its label.
 * @typedef {object} Command
 * @property {IconName} icon
 * @property {string} [key]
 * @property {boolean} [repeats] whether holding its key down asks for it again
 * @property {boolean} [action] whether it is the game's action of that name, which the game may not allow
 * @property {(parts: Parts, commands: Commands) => unknown} [run] by default, sends the action
 */

/** @type {Record<string, Command>} */
export const COMMANDS = {
  undo: { icon: "undo", key: "U", action: true, repeats: true },
  redo: { icon: "redo", key: "R", action: true, repeats: true },
  hint: { icon: "hint", key: "H", action: true, run: hint },
  reshuffle: { icon: "shuffle", key: "S", action: true },
  pause: { icon: "pause", key: "P", run: ({ clock }, commands) => commands.allows("pause") && clock.togglePause() },
  resume: { icon: "play", run: ({ clock }) => clock.togglePause() },
  restart: { icon: "restart", action: true, run: restart },
  new_game: { icon: "plus", key: "N", run: ({ session, choices }) => openNewGame(session, choices) },
  again: { icon: "play", run: ({ session, choices }) => deal(session, session.game.mode, choices) },
  solution: { icon: "eye", key: "W", action: true },
  rewind: { icon: "rewind", key: "B", action: true },
  rescue: { icon: "heart", action: true },
  next_level: { icon: "next", action: true },
  reveal: { icon: "eye", run: ({ session }) => revealSign(session) },
  find: { icon: "zoom", key: "F", run: findAlike },
  zoom: { icon: "zoom", key: "Z", run: ({ view }) => view.setZoom(!view.layout.zoomed) },
  sound: { icon: "sound", key: "M", run: () => changeSettings({ sound: !settings.sound }) },
  share: { icon: "share", run: ({ session }) => openShare(session) },
  challenge: { icon: "flag", run: ({ session }) => openChallenge((name) => getChallenge(session.game.id, name)) },
  records: { icon: "trophy", run: ({ session }) => openRecords(session.game) },
  settings: { icon: "settings", run: ({ session }) => openSettings(session.game.mode) },
  keys: { icon: "keys", key: "?", run: () => openKeys(COMMANDS) },
  menu: { icon: "menu", run: ({ session }, commands) => openMenu(session.game, commands) },
  modes: { icon: "grid", run: ({ session }, commands) => openWays(session.game.mode, commands) },
  "journey.map": { icon: "map", run: ({ session }) => openMap(session) },
  "journey.next": { icon: "next", run: ({ session }) => travel(session, 1) },
  "journey.again": { icon: "restart", run: ({ session }) => travel(session, 0) },
  "mode.journey": { icon: "map", run: toJourney },
  "mode.classic": { icon: "play", run: ({ session, choices }) => enter(session, "classic", choices) },
  "mode.free": { icon: "play", run: ({ session, choices }) => enter(session, "free", choices) },
  "mode.daily": { icon: "play", run: ({ session, choices }) => enter(session, "daily", choices) },
};

export class Commands {
  #parts;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** @param {string} name */
  allows(name) {
    const { session, clock } = this.#parts;
    if (name === "pause") return clock.takesTime || clock.paused;
    return !COMMANDS[name].action || session.can(name);
  }

  /** @param {string} name */
  run(name) {
    const { session, clock, viewer } = this.#parts;
    const { action, run } = COMMANDS[name];
    if (action) {
      if (dialogIsOpen() && !this.allows(name)) return;
      closeDialog();
      viewer.close();
      clock.hold("pause", false);
    }
    if (run) run(this.#parts, this);
    else session.command(name);
  }

  /** Step back by one: out of a pause, or from the selected tile. */
  escape() {
    const { clock, picker, view } = this.#parts;
    view.light();
    if (clock.paused || clock.waiting) clock.togglePause();
    else picker.release();
  }

  focusBoard() {
    this.#parts.view.focus();
  }

  /**
   * It stays focusable when the game does not allow it, so the keyboard keeps its place.
   * @param {string} name
   * @param {string} style
   * @param {string} [label] a string key, where the command's name will not do
   */
  button(name, style = "button", label = name) {
    const { icon: picture, key, repeats } = COMMANDS[name];
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => event.repeat && event.key === "Enter" && !repeats && event.preventDefault();
    const attributes = { type: "button", class: style, "data-command": name, "aria-keyshortcuts": key, onkeydown };
    return this.update(h("button", { ...attributes, onclick: () => this.run(name) }, icon(picture), text(label)));
  }

  /** @param {HTMLButtonElement} button */
  update(button) {
    const name = button.dataset.command ?? "";
    const { assisting, assists } = this.#parts.session.game;
    const wouldAssist = assists.length === 0 && assisting.some((assist) => assist === name);
    button.ariaDisabled = `${!this.allows(name)}`;
    button.classList.toggle("assists", wouldAssist);
    button.ariaDescription = wouldAssist ? t("assisted.warning") : null;
    return button;
  }
}

/** @param {Parts} parts */
function hint({ picker, session }) {
  picker.release();
  session.command("hint");
}

/** @param {Parts} parts */
function toJourney({ session, choices }) {
  if (session.game.journey) openMap(session);
  else enter(session, "journey", choices);
}

/**
 * @param {Session} session
 * @param {number} levels onward from the one on the table
 */
function travel(session, levels) {
  const { journey } = session.game;
  if (journey) session.start({ mode: "journey", level: journey.level + levels });
}

/** @param {Parts} parts */
function restart({ session }) {
  const { classic, status } = session.game;
  const send = () => session.command("restart");
  if (classic && status !== "time_up" && session.can("restart")) askFirst("restart", send);
  else send();
}

/**
 * What the eye does at a glance: go to the next tile that looks like the selected one, or the one under the cursor.
 * @param {Parts} parts
 */
function findAlike({ view, picker, clock }) {
  const here = view.tileFor(document.activeElement);
  const kind = (view.tile(picker.selected ?? Number.NaN) ?? here)?.kind;
  const alike = view.position.tiles.filter((tile) => tile.kind === kind);
  if (alike.length === 0) return announce(t("said.find_what"));
  if (clock.hidesTiles) return announce(t("waiting"));
  return view.focus(alike[(alike.findIndex(({ id }) => id === here?.id) + 1) % alike.length].cell);
}
