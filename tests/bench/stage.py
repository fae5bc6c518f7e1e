"""What every part of the benchmark uses: the browser, stock Pyodide, and a measure of memory."""

import gzip
import json
import threading
from contextlib import contextmanager
from functools import cached_property, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from tempfile import TemporaryDirectory
from typing import NamedTuple

from euchre.cli.serve import HOST
from support.browser import Visitor
from tools.browsers import chromium
from tools.python_files import PYODIDE

PHONE = {"width": 390, "height": 844}
_START_STOCK = """() => new Promise((resolve) => {
  const source = `import { loadPyodide } from "${location.origin}/pyodide.mjs";
    self.pyodide = await loadPyodide();
    postMessage("up");`;
  const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const began = performance.now();
  window.worker = new Worker(script, { type: "module" });
  worker.onmessage = () => resolve(performance.now() - began);
})"""


class Figure(NamedTuple):
    """A measurement, and the most that it may be: a multiple of `beside`, if there is one."""

    name: str
    value: float
    unit: str
    most: float
    beside: float | None = None

    @property
    def is_met(self):
        return self.value / (self.beside or 1) <= self.most

    def __str__(self):
        measured = f"{_rounded(self.value)} {self.unit}"
        if self.beside:
            measured += f" against {_rounded(self.beside)} = {self.value / self.beside:.3f}"
        verdict = "met" if self.is_met else "MISSED"
        return f"{self.name:<52}{measured:<36}at most {self.most:<5g}{verdict}"


def _rounded(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


class Stage:
    def __init__(self, browser, site, address):
        self.browser = browser
        self.site = site
        self.visit = Visitor(browser, address)

    @cached_property
    def site_bytes(self):
        files = (file for file in self.site.rglob("*") if file.is_file())
        return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)

    def clear(self):
        self.visit.close()
        assert self.visit.errors + self.visit.outside_requests == []

    @contextmanager
    def profile(self):
        """A browser with a profile on disk. A private one would deny stock its compiled code."""
        launch = partial(self.browser.browser_type.launch_persistent_context, viewport=PHONE)
        with TemporaryDirectory() as folder, launch(folder, executable_path=chromium()) as context:
            yield context

    @contextmanager
    def stock(self):
        """A page, and a function that starts stock Pyodide in it from the cache, and times that."""
        with self.profile() as context:
            page = context.new_page()

            def start():
                page.goto(f"{self._stock_address}package.json")
                return page.evaluate(_START_STOCK)

            start()
            yield page, start

    @cached_property
    def _stock_address(self):
        server = ThreadingHTTPServer((HOST, 0), partial(_StockHandler, directory=PYODIDE))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        return f"http://{HOST}:{server.server_port}/"


class _StockHandler(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Cache-Control", "max-age=3600")
        super().end_headers()

    def log_message(self, *_):
        pass


def worker_megabytes(page):
    """WebAssembly's memory, and what the worker's JavaScript holds after a collection."""
    devtools = page.context.new_cdp_session(page)
    targets = devtools.send("Target.getTargets")["targetInfos"]
    worker = page.workers[-1]
    target = next(each["targetId"] for each in targets if each["url"] == worker.url)
    session = devtools.send("Target.attachToTarget", {"targetId": target})["sessionId"]
    answers = []
    devtools.on("Target.receivedMessageFromTarget", lambda event: answers.append(event["message"]))
    for number, method in enumerate(["HeapProfiler.collectGarbage", "Runtime.getHeapUsage"]):
        message = json.dumps({"id": number, "method": method})
        devtools.send("Target.sendMessageToTarget", {"sessionId": session, "message": message})
        while len(answers) <= number:
            page.wait_for_timeout(20)
    devtools.detach()
    linear = worker.evaluate("pyodide._module.HEAP8.length")
    return linear / 1e6 + _megabytes(json.loads(answers[-1])["result"])


def page_megabytes(page):
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    return _megabytes(devtools.send("Runtime.getHeapUsage"))


def _megabytes(heap):
    return (heap["usedSize"] + heap["backingStorageSize"] + heap["embedderHeapUsedSize"]) / 1e6
