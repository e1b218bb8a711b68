/** Pairs up picks. They are taken one at a time, each after the game has answered for the one before. */

import { sounds } from "../../table/sounds.js";
import { t } from "../../ui/i18n.js";
import { announce } from "../../ui/notify.js";
import { signShows } from "./sign.js";

/** @import { BoardView } from "../../board/view.js" */
/** @import { Session } from "./session.js" */

export class Picker {
  /** @type {number | null} */
  selected = null;
  /** @type {number[]} picks that wait for their turn, shown as picked meanwhile */
  #waiting = [];
  #session;
  #view;

  /**
   * @param {Session} session
   * @param {BoardView} view
   */
  constructor(session, view) {
    this.#session = session;
    this.#view = view;
    session.onUpdate(({ game, event, moved }) => {
      if ((moved && event?.type !== "moved") || game.status !== "playing") this.selected = null;
    });
  }

  /** @param {number} id */
  pick(id) {
    const gameId = this.#session.game.id;
    this.#waiting.push(id);
    this.draw();
    this.#session.enqueue(async () => {
      try {
        if (this.#session.game.id === gameId && this.#session.can("move") && this.#view.tile(id)) await this.#take(id);
      } finally {
        this.#waiting.shift();
        this.draw();
      }
    });
  }

  /** Put down the selected tile, after any earlier picks. */
  release() {
    this.#session.enqueue(() => {
      this.selected = null;
      this.draw();
    });
  }

  draw() {
    this.#view.mark("selected", this.selected === null ? this.#waiting : [this.selected, ...this.#waiting]);
  }

  /** @param {number} id */
  async #take(id) {
    const first = this.selected;
    if (first === id) {
      this.selected = null;
      sounds.release();
    } else if (first === null || !this.#view.tile(first)) {
      this.#select(id);
    } else {
      const event = await this.#session.send("move", { tiles: [first, id], sign: signShows(this.#session.game) });
      this.selected = null;
      // Picking another kind is a change of mind, not a mistake.
      if (event?.type === "refused" && event.reason === "different") this.#select(id);
    }
  }

  /** @param {number} id */
  #select(id) {
    const tile = this.#view.tile(id);
    if (!tile) return;
    this.selected = id;
    sounds.pick();
    announce(t("said.selected", { tile: this.#view.describe(tile.cell, tile) }));
  }
}
