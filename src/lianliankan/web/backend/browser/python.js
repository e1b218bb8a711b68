/** Downloads and starts Python, in a worker. */

import { BUILD } from "./build.js";
import { APP, RUNTIME, STORE } from "./places.js";

/** @typedef {{module: WebAssembly.Module, library: ArrayBuffer, game: ArrayBuffer}} Parts shared by all workers */

const STALLED_MS = 30_000;

/** @type {Promise<void>[]} Writes to the offline cache. A worker that ends before them loses them. */
export const keeping = [];

/**
 * A gzipped file's contents. It goes into the offline cache at once, or the service worker would download it again.
 * @param {URL} url
 * @param {(bytes: number) => void} [onBytes]
 */
export async function download(url, onBytes) {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), STALLED_MS);
  const response = await fetch(url, { signal: stall.signal });
  if (!response.ok || !response.body) throw new TypeError(`${url}: ${response.status}`);
  const copy = response.clone();
  const counting = new TransformStream({
    transform(chunk, next) {
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), STALLED_MS);
      onBytes?.(chunk.length);
      next.enqueue(chunk);
    },
  });
  const unzipped = response.body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
  const contents = await new Response(unzipped).arrayBuffer();
  clearTimeout(timer);
  keeping.push(keep(url, copy).catch(() => {}));
  return contents;
}

/**
 * @param {URL} url
 * @param {Response} response
 */
async function keep(url, response) {
  const cache = await caches.open(STORE);
  if (await cache.match(url)) await response.body?.cancel();
  else await cache.put(url, response);
}

const loadScripts = () => Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => import(`${RUNTIME}${name}`)));

/**
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Parts>}
 */
export async function downloadParts(onProgress) {
  let received = 0;
  /** @param {URL} url */
  const get = (url) =>
    download(url, (bytes) => {
      received += bytes;
      onProgress(received / BUILD.bytes);
    });
  const [module, library, game] = await Promise.all([
    get(new URL("pyodide.wasm.bin", RUNTIME)).then((bytes) => WebAssembly.compile(bytes)),
    get(new URL("python/library.bin", APP)),
    get(new URL("python/game.bin", APP)),
    loadScripts(),
  ]);
  return { module, library, game };
}

/**
 * @param {Omit<Parts, "game"> & Partial<Parts>} parts
 * @returns {Promise<any>} Pyodide, with the game on its path if that is given
 */
export async function startPython({ module, library, game }) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await loadScripts();
  // Pyodide takes its library and its program only by address. It is handed these, so that workers share their code.
  const { fetch } = globalThis;
  globalThis.fetch = async () => new Response(library);
  const python = await new Promise((resolve, reject) => {
    // Pyodide only logs that there is no memory for its program, and then waits for ever.
    WebAssembly.instantiateStreaming = (_, imports) =>
      new Promise((give) =>
        WebAssembly.instantiate(module, imports).then((instance) => give({ module, instance }), reject),
      );
    addEventListener("unhandledrejection", ({ reason }) => reject(reason), { once: true });
    loadPyodide({ indexURL: RUNTIME.href, createPyodideModule, lockFileContents: BUILD.lock }).then(resolve, reject);
  });
  globalThis.fetch = fetch;
  if (game) addToPath(python, "game", game);
  return python;
}

/**
 * @param {any} python
 * @param {string} name
 * @param {ArrayBuffer} archive
 */
export function addToPath(python, name, archive) {
  python.FS.writeFile(`/lib/${name}.zip`, new Uint8Array(archive), { canOwn: true });
  python.runPython(`import sys; sys.path.insert(0, "/lib/${name}.zip")`);
}
