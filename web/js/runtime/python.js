/** From a bare Pyodide to the game's entry point. The build rehearses this very code under Node. */

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {string} name  Of our wheel.
 * @param {ArrayBuffer} wheel
 * @returns {Promise<(request: string) => string>}
 */
export function installGame(pyodide, name, wheel) {
  pyodide.FS.writeFile(`/tmp/${name}`, new Uint8Array(wheel));
  return pyodide.runPythonAsync(`
    import gc, micropip, os
    await micropip.install("emfs:/tmp/${name}", deps=False)
    os.remove("/tmp/${name}")

    from euchre.app.entry import handle
    gc.freeze()  # What is loaded now stays for good, so no collection need look at it.
    gc.enable()
    handle
  `);
}
