"""A newcomer's wait, on a slow line."""

import json
import threading
import time
from statistics import median

from bench.stage import Figure
from euchre.cli.serve import SiteHandler
from support.browser import serving

BYTES_A_SECOND = 10e6 / 8
PIECE = 16_000
VISITS = 5

# The page reports for itself, and its newcomer asks for cards as soon as there is a button.
_NEWCOMER = """let welcomed;
addEventListener("DOMContentLoaded", () => requestAnimationFrame(() => setTimeout(() => {
  welcomed = performance.now();
  document.getElementById("deal").click();
})));
new PerformanceObserver((marks) => {
  const [dealt] = marks.getEntriesByName("table-drawn");
  if (dealt) console.debug(JSON.stringify([welcomed, dealt.startTime]));
}).observe({ type: "mark" });"""


def first(stage):
    times = []
    with serving(stage.site, _SlowHandler) as server:
        for _ in range(1 + VISITS):
            with stage.profile() as profile:
                page = profile.new_page()
                page.add_init_script(_NEWCOMER)
                page.wait_for_timeout(1000)  # For the browser itself to finish starting.
                with page.expect_console_message(timeout=120_000) as report:
                    page.goto(server.address)
                times.append(json.loads(report.value.text))
    # During the first, the server was still compressing.
    welcome, dealt = map(median, zip(*times[1:], strict=True))
    wire = 1000 * stage.site_bytes / BYTES_A_SECOND
    yield Figure("A first visit's welcome, beside the wire time", welcome, "ms", 0.25, wire)
    yield Figure("A first visit's cards, beside the wire time", dealt, "ms", 1.5, wire)


class _Line:
    """One line, which every connection shares. The browser's own throttle misses workers."""

    _turn = threading.Lock()
    _free_at = 0.0

    def __init__(self, socket_file):
        self._file = socket_file

    def write(self, data):
        for start in range(0, len(data), PIECE):
            piece = data[start : start + PIECE]
            with self._turn:
                # A sleep that overran must not count as time for which the line was idle.
                begins = max(_Line._free_at, time.monotonic() - PIECE / BYTES_A_SECOND)
                arrives = _Line._free_at = begins + len(piece) / BYTES_A_SECOND
            time.sleep(max(0, arrives - time.monotonic()))
            self._file.write(piece)

    def __getattr__(self, name):
        return getattr(self._file, name)


class _SlowHandler(SiteHandler):
    def setup(self):
        super().setup()
        self.wfile = _Line(self.wfile)
