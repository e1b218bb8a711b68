/** What the page knows of a room: its messages, added up. */

import { afterStep } from "../../predict/moves.js";

/** @import * as wire from "../../backend/wire.js" */
/** @import { Told } from "./lines.js" */

/** @typedef {wire.RacerBoard & {since: number}} Racer its times count from `since`, on the page's clock */

export class Room {
  /** @type {wire.RoomWelcome | undefined} */
  welcome;
  /** @type {wire.RoomState | undefined} */
  state;
  /** @type {wire.RaceState | undefined} as it was when first told; `racers` is kept up to date */
  race;
  /** @type {Map<number, Racer>} */
  racers = new Map();
  /** @type {wire.RaceHand | undefined} */
  hand;
  /** @type {wire.RaceResults | undefined} */
  results;
  /** @type {wire.Error | undefined} why the room has ended the connection */
  closed;
  /** The start of the race, on the page's clock. In the countdown it lies ahead. */
  startsAt = 0;

  get me() {
    return this.state?.members.find(({ player }) => player === this.welcome?.player);
  }

  /** This player in the race, if they are in it. */
  get own() {
    return this.racers.get(this.welcome?.player ?? 0);
  }

  get isRacing() {
    return this.state?.phase === "racing" && this.own !== undefined && stillRaces(this.own);
  }

  /** @param {Told} message */
  apply(message) {
    const since = performance.now();
    switch (message.type) {
      case "welcome":
        this.welcome = message;
        this.results = this.hand = undefined;
        if (message.arrival !== "seat") this.racers = new Map();
        break;
      case "room":
        this.state = message;
        if (message.starts_in_ms === null) break;
        this.startsAt = since + message.starts_in_ms;
        this.race = this.hand = this.results = undefined;
        this.racers = new Map();
        break;
      case "race":
        this.race = message;
        if (this.state) this.state = { ...this.state, phase: "racing" };
        this.racers = new Map(message.racers.map((racer) => [racer.player, { ...racer, since }]));
        this.startsAt = since - message.elapsed_ms;
        break;
      case "hand":
        this.hand = message;
        break;
      case "results":
        this.results = message;
        break;
      case "closed":
        this.closed = message.error;
        break;
      case "paired":
      case "rearranged":
      case "struck":
      case "gave_up": {
        const racer = this.racers.get(message.racer.player);
        if (!racer) break;
        Object.assign(racer, message.racer, { since });
        if (message.type === "paired") racer.tiles = afterStep(racer.tiles, message);
        if (message.type === "rearranged") racer.tiles = message.tiles;
        for (const [player, place] of message.places) Object.assign(this.racers.get(player) ?? {}, { place });
      }
    }
  }
}

/** @param {Racer} racer */
export const stillRaces = (racer) => racer.pairs_left > 0 && !racer.gave_up;

/**
 * How long something of a racer's still lasts.
 * @param {Racer} racer
 * @param {"combo_ms" | "fog_ms" | "stuck_ms"} what
 */
export const lasts = (racer, what) => Math.max(0, racer.since + (racer[what] ?? 0) - performance.now());

/** @param {Racer} racer */
export const comboOf = (racer) => (racer.combo > 1 && stillRaces(racer) && lasts(racer, "combo_ms") ? racer.combo : 0);
