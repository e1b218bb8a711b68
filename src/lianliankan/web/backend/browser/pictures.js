/** Reads a screenshot on this device, in a worker that lives for that one picture. */

import { condition, Refusal } from "../contract.js";
import { BUILD } from "./build.js";
import { countPixels, release, rgbOf, shrunk } from "./pixels.js";
import { HOME, STORE } from "./places.js";

/** @import { ReadPictureHere } from "../contract.js" */
/** @import { Box } from "./pixels.js" */

/** @type {{module?: WebAssembly.Module}} Python's program, as the service's worker has compiled it */
export const compiled = {};
/** Such a picture takes more memory than the worker, so it is shrunk before that starts. */
const LARGE_PIXELS = 16_000_000;

/** @type {(key: string, values?: Record<string, number>) => Refusal} */
const refusal = (key, values = {}) =>
  new Refusal({ error: { code: "bad_picture", message: key, detail: { code: key.replace("message.", ""), values } } });

/** @type {ReadPictureHere} */
export async function readPictureHere(file, { rows, cols, ...edges }, { signal, onProgress }) {
  const count = await countPixels(file).catch(() => Promise.reject(refusal("message.picture.unopened")));
  const { mostPixels } = BUILD.reader;
  if (count > mostPixels) throw refusal("message.picture.too_many_pixels", { megapixels: mostPixels / 1e6 });
  if (!condition.isReady) onProgress(0);
  await condition.until(() => condition.isReady || !!condition.failure);
  signal.throwIfAborted();
  const prepared = prepare(file, edges);
  if (count > LARGE_PIXELS || !compiled.module) await prepared;
  signal.throwIfAborted();
  if (!compiled.module) throw refusal("message.picture.download");

  const worker = new Worker(new URL("./picture-worker.js", import.meta.url), { type: "module" });
  worker.postMessage(compiled);
  const end = () => worker.terminate();
  signal.addEventListener("abort", end);
  /** @type {Promise<{reply?: string, failed?: string}>} */
  const outcome = new Promise((resolve) => {
    worker.onmessage = ({ data }) => ("downloaded" in data ? onProgress(data.downloaded) : resolve(data));
    worker.onerror = () => resolve({ failed: "message.picture.download" });
    signal.addEventListener("abort", () => resolve({}));
  });
  try {
    const { rgb, given, picture } = await prepared;
    worker.postMessage({ rgb, request: JSON.stringify({ ...given, rows, cols }) }, [rgb.buffer]);
    const { reply, failed } = await outcome;
    signal.throwIfAborted();
    if (!reply) throw refusal(`${failed}`);
    return { ...picture, ...JSON.parse(reply) };
  } finally {
    end();
  }
}

/**
 * The region's pixels for the reader, and the preview for the page.
 * @param {Blob} file
 * @param {{left?: number, top?: number, right?: number, bottom?: number}} edges shares of the picture
 */
async function prepare(file, { left = 0, top = 0, right = 1, bottom = 1 }) {
  const whole = await createImageBitmap(file).catch(() => Promise.reject(refusal("message.picture.unopened")));
  try {
    const { workingPixels, previewSide } = BUILD.reader;
    const [x, y] = [Math.floor(left * whole.width), Math.floor(top * whole.height)];
    /** @type {Box} */
    const box = [x, y, Math.ceil(right * whole.width) - x, Math.ceil(bottom * whole.height) - y];
    const region = shrunk(whole, box, Math.min(1, Math.sqrt(workingPixels / box[2] / box[3])));
    const scale = Math.min(1, previewSide / Math.max(whole.width, whole.height));
    const { width, height } = region.canvas;
    const to_preview = [
      [(scale * box[2]) / width, 0, scale * x],
      [0, (scale * box[3]) / height, scale * y],
      [0, 0, 1],
    ];
    const rgb = rgbOf(region);
    release(region);

    const preview = shrunk(whole, [0, 0, whole.width, whole.height], scale);
    const { canvas } = preview;
    const picture = { preview: canvas.toDataURL("image/jpeg", 0.92), width: canvas.width, height: canvas.height };
    release(preview);
    return { rgb, given: { width, height, to_preview }, picture };
  } catch (error) {
    console.warn(error);
    throw refusal("message.picture.no_memory");
  } finally {
    whole.close();
  }
}

/** The file that another app has just shared with the game, which the service worker has kept. It is given once. */
export async function takeSharedFile() {
  const cacheName = `${STORE}#shared`;
  const kept = await globalThis.caches?.match(new URL("solve/", HOME), { cacheName }).catch(() => undefined);
  const file = await kept?.blob();
  if (file) await caches.delete(cacheName);
  return file;
}
