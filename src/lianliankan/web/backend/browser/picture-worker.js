/** The worker that reads one picture. Python and NumPy start while the page decodes it. */

import { BUILD } from "./build.js";
import { APP } from "./places.js";
import { download, keeping, startPython } from "./python.js";

/** NumPy's compiled modules cannot be imported from inside an archive. */
const UNPACK = `
import io, sys, zipfile
def unpack(archive):
    zipfile.ZipFile(io.BytesIO(archive.to_bytes())).extractall("/reader")
    sys.path.insert(0, "/reader")
    from lianliankan.site.pictures import read_pixels
    return read_pixels
unpack`;

let received = 0;
const archive = download(new URL("python/reader.bin", APP), (bytes) => {
  received += bytes;
  postMessage({ downloaded: received / BUILD.reader.bytes });
});
const library = download(new URL("python/library.bin", APP));
const downloads = Promise.all([archive, library]);
/** @type {(key: string) => Promise<any>} */
const sent = (key) => new Promise((resolve) => addEventListener("message", ({ data }) => key in data && resolve(data)));
const [compiled, asked] = [sent("module"), sent("rgb")];

async function read() {
  const starting = Promise.all([compiled, library]).then(([{ module }, library]) => startPython({ module, library }));
  const [python] = await Promise.all([starting, downloads]);
  const readPixels = python.runPython(UNPACK)(await archive);
  const { rgb, request } = await asked;
  await Promise.all(keeping);
  postMessage({ reply: readPixels(rgb, request) });
}

read().catch(async (error) => {
  console.warn(error);
  const hasArrived = await downloads.then(Boolean, () => error instanceof RangeError);
  // Python names its own exceptions in `type`. Where it cannot even raise one, it has had no room to start or go on.
  const isFault = error.type && !error.type.endsWith("MemoryError");
  const cause = isFault ? "error.bad_picture" : "message.picture.no_memory";
  postMessage({ failed: hasArrived ? cause : "message.picture.download" });
});
