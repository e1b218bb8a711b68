/** Runs slow jobs, the most urgent first, in one more worker. Each Python costs about 50 MB, so there is no third. */

/** @import { Parts } from "./python.js" */

/** @typedef {"game" | "workbench" | "advice" | "ahead"} Lane */
/** @typedef {{lane: Lane, bytes: Uint8Array, settle: (reply?: Uint8Array) => void, tries: number}} Job */

/** In order of urgency, with how often a job is begun. One with several tries gives way to any more urgent. */
const TRIES = { game: 1, workbench: 1, advice: Number.POSITIVE_INFINITY, ahead: 3 };
/** A worker that has not heeded an interruption by then is ended. */
const HEEDING_MS = 2000;
/** WebAssembly gives no memory back, so a worker that a long search has grown is replaced. */
const MOST_HEAP = 64 * 2 ** 20;

/** @param {Job} job */
const rank = (job) => Object.keys(TRIES).indexOf(job.lane);

export class Jobs {
  /** @type {Job[]} */
  #waiting = [];
  /** @type {{job: Job, leash: string, timer?: number} | undefined} */
  #running;
  /** @type {Worker | undefined} */
  #worker;
  #isReady = false;
  #parts;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /**
   * @param {Lane} lane
   * @param {Uint8Array} bytes
   * @returns {{reply: Promise<Uint8Array | undefined>, cancel: () => void}} no reply if the job could not be done
   */
  start(lane, bytes) {
    /** @type {Job} */
    const job = { lane, bytes, tries: TRIES[lane], settle() {} };
    const reply = new Promise((settle) => this.#waiting.push(Object.assign(job, { settle })));
    const running = this.#running?.job;
    if (running && TRIES[running.lane] > 1 && rank(job) < rank(running)) this.#interrupt();
    this.#next();
    return { reply, cancel: () => this.#cancel(job) };
  }

  warmUp() {
    if (this.#worker) return;
    this.#worker = new Worker(new URL("./job.js", import.meta.url), { type: "module" });
    this.#worker.postMessage({ parts: this.#parts });
    this.#worker.onmessage = ({ data }) => {
      this.#isReady = true;
      if (data.heap > MOST_HEAP) this.#end();
      this.#finish(data.reply);
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      console.warn(event.message);
      for (const job of this.#running ? [this.#running.job] : this.#waiting) this.#cancel(job);
      this.#end();
      this.#finish();
    };
  }

  /** @param {Job} job */
  #cancel(job) {
    job.tries = 0;
    job.settle();
    this.#waiting = this.#waiting.filter((other) => other !== job);
    if (this.#running?.job === job) this.#interrupt();
  }

  #next() {
    if (this.#running || this.#waiting.length === 0) return;
    this.warmUp();
    if (!this.#isReady) return;
    const [job] = this.#waiting.sort((one, other) => rank(one) - rank(other)).splice(0, 1);
    job.tries--;
    this.#running = { job, leash: URL.createObjectURL(new Blob()) };
    this.#worker?.postMessage({ lane: job.lane, bytes: job.bytes, leash: this.#running.leash });
  }

  /** A busy worker hears no message, and shared memory needs headers. But it can see that an address was revoked. */
  #interrupt() {
    if (!this.#running || this.#running.timer) return;
    URL.revokeObjectURL(this.#running.leash);
    this.#running.timer = setTimeout(() => {
      this.#end();
      this.#finish();
    }, HEEDING_MS);
  }

  /** @param {Uint8Array} [reply] none if the job was interrupted */
  #finish(reply) {
    if (this.#running) {
      const { job, leash, timer } = this.#running;
      URL.revokeObjectURL(leash);
      clearTimeout(timer);
      if (reply || job.tries === 0) job.settle(reply);
      else this.#waiting.unshift(job);
    }
    this.#running = undefined;
    this.#next();
  }

  #end() {
    this.#worker?.terminate();
    [this.#worker, this.#isReady] = [undefined, false];
  }
}
