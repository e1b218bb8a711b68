/** The player's own board. A pair leaves at once, and comes back if the room refuses it. */

import { BoardView } from "../../board/view.js";
import { Feedback } from "../../game/feedback.js";
import { sounds } from "../../game/sounds.js";
import { dialogIsOpen } from "../../ui/controls.js";
import { byId } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { announce } from "../../ui/notify.js";

/** @import { LinkedTiles, RacePaired, Tile } from "../../backend/wire.js" */
/** @import { Faces } from "../../board/faces.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Told } from "./lines.js" */
/** @import { Room } from "./room.js" */

export class OwnBoard {
  /** @type {Tile | undefined} */
  #selected;
  /** @type {Set<number>} tiles that have left unconfirmed */
  #leaving = new Set();
  /** Whether the hand's open pairs are those of the last position that was confirmed. */
  #knowsMoves = false;
  /** @type {LinkedTiles | undefined} */
  #hint;
  #isHintDrawn = false;
  #room;
  #connection;
  #feedback;

  /**
   * @param {Room} room
   * @param {Connection} connection
   * @param {() => void} onLayout
   */
  constructor(room, connection, onLayout) {
    this.#room = room;
    this.#connection = connection;
    this.view = new BoardView(byId("live"), {
      live: true,
      turnable: true,
      onPick: (_, tile) => tile && this.#pick(tile),
      onLayout,
    });
    this.#feedback = new Feedback(this.view);
  }

  /** @param {Faces} [faces] */
  draw(faces) {
    const { race, own, state } = this.#room;
    const tiles =
      state?.phase === "racing" && !own?.gave_up ? own?.tiles.filter(({ id }) => !this.#leaving.has(id)) : [];
    if (race && tiles) this.view.show({ ...race, tiles }, faces);
    else this.view.clear();
    if (this.#selected && !this.view.tile(this.#selected.id)) this.#selected = undefined;
    this.view.mark("selected", this.#selected ? [this.#selected.id] : []);
    const hint = this.#hint?.tiles.every((id) => this.view.tile(id)) && this.#hint;
    if (hint && !this.#isHintDrawn) this.#feedback.hint({ ...hint, safe: true, verdict: "solvable" });
    if (!hint && this.#isHintDrawn) this.#feedback.erase();
    this.#isHintDrawn = !!hint;
  }

  release() {
    this.#selected = undefined;
    this.view.mark("selected", []);
  }

  /** @param {Told} message which the room has applied */
  hear(message) {
    if (message.type === "hand") return this.#takeHand();
    if (!("racer" in message) || message.racer.player !== this.#room.own?.player) return;
    if (message.type === "paired") this.#confirm(message);
    if (message.type === "rearranged") {
      this.release();
      sounds.shuffle();
    }
    if (message.type === "paired" || message.type === "rearranged") {
      [this.#knowsMoves, this.#hint, this.#isHintDrawn] = [false, undefined, false];
      this.#feedback.erase();
    }
  }

  #takeHand() {
    const hint = this.#room.hand?.hint;
    this.#knowsMoves = true;
    if (hint && !this.#hint) sounds.hint();
    this.#hint = hint ?? undefined;
  }

  /** @param {RacePaired} step */
  #confirm(step) {
    if (!this.#leaving.has(step.tiles[0])) sounds.pair();
    this.view.pop(step);
    announce(t("race.pairs_left", { pairs: step.racer.pairs_left }));
  }

  /** @param {Tile} tile */
  #pick(tile) {
    if (!this.#room.isRacing || dialogIsOpen()) return;
    const first = this.#selected;
    this.#selected = first?.kind === tile.kind ? undefined : tile;
    if (first?.id === tile.id) sounds.release();
    else if (first?.kind === tile.kind) this.#send([first.id, tile.id]);
    else {
      sounds.pick();
      announce(t("said.selected", { tile: this.view.describe(tile.cell, tile) }));
    }
    this.draw();
  }

  /** @param {[number, number]} tiles */
  async #send(tiles) {
    const { race, hand, own } = this.#room;
    if (!race || !own) return;
    const isOpen = hand?.moves.some((move) => move.every((id) => tiles.includes(id)));
    // A move that is still on its way may have opened this pair.
    const mayLink = isOpen || !this.#knowsMoves || this.#leaving.size > 0;
    if (mayLink) {
      // The path follows with the confirmation.
      this.view.pop({ tiles, path: [] });
      for (const id of tiles) this.#leaving.add(id);
      sounds.pair();
    }
    const answer = await this.#connection.say({ type: "move", round: race.round, tiles });
    if (mayLink) for (const id of tiles) this.#leaving.delete(id);
    this.draw();
    if (answer?.why) this.#feedback.refuse(answer.why, race.rules.turns);
  }
}
