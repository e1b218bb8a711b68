/** The game keeps the time. This tells it when the player is there, and counts on between its answers. */

import { condition } from "../../backend/index.js";
import { stopOnLeaving } from "./requests.js";

/** @import { Session } from "./session.js" */
/** @typedef {"pause" | "dialog" | "hidden" | "solution"} Hold */

const TICK_MS = 1000;
/** The game's clock stops this long after it last heard from the page. */
const GRACE_MS = 3000;

export class Clock {
  /** @type {"waiting" | "going" | "studying"} what the player is doing. After going back, they study the losing move. */
  #player = "waiting";
  /** @type {Set<Hold>} */
  #holds = new Set();
  #heardAt = performance.now();
  #cutOff = false;
  #tickQueued = false;
  #session;
  #onChange;

  /**
   * @param {Session} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.#session = session;
    this.#onChange = onChange;
    let reading = session.game.clock;
    session.onUpdate(({ game, event }) => {
      if (game.clock !== reading) this.#heardAt = performance.now();
      reading = game.clock;
      const type = event?.type ?? "";
      if (session.dealing) this.#holds.delete("pause");
      if (["opened", "restarted"].includes(type)) this.#player = "waiting";
      if (["moved", "undone", "restored", "reshuffled", "hint"].includes(type)) this.#player = "going";
      if (type === "rewound") this.#player = "studying";
    });
    setInterval(() => this.#keepTime(), 100);
    addEventListener("pagehide", () => this.#player === "going" && stopOnLeaving(session.game.id).catch(() => {}));
  }

  /** Whether there is a move to look for, on a board that has a clock. */
  get takesTime() {
    const { status, allows } = this.#session.game;
    return status === "playing" && allows.clock;
  }

  get running() {
    return this.#player === "going" && this.#holds.size === 0 && this.takesTime && !this.#session.dealing;
  }

  get paused() {
    return this.#holds.has("pause");
  }

  /** Whether a game that has begun waits for the player to go on with it in this tab. */
  get waiting() {
    const { face_down, clock } = this.#session.game;
    return this.#player === "waiting" && (face_down || clock.running);
  }

  /** A board cannot be studied for free: tiles lie face down whenever its clock is stopped. */
  get hidesTiles() {
    const { status } = this.#session.game;
    const stopped = this.waiting || this.#cutOff || this.#holds.has("dialog");
    return this.paused || status === "time_up" || (this.takesTime && stopped);
  }

  goOn() {
    if (this.#player === "going" && !this.paused) return;
    this.#player = "going";
    this.hold("pause", false);
  }

  togglePause() {
    if (this.waiting) this.goOn();
    else this.hold("pause", !this.paused);
  }

  /**
   * Stop the clock for a reason, or withdraw that reason.
   * @param {Hold} reason
   * @param {boolean} held
   */
  hold(reason, held) {
    const session = this.#session;
    if (held && this.#holds.size === 0) session.enqueue(() => session.game.clock.running && session.send("stop"));
    if (held) this.#holds.add(reason);
    else this.#holds.delete(reason);
    this.#tick();
    this.#onChange();
  }

  /** Times in milliseconds, as of now. */
  read() {
    const { clock, combo_ms } = this.#session.game;
    const ahead = clock.running && condition.online ? Math.min(this.#sinceHeard(), GRACE_MS) : 0;
    return {
      elapsed: clock.elapsed_ms + ahead,
      left: clock.left_ms === null ? null : Math.max(0, clock.left_ms - ahead),
      combo: Math.max(0, combo_ms - ahead),
    };
  }

  #sinceHeard() {
    return performance.now() - this.#heardAt;
  }

  #keepTime() {
    if (this.#sinceHeard() >= TICK_MS || this.read().left === 0) this.#tick();
    const cutOff = this.running && !condition.online && this.#sinceHeard() > GRACE_MS;
    if (cutOff === this.#cutOff) return;
    this.#cutOff = cutOff;
    this.#onChange();
  }

  #tick() {
    if (this.#tickQueued || !this.running) return;
    this.#tickQueued = true;
    this.#session.enqueue(async () => {
      const failed = this.running && !(await this.#session.send("tick"));
      this.#tickQueued = false;
      if (!failed) return;
      // A game that cannot be saved is not asked ten times a second.
      this.#player = "waiting";
      this.#onChange();
    });
  }
}
