/** The Web Worker: starts Python, then answers each request. Only JSON text crosses. */

import { FILES, PYODIDE_INFO } from "./build.js";
import { downloader, DownloadError, nameOf } from "./downloads.js";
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
  if (error instanceof DownloadError) return tell({ fault: error.message });
  const details = error instanceof Error ? `${error.message}\n${error.stack}` : String(error);
  tell({ fault: "The program that plays the cards met a fault.", details });
}

async function start() {
  const { device = {}, isServed } = JSON.parse(self.name || "{}"); // From guard.js.
  // Pyodide avoids a fault of iOS, and knows an iPad by what its pages say, not its workers.
  for (const [name, value] of Object.entries(device)) Object.defineProperty(navigator, name, { value });
  const { obtain, obtainModule } = downloader((progress) => tell({ progress }), isServed);
  const [, library, loader, glue] = await Promise.all([
    obtain(FILES.wasm).then(beginCompiling),
    obtain(FILES.library).then(inflated),
    obtainModule(FILES.loader),
    obtainModule(FILES.glue),
  ]);
  const fetchAsUsual = self.fetch;
  self.fetch = async () => new Response(library); // Pyodide would download both again.
  const [pyodide, wheel] = await Promise.all([
    loader.loadPyodide({
      indexURL: ROOT.href,
      packageBaseUrl: ROOT.href,
      lockFileContents: { info: PYODIDE_INFO, packages: {} },
      createPyodideModule: glue.default,
    }),
    // Last, so that on a first visit Python starts while it arrives.
    obtain(FILES.wheel).then((response) => response.arrayBuffer()),
  ]);
  self.fetch = fetchAsUsual; // Or the library would stay in memory twice.
  Object.assign(self, { pyodide }); // For the browser's console, the tests and the benchmark.
  handle = await installGame(pyodide, nameOf(FILES.wheel), wheel);
}

/** Pyodide would begin only once its own JavaScript was set up. @param {Response} response */
function beginCompiling(response) {
  const compiled = WebAssembly.compileStreaming(response);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const started = compiled.then((module) => WebAssembly.instantiate(module, imports));
    started.catch(report); // Pyodide would log a warning, and never settle.
    return { instance: await started, module: await compiled };
  };
}

/** @param {Response} response */
function inflated({ body }) {
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
