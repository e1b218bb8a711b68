/** The backend in this browser: the same Python service, in a worker. */

import { condition, Refusal } from "../contract.js";
import { ask } from "../http.js";
import { hasStoredFile } from "./browser-store.js";
import { BUILD } from "./build.js";
import { keepOffline } from "./offline.js";
import { compiled } from "./pictures.js";
import { APP, HOME } from "./places.js";

export { readPictureHere, takeSharedFile } from "./pictures.js";
export { HOME };
export const HAS_ROOMS = BUILD.rooms;
export const STARTS_LATE = true;
condition.isReady = false;

/** @type {Record<string, Promise<any>>} */
const openings = {};

/** @param {string} name of answers that the site's build has worked out. Without them, the page waits for Python */
export const shipped = (name) =>
  (openings[name] ??= fetch(new URL(`openings/${name}.json`, APP))
    .then((response) => response.json())
    .catch(() => void delete openings[name]));

/** A browser that refuses storage has nothing stored. */
export const isNewcomer = () =>
  hasStoredFile().then(
    (has) => !has,
    () => true,
  );

/** @typedef {{id: number, operation: string, args: unknown, body?: Uint8Array}} Request */

/** @type {Map<number, {request: Request, settle: (reply: string) => void}>} */
const unanswered = new Map();
let lastId = 0;
let hasStarted = false;
let isAwake = false;
/** @type {Worker | undefined} */
let worker;

/** Also after a failure: whatever was asked meanwhile is sent again, in order. */
function start() {
  worker?.terminate();
  // What was not stored has ended with the worker.
  if (condition.unsaved) condition.set({ unsaved: false, loss: "lost" });
  condition.set({ starting: 0, failure: null });
  /** @param {NonNullable<typeof condition.failure>["cause"]} cause */
  function fail(cause) {
    // A start that failed may hold most of the memory.
    if (!hasStarted) worker?.terminate();
    condition.set({ starting: null, failure: { cause, retry: start } });
  }
  worker = new Worker(new URL("./host.js", import.meta.url), { type: "module" });
  worker.onerror = () => fail(hasStarted ? "crashed" : "download");
  worker.onmessage = ({ data }) => {
    if (data.reply) unanswered.get(data.id)?.settle(data.reply);
    else if (data.failed) fail(data.failed);
    else if (data.module) compiled.module = data.module;
    else condition.set(data);
    if (data.starting === null && !hasStarted) {
      hasStarted = true;
      condition.set({ isReady: true });
      keepOffline();
    }
  };
  for (const { request } of unanswered.values()) worker.postMessage(request);
}

/** Start Python, before the first call that needs it. */
export function wake() {
  if (!isAwake) start();
  isAwake = true;
}

/** @type {(operation: string, args: any) => boolean} */
const isForServer = (operation, args) =>
  operation === "get_faces" && HAS_ROOMS && !hasStarted && args.body.tile_set !== "own";

/** @type {import("../contract.js").Call} */
export async function call(operation, args, { signal } = {}) {
  const served = isForServer(operation, args) && (await ask(HOME, operation, args, { signal }));
  if (served) return served();
  const { body, ...rest } = /** @type {{body?: unknown}} */ (args);
  const given = body instanceof Blob ? { args: rest, body: new Uint8Array(await body.arrayBuffer()) } : { args };
  return send({ operation, ...given }, signal);
}

/**
 * @param {Omit<Request, "id">} asked
 * @param {AbortSignal} [signal]
 */
async function send(asked, signal) {
  signal?.throwIfAborted();
  wake();
  const request = { id: ++lastId, ...asked };
  const cancel = () => {
    worker?.postMessage({ cancel: request.id });
    unanswered.get(request.id)?.settle("{}");
  };
  signal?.addEventListener("abort", cancel);
  const reply = await new Promise((settle) => {
    unanswered.set(request.id, { request, settle });
    worker?.postMessage(request);
  });
  unanswered.delete(request.id);
  signal?.removeEventListener("abort", cancel);
  signal?.throwIfAborted();
  const { answer, failure } = JSON.parse(reply);
  if (failure) throw new Refusal(failure);
  return answer;
}
