// node pack.js MODULES FOLDER: the step of the build that runs inside Pyodide.
// It reads FOLDER/python, and writes into FOLDER/out.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const [modules, folder] = process.argv.slice(2);
const require = createRequire(join(modules, "any.js"));

const python = await require("pyodide").loadPyodide();
python.mountNodeFS("/build", folder);
try {
  python.runPython(readFileSync(join(folder, "archives.py"), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
