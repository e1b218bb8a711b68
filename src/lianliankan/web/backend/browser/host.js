/** The worker that holds the service. It deals and runs short solves itself, and leaves long ones to jobs.js. */

import { BrowserStore } from "./browser-store.js";
import { Jobs } from "./jobs.js";
import { downloadParts, startPython } from "./python.js";

const FOLDER = "/saved";
const FILE = `${FOLDER}/lianliankan.sqlite3`;
/** The share of the wait that is the download's. */
const DOWNLOAD = 0.9;
const RETRY_MS = 2000;

/** @param {import("./python.js").Parts} parts */
async function start(parts) {
  postMessage({ module: parts.module });
  const python = await startPython(parts);
  const { FS } = python;
  FS.mkdir(FOLDER);

  let unsaved = false;
  let retry = 0;
  async function sync() {
    const failed = !(await store.sync());
    if (failed !== unsaved) postMessage({ unsaved: failed });
    unsaved = failed;
    clearTimeout(retry);
    if (failed) retry = setTimeout(sync, RETRY_MS);
    return !failed;
  }
  const host = python.pyimport("lianliankan.site.hosted").Host(FOLDER, new Jobs(parts), sync);

  const store = new BrowserStore({
    read: () => (host.is_open ? FS.readFile(FILE) : undefined),
    async replace(bytes, base) {
      const loss = await host.take(bytes, base);
      if (loss) postMessage({ loss });
    },
    notes() {
      const notes = {};
      // A damaged file that was set aside is kept too.
      const others = FS.readdir(FOLDER).filter((/** @type {string} */ name) => name.includes("damaged"));
      for (const name of others) Object.assign(notes, { [name]: FS.readFile(`${FOLDER}/${name}`) });
      return notes;
    },
  });
  await sync();
  if (!FS.analyzePath(FILE).exists) host.open();
  postMessage({ starting: null });
  return host;
}

const downloaded = downloadParts((share) => postMessage({ starting: share * DOWNLOAD }));
const started = downloaded.then(start);
started.catch(async (error) => {
  console.warn(error);
  const isTooOld = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
  const hasArrived = await downloaded.then(Boolean, () => error instanceof RangeError);
  postMessage({ failed: isTooOld ? "too_old" : hasArrived ? "no_start" : "download" });
});

addEventListener("message", async ({ data: { id, operation, args, body, cancel } }) => {
  const host = await started.catch(() => {});
  if (!host) return;
  if (cancel) return host.cancel(cancel);
  try {
    postMessage({ id, reply: await host.call(id, operation, JSON.stringify(args), body) });
  } catch (error) {
    console.error(error);
    postMessage({ failed: "crashed" });
  }
});
