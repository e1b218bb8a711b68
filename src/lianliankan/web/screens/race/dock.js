/** The controls of a race: the items in hand, reactions, and the rest. With their keys. */

import { COMFORTABLE } from "../../board/layout.js";
import { askFirst, closeDialog, dialogIsOpen, openDialog } from "../../ui/controls.js";
import { byId, fill, h } from "../../ui/dom.js";
import { DOUBLE_PRESS_MS } from "../../ui/double-press.js";
import { t, text } from "../../ui/i18n.js";
import { icon } from "../../ui/icons.js";
import { announce } from "../../ui/notify.js";
import { redraw } from "../../ui/redraw.js";
import { changeSettings, settings } from "../../ui/settings.js";
import { reactionButtons } from "./reactions.js";
import { ITEM_ICONS } from "./words.js";

/** @import { IconName } from "../../ui/icons.js" */
/** @import { Connection } from "./connection.js" */
/** @import { OwnBoard } from "./own-board.js" */
/** @import { Racers } from "./racers.js" */
/** @import { Room } from "./room.js" */
/** @import { Item } from "./words.js" */

const ITEM_KEYS = ["1", "2", "3"];

/** @type {(picture: IconName, key: string, onclick: () => unknown) => HTMLButtonElement} */
const dockButton = (picture, key, onclick) =>
  h("button", { type: "button", class: "dock-button", onclick }, icon(picture), text(key));

export class Dock {
  /** @type {(Item | undefined)[]} an item stays in its slot, so that a second press cannot spend its neighbour */
  #held = ITEM_KEYS.map(() => undefined);
  /** @type {Set<number>} slots whose item is on its way */
  #spent = new Set();
  #usedAt = ITEM_KEYS.map(() => -DOUBLE_PRESS_MS);
  #slots = ITEM_KEYS.map((key, slot) =>
    h("button", {
      type: "button",
      class: "dock-button item",
      "aria-keyshortcuts": key,
      onclick: () => this.#use(slot),
    }),
  );
  #zoom = dockButton("zoom", "zoom", () => this.#board.view.setZoom(!this.#board.view.layout.zoomed));
  #sound = dockButton("sound", "sound", () => changeSettings({ sound: !settings.sound }));
  #giveUp = dockButton("flag", "race.give_up", () => {
    const round = this.#room.race?.round ?? 0;
    askFirst("give_up", () => this.#connection.ask({ type: "give_up", round }));
  });
  #leave = dockButton("back", "race.leave", () => this.#connection.leave());
  #react = dockButton("chat", "race.react", () =>
    openDialog("race.react", [h("div", { class: "chips" }, ...reactionButtons(this.#connection, closeDialog))]),
  );
  #room;
  #connection;
  #board;
  #racers;

  /**
   * @param {Room} room
   * @param {Connection} connection
   * @param {OwnBoard} board
   * @param {Racers} racers
   */
  constructor(room, connection, board, racers) {
    this.#room = room;
    this.#connection = connection;
    this.#board = board;
    this.#racers = racers;
    this.#sound.id = "sound";
    fill(byId("dock"), ...this.#slots, this.#zoom, this.#react, this.#sound, this.#giveUp, this.#leave);
    document.addEventListener("keydown", (event) => this.#onKey(event));
  }

  draw() {
    const { state, hand, isRacing, me } = this.#room;
    const hasBoard = isRacing || (state?.phase === "countdown" && me?.seat !== null);
    this.#sortHand(hand?.items ?? []);
    for (const [slot, button] of this.#slots.entries()) {
      const item = this.#spent.has(slot) ? undefined : this.#held[slot];
      const isNext = slot === this.#held.indexOf(undefined);
      button.hidden = !state?.terms.items || !hasBoard;
      button.dataset.item = item ?? "";
      button.ariaDisabled = `${!item}`;
      button.ariaLabel = item ? null : t("race.slot");
      button.title = item ? `${t(`race.item.${item}.note`)} (${ITEM_KEYS[slot]})` : t("race.items.note");
      button.style.setProperty("--charge", `${isNext ? (hand?.charge ?? 0) : 0}`);
      redraw(button, [item], () => (item ? [icon(ITEM_ICONS[item]), t(`race.item.${item}`)] : []));
    }
    const { fitted, zoomed } = this.#board.view.layout;
    Object.assign(this.#zoom, { hidden: !isRacing || (fitted >= COMFORTABLE && !zoomed), ariaPressed: `${zoomed}` });
    this.#sound.ariaPressed = `${settings.sound}`;
    redraw(this.#sound, [settings.sound], () => [icon(settings.sound ? "sound" : "muted"), text("sound")]);
    this.#react.hidden = !state?.members.some((member) => !member.computer && member !== me);
    const canGiveUp = hasBoard && !this.#connection.isLost;
    Object.assign(this.#giveUp, { hidden: !canGiveUp, disabled: !isRacing });
    this.#leave.hidden = canGiveUp;
  }

  /** @param {Item[]} items all that the player holds now */
  #sortHand(items) {
    const unplaced = [...items];
    const slots = [...this.#held.keys()].sort((a, b) => Number(this.#spent.has(a)) - Number(this.#spent.has(b)));
    for (const slot of slots) {
      const at = unplaced.indexOf(/** @type {Item} */ (this.#held[slot]));
      this.#held[slot] = at < 0 ? undefined : unplaced.splice(at, 1)[0];
    }
    for (const item of unplaced) {
      const slot = this.#held.indexOf(undefined);
      this.#held[slot] = item;
      announce(t("race.earned", { item: t(`race.item.${item}`), key: ITEM_KEYS[slot] }));
    }
  }

  /** @param {number} slot */
  async #use(slot) {
    const [item, { race, isRacing }] = [this.#held[slot], this.#room];
    const isEcho = this.#spent.has(slot) || performance.now() - this.#usedAt[slot] < DOUBLE_PRESS_MS;
    if (!item || !race || !isRacing || isEcho) return;
    this.#spent.add(slot);
    this.#usedAt[slot] = performance.now();
    this.draw();
    await this.#connection.ask({ type: "use", round: race.round, item, target: this.#racers.chosen?.player });
    this.#spent.delete(slot);
    this.draw();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, defaultPrevented, altKey, ctrlKey, metaKey, repeat } = event;
    if (byId("track").hidden || dialogIsOpen() || defaultPrevented || altKey || ctrlKey || metaKey || repeat) return;
    const letter = key.toUpperCase();
    if (ITEM_KEYS.includes(key)) this.#use(ITEM_KEYS.indexOf(key));
    else if (letter === "T") this.#racers.chooseNext();
    else if (letter === "M") this.#sound.click();
    else if (letter === "Z" && !this.#zoom.hidden) this.#zoom.click();
    else if (key === "Escape") this.#board.release();
    else if (key.startsWith("Arrow")) this.#board.view.focus();
    else return;
    event.preventDefault();
  }
}
