"""Serving the built site, and opening it in Chromium."""

import os
import threading
from contextlib import contextmanager
from datetime import date, timedelta
from urllib.parse import urlsplit

from euchre.cli.serve import SiteHandler, SiteServer
from tools import browsers

PATIENCE_MS = 60_000
ENGINE_STARTS = "performance.getEntriesByName('engine-ready').length"
# As JavaScript, for a page of the site. It is how the runtime names its keys.
PREFIX = "`euchre:${new URL('./', location).pathname}:`"
BLANK_PAGE = "notices.txt"
# `tick` runs the watchdog's timer ahead of time.
WINDABLE_CLOCK = """{
  const setIntervalAsUsual = window.setInterval;
  window.setInterval = (act, delay) => {
    if (delay === 1000) window.tick = act;
    return setIntervalAsUsual(act, delay);
  };
}"""
# A driver taps faster than any hand, so each press comes as if much later, until a test sets
# `unsteady`. Then a `Pointer` keeps its own time, and no time passes between the driver's presses.
STEADY = """{
  const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  let skipped = 0;
  window.skipTime = () => window.unsteady || (skipped += 1e8);
  for (const press of ["pointerdown", "keydown"]) addEventListener(press, skipTime, true);
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      const time = stamp.call(this);
      return skipped + (time > performance.now() ? time : 0);
    },
  });
}"""
SEED = int(os.environ.get("EUCHRE_SEED", "0"))


def seeded(profile=0):
    """A script that fixes the chance and the date that the page gives Python, and so every deal."""
    today = date(2027, 1, 1) + timedelta(days=SEED)
    # Each command is counted apart, since background work comes at no set time.
    return f"""{{
      const post = Worker.prototype.postMessage;
      const counts = {{}};
      Worker.prototype.postMessage = function (request) {{
        post.call(this, request && request.replace(/"entropy":"\\w+","today":"[^"]+"/, () => {{
          const {{ command, rev }} = JSON.parse(request);
          counts[command] = (counts[command] ?? 0) + 1;
          const entropy = [{SEED}, {profile}, command, rev, counts[command]].join();
          return `"entropy":"${{entropy}}","today":"{today}"`;
        }}));
      }};
    }}"""


@contextmanager
def serving(site, handler=SiteHandler, port=0):
    """Serve a folder on loopback, from a thread."""
    with SiteServer(site, port, handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def launch(playwright):
    return playwright.chromium.launch(executable_path=browsers.chromium())


class Visitor:
    """Opens the site in fresh browser profiles, and notes all that a page should never do."""

    def __init__(self, browser, address):
        self.browser = browser
        self.address = address
        self.errors = []
        self.outside_requests = []
        self._contexts = []

    def __call__(self, save=None, *, hash="", script=None, wait=True, **options):  # noqa: A002
        """A page of the game. `script` runs before the page's own; `options` are Playwright's."""
        page = self.blank_page(**options)
        if save is not None:
            store_save(page, save, self.address)
        if script:
            page.context.add_init_script(script)
        page.goto(self.address + hash)
        if wait and save is None and not hash:
            page.get_by_role("button", name="Deal the cards").click()
            wait_until(page, "performance.getEntriesByName('table-drawn').length")
        if wait:
            wait_for_engine(page)
        return page

    def blank_page(self, viewport=(390, 844), reduced_motion="reduce", **options):
        size = dict(zip(("width", "height"), viewport, strict=True))
        context = self.browser.new_context(viewport=size, reduced_motion=reduced_motion, **options)
        self._contexts.append(context)
        return self.watched_page(context)

    def watched_page(self, context):
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(STEADY + seeded(profile=len(self._contexts)))
        context.on("console", self._note_message)
        context.on("weberror", lambda event: self.errors.append(event.error.stack))
        context.on("request", self._note_request)
        return context.new_page()

    def close(self):
        while self._contexts:
            self._contexts.pop().close()

    def _note_message(self, message):
        # A text file names no icon, so Chromium asks for one of its own accord.
        if message.type == "error" and not message.location["url"].endswith("/favicon.ico"):
            self.errors.append(f"{message.text} ({message.location['url']})")

    def _note_request(self, request):
        if not request.url.startswith((self.address, "blob:", "data:")):
            self.outside_requests.append(request.url)


def wait_until(page, condition, argument=None):
    """Wait for a JavaScript expression, or a function of `argument`, to give something true."""
    is_function = "=>" in condition.partition("(")[0] or condition.startswith("(")
    source = condition if is_function else f"() => {condition}"
    return page.wait_for_function(source, arg=argument, polling=20).json_value()


def wait_for_engine(page, starts=1):
    wait_until(page, f"{ENGINE_STARTS} >= {starts}")


def wait_for_offline(page):
    """Until the service worker has taken over, which it does once it holds every file."""
    wait_until(page, "navigator.serviceWorker.controller?.state === 'activated'")


def stored_save(page):
    return page.evaluate(f"localStorage.getItem({PREFIX} + 'save')")


def store_save(page, save, address):
    """Leave the game, so that it writes no more, and store a save as its only one."""
    page.goto(address + BLANK_PAGE)
    page.evaluate(f"save => localStorage.setItem({PREFIX} + 'save', save)", save)


def load_save(page, save):
    """Open the game again on another save. It is quicker than a fresh profile."""
    url = urlsplit(page.url)
    address = f"{url.scheme}://{url.netloc}{url.path.rpartition('/')[0]}/"
    store_save(page, save, address)
    page.goto(address)
    wait_for_engine(page)
