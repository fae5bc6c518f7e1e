"""A static host that keeps the site under a sub-path, and can be made to misbehave."""

from collections import Counter
from contextlib import ExitStack
from fnmatch import fnmatch
from http import HTTPStatus

from euchre.cli.serve import SiteHandler
from support.browser import Visitor, serving

SUB_PATH = "/card-games/euchre/"


class Host:
    def __init__(self, browser, site):
        self.faults = {}
        """By a pattern of file names: "missing", "cut off" or "wrong type"."""
        self.sent = Counter()
        """How often each file has been sent in full."""
        self._running = ExitStack()
        self._server = self._running.enter_context(serving(site, _Handler))
        self._server.host = self
        self.visit = Visitor(browser, self._server.address.rstrip("/") + SUB_PATH)

    def publish(self, site):
        self._server.site = site

    def stop(self):
        self._running.close()


class OneShotHandler(SiteHandler):
    """Closes each connection, so that none outlives the server."""

    protocol_version = "HTTP/1.0"


class _Handler(OneShotHandler):
    def do_GET(self):  # noqa: N802
        if not self.path.startswith(SUB_PATH):
            return self.send_error(HTTPStatus.NOT_FOUND)
        self.path = self.path.removeprefix(SUB_PATH)
        return super().do_GET()

    def send_file(self, file, media_type):
        faults = self.server.host.faults.items()
        match next((fault for pattern, fault in faults if fnmatch(file.name, pattern)), None):
            case "missing":
                self.send_error(HTTPStatus.NOT_FOUND)
            case "wrong type":
                super().send_file(file, "application/octet-stream")
            case "cut off":
                self.send_response(HTTPStatus.OK)
                self.send_header("Content-Type", media_type)
                self.send_header("Content-Length", str(file.stat().st_size))
                self.end_headers()
                self.wfile.write(file.read_bytes()[: file.stat().st_size // 2])
            case _:
                super().send_file(file, media_type)

    def send_header(self, keyword, value):
        if keyword == "Content-Type":
            self.server.host.sent[self.path] += 1
        if keyword == "Cache-Control":
            value = "max-age=600"  # As GitHub Pages has it, so a bad copy would be reused.
        if keyword not in ("Content-Security-Policy", "ETag"):
            super().send_header(keyword, value)
