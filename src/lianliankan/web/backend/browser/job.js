/** A worker that runs one slow job at a time. */

import { APP } from "./places.js";
import { addToPath, download, startPython } from "./python.js";

const LOOK_EVERY_MS = 100;
const SIGINT = 2;

/** @type {any} */
let python;
/** @type {(job: Uint8Array) => any} */
let perform;
let hasChardet = false;
let leash = "";
let lookAt = Number.POSITIVE_INFINITY;

/** @param {string} address */
function exists(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** Python reads this cell every few steps, and takes a number in it for a signal. */
const interruption = {
  get 0() {
    if (performance.now() < lookAt) return 0;
    const goesOn = exists(leash);
    lookAt = goesOn ? performance.now() + LOOK_EVERY_MS : Number.POSITIVE_INFINITY;
    return goesOn ? 0 : SIGINT;
  },
  set 0(_) {},
};

/** @param {import("./python.js").Parts} parts */
async function start(parts) {
  python = await startPython(parts);
  perform = python.runPython(`
from pyodide.ffi import to_js
from lianliankan.service.runtime import perform
lambda job: to_js(perform(job.to_bytes()))`);
  // Where a worker cannot look at such addresses, an interrupted job is ended with its worker instead.
  if (exists(URL.createObjectURL(new Blob()))) python.setInterruptBuffer(interruption);
  postMessage({});
}

/** @param {{lane: string, bytes: Uint8Array, leash: string}} job */
async function run(job) {
  if (job.lane === "workbench" && !hasChardet) {
    addToPath(python, "chardet", await download(new URL("python/chardet.bin", APP)));
    hasChardet = true;
  }
  [leash, lookAt] = [job.leash, performance.now() + LOOK_EVERY_MS];
  let reply;
  try {
    reply = perform(job.bytes);
  } catch (error) {
    if (/** @type {any} */ (error).type !== "KeyboardInterrupt") throw error;
  }
  lookAt = Number.POSITIVE_INFINITY;
  postMessage({ reply, heap: python._module.HEAP8.length });
}

addEventListener("message", ({ data }) => (data.parts ? start(data.parts) : run(data)).catch(reportError));
