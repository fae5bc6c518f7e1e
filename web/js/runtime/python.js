/** From a bare Pyodide to the game's entry point. The build rehearses this very code under Node. */

/** @import { PyodideAPI } from "pyodide" */

/**
 * Install our wheel with micropip, load the weights, and give back the function that answers.
 * @param {PyodideAPI} pyodide
 * @param {ArrayBuffer} micropip  micropip's own wheel.
 * @param {{ name: string, bytes: ArrayBuffer }} wheel
 * @returns {Promise<(request: string) => string>}
 */
export async function installGame(pyodide, micropip, wheel) {
  pyodide.FS.writeFile("/tmp/micropip.whl", new Uint8Array(micropip));
  pyodide.FS.writeFile(`/tmp/${wheel.name}`, new Uint8Array(wheel.bytes));
  return pyodide.runPythonAsync(`
    import gc, sys
    sys.path.append("/tmp/micropip.whl")
    import micropip
    await micropip.install("emfs:/tmp/${wheel.name}", deps=False)

    from euchre.app.entry import handle
    from euchre.bots.expert import warm_up
    warm_up()
    gc.freeze()  # What is loaded now stays for good, so no collection need look at it.
    gc.enable()
    handle
  `);
}
