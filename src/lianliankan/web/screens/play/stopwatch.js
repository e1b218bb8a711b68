/** Play time, as the page counts it. Each entry of the journal takes a reading along. */

/** It is read several times a second, so a longer gap means that the device slept. */
const LONGEST_GAP_MS = 3000;

export class Stopwatch {
  #elapsed = 0;
  /** @type {number | undefined} */
  #readAt;
  #now;

  /** @param {() => number} now */
  constructor(now) {
    this.#now = now;
  }

  get isRunning() {
    return this.#readAt !== undefined;
  }

  read() {
    if (this.#readAt !== undefined) {
      const now = this.#now();
      this.#elapsed += Math.min(now - this.#readAt, LONGEST_GAP_MS);
      this.#readAt = now;
    }
    return Math.floor(this.#elapsed);
  }

  /** @param {boolean} runs */
  run(runs) {
    this.read();
    this.#readAt = runs ? this.#now() : undefined;
  }

  /** @param {number} elapsed */
  set(elapsed) {
    this.read();
    this.#elapsed = elapsed;
  }
}
