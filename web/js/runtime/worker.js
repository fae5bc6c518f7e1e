/** The Web Worker: starts Python, then answers each request. Only JSON text crosses. */

import { DOWNLOADS, MODULES, PYODIDE_INFO } from "./build.js";
import { Downloader, DownloadError } from "./downloads.js";
import { installGame } from "./python.js";
import { ROOT } from "./site.js";

/** @type {(request: string) => string} */
let handle;

/** The worker starts before the page listens, so its news waits for the page's first message. */
const isHeard = new Promise((resolve) => {
  onmessage = ({ data }) => {
    try {
      if (data === null) resolve(undefined);
      else postMessage({ answer: handle(data) });
    } catch (error) {
      report(error);
    }
  };
});

/** @param {import("./engine.js").Report} news */
const tell = (news) => void isHeard.then(() => postMessage(news));

start().then(() => tell({ answer: "" }), report);

onunhandledrejection = (event) => {
  event.preventDefault();
  report(event.reason);
};

/** @param {unknown} error */
function report(error) {
  if (error instanceof DownloadError) return tell({ fault: error.message, details: "" });
  const details = error instanceof Error ? `${error.message}\n${error.stack}` : String(error);
  tell({ fault: "The program that plays the cards met a fault.", details });
}

async function start() {
  const { touchPoints, isServed } = JSON.parse(self.name || "{}"); // From guard.js.
  // An iPad calls itself a Mac. Pyodide tells by the touch points, and avoids a fault of iOS.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  const downloader = new Downloader((progress) => tell({ progress }), isServed);
  const [wasm, library, micropip, wheel, loader, glue] = await Promise.all([
    downloader.fetch(DOWNLOADS.wasm).then(beginCompiling),
    downloader.fetch(DOWNLOADS.library),
    downloader.fetch(DOWNLOADS.micropip).then((response) => response.arrayBuffer()),
    downloader.fetch(DOWNLOADS.wheel).then((response) => response.arrayBuffer()),
    downloader.import(MODULES.loader),
    downloader.import(MODULES.glue),
  ]);
  const pyodide = await loadPython(loader, glue.default, wasm.compiled, library);
  Object.assign(self, { pyodide }); // For the browser's console, the tests and the benchmark.
  const name = DOWNLOADS.wheel.path.replace(/.*\//, "");
  handle = await installGame(pyodide, micropip, { name, bytes: wheel });
}

/** Boxed, so that Pyodide sets up its JavaScript meanwhile. @param {Response} response */
function beginCompiling(response) {
  return { compiled: WebAssembly.compileStreaming(response) };
}

/**
 * @param {typeof import("pyodide")} loader
 * @param {import("pyodide").PyodideConfig["createPyodideModule"]} createPyodideModule
 * @param {Promise<WebAssembly.Module>} compiled
 * @param {Response} library
 */
function loadPython(loader, createPyodideModule, compiled, library) {
  // Pyodide fetches the library and the module for itself. Hand it ours, and nothing else.
  self.fetch = async () => library;
  // When WebAssembly will not start, Pyodide logs a warning and never settles.
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const started = compiled.then((module) => WebAssembly.instantiate(module, imports));
    started.catch(report);
    return { instance: await started, module: await compiled };
  };
  return loader.loadPyodide({
    indexURL: ROOT.href,
    packageBaseUrl: ROOT.href,
    lockFileContents: { info: PYODIDE_INFO, packages: {} },
    createPyodideModule,
  });
}
