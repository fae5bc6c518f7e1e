/** Runs one of this folder's steps in Pyodide: node run.js STEP FOLDER STANDARD_LIBRARY */

import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [step, folder, stdLibURL] = process.argv.slice(2);
// Columns in tracebacks would add a fifth to the download; the line numbers stay.
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL, env });
pyodide.mountNodeFS("/steps/in_pyodide", fileURLToPath(new URL(".", import.meta.url)));
pyodide.mountNodeFS("/job", folder);
try {
  await pyodide.runPythonAsync(`
    import sys
    from pathlib import Path
    sys.path.append("/steps")
    from in_pyodide.${step} import make
    if unfinished := make(Path("/job")):
        await unfinished
  `);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
