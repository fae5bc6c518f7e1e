/**
 * Starts the game as the worker does, on the cut library: node rehearse.js LIBRARY WHEEL [PYTHON]
 * By default it then loads all the rest, and reports an error, as the cut library must allow.
 */

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { loadPyodide } from "pyodide";
import { installGame } from "../web/js/runtime/python.js";

const THE_REST = `
  import euchre, importlib, traceback
  handle('{"command": "open", "save": "damaged", "entropy": "%s"}' % ("0" * 32))
  for path in euchre.BYTECODE:
      importlib.import_module(path.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
  try:
      traceback.format_exx
  except AttributeError:
      assert "Did you mean" in traceback.format_exc()
`;

const [stdLibURL, wheel, python = THE_REST] = process.argv.slice(2);
try {
  const pyodide = await loadPyodide({ stdLibURL });
  const handle = await installGame(pyodide, basename(wheel), readFileSync(wheel));
  handle(JSON.stringify({ command: "open", save: null, entropy: "0".repeat(32) }));
  pyodide.runPython(python);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
