// Runs pack.py in Pyodide, whose bytecode no other Python can write. The argument is Pyodide's folder.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL(join(process.argv[2], "pyodide.mjs")).href);
const python = await loadPyodide();
python.mountNodeFS("/work", process.cwd());
python.runPython("import os; os.chdir('/work'); exec(open('pack.py').read())");
