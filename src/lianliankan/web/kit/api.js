/** The HTTP client. It outlasts a lost connection by sending the same request again. */

import { hasString, language, t } from "./i18n.js";

const RETRY_MS = 700;

export class ApiError extends Error {
  /** @param {{error?: {code: string, message: string}}} body */
  constructor(body) {
    super(body.error?.message ?? "");
    this.code = body.error?.code ?? "unexpected";
    /** @type {any} */
    this.body = body;
  }
}

/** Fires "change" when the server goes away or comes back. */
export const connection = Object.assign(new EventTarget(), { online: true });

/** @param {boolean} online */
function setOnline(online) {
  if (online === connection.online) return;
  connection.online = online;
  connection.dispatchEvent(new Event("change"));
}

/**
 * Resolves with the answer, however long the server is away. Rejects with an ApiError, or when `signal` aborts.
 * @param {string} method
 * @param {string} path below /api/v1
 * @param {unknown} [body] sent as JSON, or as it is if it is a Blob
 * @param {{signal?: AbortSignal, patience?: number}} [options] patience: ms of silence that count as a lost connection
 * @returns {Promise<any>}
 */
export async function api(method, path, body, { signal, patience = 120_000 } = {}) {
  for (;;) {
    const timeout = AbortSignal.timeout(patience);
    /** @type {RequestInit} */
    const request = { method, ...encode(body), signal: signal ? AbortSignal.any([signal, timeout]) : timeout };
    const answer = await fetch(`/api/v1${path}`, request)
      .then(async (response) => ({ ok: response.ok, text: await response.text() }))
      .catch(() => null);
    signal?.throwIfAborted();
    setOnline(answer !== null);
    if (answer?.ok) return JSON.parse(answer.text);
    if (answer) throw new ApiError(answer.text.startsWith("{") ? JSON.parse(answer.text) : {});
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/**
 * Send a request that has to leave even if the page is closing.
 * @param {string} path
 * @param {unknown} body
 */
export function sendParting(path, body) {
  fetch(`/api/v1${path}`, { method: "POST", ...encode(body), keepalive: true }).catch(() => {});
}

/** @param {unknown} body */
function encode(body) {
  if (body === undefined) return {};
  if (body instanceof Blob) return { body, headers: { "Content-Type": "application/octet-stream" } };
  return { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
}

/** An id that lets the server recognise a repeat. `randomUUID` is missing on plain-HTTP pages of a home network. */
export const requestId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Errors whose English message names a cause, such as a line of the file, that the translation cannot. */
const DETAILED = ["bad_board", "bad_picture", "bad_request", "cannot_deal"];

/**
 * What to tell the player about a failed request. Any other error is a fault of the page, and is thrown on.
 * @param {unknown} error
 */
export function errorText(error) {
  if (!(error instanceof ApiError)) throw error;
  const key = `error.${error.code}`;
  if (!hasString(key)) return error.message || t("error.unexpected");
  return DETAILED.includes(error.code) ? [t(key), error.message].join(language() === "zh" ? "" : " ") : t(key);
}
