/** The items in hand. Each stays in its slot, so that a second press cannot spend its neighbour. */

import { DOUBLE_PRESS_MS } from "../../ui/double-press.js";

/** @import { Item } from "./words.js" */

export const SLOTS = [0, 1, 2];

export class ItemSlots {
  /** @type {(Item | undefined)[]} */
  #held = SLOTS.map(() => undefined);
  /** @type {Set<number>} slots whose item is on its way to the room */
  #spent = new Set();
  #takenAt = SLOTS.map(() => -DOUBLE_PRESS_MS);

  /** @param {number} slot */
  item(slot) {
    return this.#spent.has(slot) ? undefined : this.#held[slot];
  }

  /** The slot that the next item will fill, or -1. */
  get next() {
    return this.#held.indexOf(undefined);
  }

  /**
   * @param {Item[]} items all that the room says the player holds
   * @returns {{slot: number, item: Item}[]} those that are new
   */
  receive(items) {
    const unplaced = [...items];
    // Of two equal items, the one that has gone is the one that was spent.
    for (const slot of SLOTS.toSorted((a, b) => Number(this.#spent.has(a)) - Number(this.#spent.has(b)))) {
      const at = unplaced.indexOf(/** @type {Item} */ (this.#held[slot]));
      this.#held[slot] = at < 0 ? undefined : unplaced.splice(at, 1)[0];
    }
    return unplaced.map((item) => {
      const slot = this.next;
      this.#held[slot] = item;
      return { slot, item };
    });
  }

  /**
   * @param {number} slot
   * @param {number} now
   * @returns {Item | undefined} the item to use, unless this is the second half of a double press
   */
  take(slot, now) {
    const item = this.item(slot);
    if (!item || now - this.#takenAt[slot] < DOUBLE_PRESS_MS) return undefined;
    this.#spent.add(slot);
    this.#takenAt[slot] = now;
    return item;
  }

  /**
   * The room has answered. An item that it did not take shows again.
   * @param {number} slot
   */
  settle(slot) {
    this.#spent.delete(slot);
  }
}
