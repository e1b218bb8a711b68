// Runs pack.py in Pyodide, whose bytecode no other Python can write, and gzips its archives.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

const { loadPyodide } = await import(pathToFileURL(join(process.argv[2], "pyodide/pyodide.mjs")).href);
const python = await loadPyodide();
python.mountNodeFS("/work", process.cwd());
python.runPython("import os; os.chdir('/work'); exec(open('pack.py').read())");
for (const name of readdirSync(".").filter((name) => name.endsWith(".zip"))) {
  writeFileSync(`out/${name.replace(".zip", ".bin")}`, gzipSync(readFileSync(name), { level: 9 }));
}
