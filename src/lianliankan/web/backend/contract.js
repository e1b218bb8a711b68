/** What every backend offers. `npm run types` generates wire.d.ts from the OpenAPI description. */

/** @import { Failure, operations } from "./wire.js" */

/** @typedef {keyof operations} Operation */
/** @template T @typedef {[T] extends [undefined] ? unknown : NonNullable<T>} Given */
/** @template T @typedef {T extends {content: infer C} ? {body: C[keyof C]} : never} Body */
/**
 * @template {Operation} O
 * @typedef {Given<operations[O]["parameters"]["path"]> & Given<operations[O]["parameters"]["query"]>
 *   & Given<Body<operations[O]["requestBody"]>>} Args
 */
/** @template {Operation} O @typedef {Body<operations[O]["responses"][200]>["body"]} Answer */
/**
 * @typedef {object} Options
 * @property {AbortSignal} [signal]
 * @property {number} [patience] ms of silence that count as a lost connection
 * @property {boolean} [parting] whether the request has to leave even though the page is closing
 */
/**
 * Resolves with the answer, however long the game is out of reach. Rejects with a Refusal, or when `signal` aborts.
 * @typedef {<O extends Operation>(operation: O, args: Args<O>, options?: Options) => Promise<Answer<O>>} Call
 */

export class Refusal extends Error {
  /** @param {Partial<Failure>} failure */
  constructor({ error, game }) {
    super(error?.message);
    this.code = error?.code ?? "internal_error";
    this.detail = error?.detail ?? { code: "internal", values: {}, text: "" };
    /** The true state, where the request was made on another. */
    this.game = game;
  }
}

/** Fires "change" when the game goes out of reach or comes back. */
class Connection extends EventTarget {
  online = true;

  /** @param {boolean} online */
  report(online) {
    if (online === this.online) return;
    this.online = online;
    this.dispatchEvent(new Event("change"));
  }
}

export const connection = new Connection();
