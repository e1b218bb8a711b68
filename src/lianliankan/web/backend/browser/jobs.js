/** Runs long searches in turn, in a second Python. That costs about 50 MB, so it lives only while there is work. */

/** @import { Parts } from "./python.js" */

/** @typedef {{lane: string, bytes: Uint8Array, settle: (reply?: Uint8Array) => void}} Job */

const IDLE_MS = 20_000;
/** A worker that has not heeded an interruption by then is ended. */
const HEEDING_MS = 2000;
/** WebAssembly gives no memory back, so a worker that a long search has grown is replaced. */
const MOST_HEAP = 64 * 2 ** 20;

export class Jobs {
  /** @type {Job[]} */
  #waiting = [];
  /** @type {{job: Job, leash: string} | undefined} */
  #running;
  /** @type {Worker | undefined} */
  #worker;
  #isReady = false;
  /** When the last worker's start ended, well or not. */
  #startedAt = Promise.resolve(0);
  /** Ends a worker that is idle, or deaf to an interruption. */
  #timer = 0;
  #parts;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /**
   * @param {string} lane
   * @param {{toJs: () => Uint8Array}} bytes Python's
   * @returns {{reply: Promise<Uint8Array | undefined>, cancel: () => void}} no reply if the job could not be done
   */
  start(lane, bytes) {
    /** @type {Job} */
    const job = { lane, bytes: bytes.toJs(), settle() {} };
    const reply = new Promise((settle) => this.#waiting.push(Object.assign(job, { settle })));
    this.#next();
    return { reply, cancel: () => this.#cancel(job) };
  }

  /** For how long the worker has been able to work. Waits while it starts. */
  async secondsReady() {
    const startedAt = await this.#startedAt;
    return (performance.now() - startedAt) / 1000;
  }

  #startWorker() {
    const worker = new Worker(new URL("./job.js", import.meta.url), { type: "module" });
    this.#worker = worker;
    this.#startedAt = new Promise((resolve) => {
      worker.onmessage = ({ data }) => {
        resolve(performance.now());
        this.#isReady = true;
        if (data.heap > MOST_HEAP) this.#endWorker(data.reply);
        else this.#finish(data.reply);
      };
      worker.onerror = (event) => {
        resolve(0);
        event.preventDefault();
        console.warn(event.message);
        if (!this.#isReady) for (const job of this.#waiting.splice(0)) job.settle();
        this.#endWorker();
      };
    });
    worker.postMessage({ parts: this.#parts });
  }

  #next() {
    if (this.#running) return;
    clearTimeout(this.#timer);
    if (!this.#worker && this.#waiting.length > 0) this.#startWorker();
    if (!this.#isReady) return;
    const job = this.#waiting.shift();
    if (!job) return this.#endWorkerIn(IDLE_MS);
    this.#running = { job, leash: URL.createObjectURL(new Blob()) };
    this.#worker?.postMessage({ lane: job.lane, bytes: job.bytes, leash: this.#running.leash });
  }

  /** @param {Job} job */
  #cancel(job) {
    job.settle();
    this.#waiting = this.#waiting.filter((other) => other !== job);
    if (this.#running?.job !== job) return;
    // A busy worker hears no message, and shared memory needs headers. But it can see that an address was revoked.
    URL.revokeObjectURL(this.#running.leash);
    this.#endWorkerIn(HEEDING_MS);
  }

  /** @param {Uint8Array} [reply] none if the job was interrupted */
  #finish(reply) {
    if (this.#running) URL.revokeObjectURL(this.#running.leash);
    this.#running?.job.settle(reply);
    this.#running = undefined;
    this.#next();
  }

  /** @param {number} ms */
  #endWorkerIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#endWorker(), ms);
  }

  /** @param {Uint8Array} [reply] to its last job */
  #endWorker(reply) {
    this.#worker?.terminate();
    [this.#worker, this.#isReady] = [undefined, false];
    this.#finish(reply);
  }
}
