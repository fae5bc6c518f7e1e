/** Starts the game as the worker does, on the cut library: node rehearse.js LIBRARY MICROPIP WHEEL */

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { loadPyodide } from "pyodide";
import { installGame } from "../web/js/runtime/python.js";

const [stdLibURL, micropip, wheel] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdLibURL });
try {
  const bytes = readFileSync(wheel);
  const handle = await installGame(pyodide, readFileSync(micropip), { name: basename(wheel), bytes });
  for (const save of [null, "a damaged save"]) {
    handle(JSON.stringify({ command: "open", save, entropy: "0".repeat(32) }));
  }
  pyodide.runPython(`
    import euchre, importlib, pathlib, traceback
    package = pathlib.Path(euchre.__file__).parent
    for file in package.rglob("[!_]*.pyc"):  # Some load only when they are first needed.
        importlib.import_module(".".join(file.relative_to(package.parent).with_suffix("").parts))
    try:
        traceback.format_exx
    except AttributeError:
        assert "Did you mean" in traceback.format_exc()
  `);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
