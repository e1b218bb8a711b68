// Copies Pyodide under names that every host serves rightly. The large file is gzipped, as not every host would do that.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const read = (name) => readFileSync(join(process.argv[2], "pyodide", name));
writeFileSync("out/pyodide.js", read("pyodide.mjs"));
writeFileSync("out/pyodide.asm.js", read("pyodide.asm.mjs"));
writeFileSync("out/pyodide.wasm.bin", gzipSync(read("pyodide.asm.wasm"), { level: 9 }));
