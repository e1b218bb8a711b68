/** The server keeps the time. This tells it when the player is there, and counts on between its answers. */

import { connection, sendParting } from "../kit/api.js";

/** @import { Session } from "./session.js" */
/** @typedef {"pause" | "dialog" | "hidden" | "replay"} Hold */

const TICK_MS = 1000;
/** The server's clock stops this long after it last heard from the page. */
const GRACE_MS = 3000;

export class Clock {
  /** False until the first click on a board that was just put on the table. */
  started = false;
  /** @type {Set<Hold>} */
  holds = new Set();
  #heardAt = performance.now();
  #tickQueued = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    let reading = session.game.clock;
    session.onUpdate(({ game, event }) => {
      if (game.clock !== reading) this.#heardAt = performance.now();
      reading = game.clock;
      if (event && ["opened", "restarted", "level", "rewound"].includes(event.type)) this.started = false;
      else if (event && ["moved", "undone", "reshuffled", "hint"].includes(event.type)) this.started = true;
    });
    setInterval(() => {
      if (this.#sinceHeard() >= TICK_MS || this.read().left === 0) this.#tick();
    }, 100);
    addEventListener("pagehide", () => {
      if (this.started) sendParting(`/games/${session.game.id}/actions`, { type: "stop" });
    });
  }

  get running() {
    return this.started && this.holds.size === 0 && this.#session.game.status === "playing" && !this.#session.dealing;
  }

  start() {
    if (this.started) return;
    this.started = true;
    this.#tick();
  }

  /**
   * Stop the clock for a reason, or withdraw that reason.
   * @param {Hold} reason
   * @param {boolean} held
   */
  hold(reason, held) {
    const wasFree = this.holds.size === 0;
    if (held) this.holds.add(reason);
    else this.holds.delete(reason);
    if (held && wasFree) this.#session.enqueue(() => this.#session.game.clock.running && this.#session.send("stop"));
    if (!held) this.#tick();
  }

  /** Times in milliseconds, as of now. */
  read() {
    const { clock, combo_ms } = this.#session.game;
    const ahead = clock.running && connection.online ? Math.min(this.#sinceHeard(), GRACE_MS) : 0;
    return {
      elapsed: clock.elapsed_ms + ahead,
      left: clock.left_ms === null ? null : Math.max(0, clock.left_ms - ahead),
      combo: Math.max(0, combo_ms - ahead),
    };
  }

  #sinceHeard() {
    return performance.now() - this.#heardAt;
  }

  #tick() {
    if (this.#tickQueued || !this.running) return;
    this.#tickQueued = true;
    this.#session.enqueue(async () => {
      const failed = this.running && !(await this.#session.send("tick"));
      // A server that cannot save is not asked ten times a second.
      if (failed) this.started = false;
      this.#tickQueued = false;
    });
  }
}
