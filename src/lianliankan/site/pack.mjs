// Runs pack.py in Pyodide, whose bytecode no other Python can write, and gzips its archives.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

const { loadPyodide } = await import(pathToFileURL(join(process.argv[2], "pyodide/pyodide.mjs")).href);
const python = await loadPyodide();
python.mountNodeFS("/work", process.cwd());
try {
  python.runPython("import os; os.chdir('/work'); exec(open('pack.py').read())");
} catch (error) {
  // Node would print Pyodide's whole script, as the line that threw.
  console.error(error.message);
  process.exit(1);
}
for (const name of readdirSync(".").filter((name) => name.endsWith(".zip"))) {
  writeFileSync(`out/${name.replace(".zip", ".bin")}`, gzipSync(readFileSync(name), { level: 9 }));
}
