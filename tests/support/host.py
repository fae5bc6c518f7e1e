"""A static host that keeps the site under a sub-path, and can be made to misbehave."""

from collections import Counter
from contextlib import ExitStack
from fnmatch import fnmatch
from http import HTTPStatus
from threading import Event

from euchre.cli.serve import SiteHandler
from support.browser import PATIENCE_MS, Visitor, serving

SUB_PATH = "/card-games/euchre/"


class Host:
    def __init__(self, browser, site):
        self.faults = {}
        """By a pattern of file names: "missing", "cut off", "cut once", "wrong type", "a page"
        (as hosts answer what they lack), or an Event, for which the second half waits."""
        self.forbids_folders = False
        self.sent = Counter()
        """How often each file has been sent."""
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
        if self.server.host.forbids_folders and not self.path:
            return self.send_error(HTTPStatus.FORBIDDEN)
        return super().do_GET()

    def send_file(self, file, media_type):
        faults = self.server.host.faults
        pattern = next((pattern for pattern in faults if fnmatch(file.name, pattern)), None)
        match faults.get(pattern):
            case "missing":
                self.send_error(HTTPStatus.NOT_FOUND)
            case "wrong type":
                super().send_file(file, "application/octet-stream")
            case "a page":
                super().send_file(self.server.site / "help.html", "text/html")
            case "cut off":
                self._send_half(file, media_type)
            case "cut once":
                del faults[pattern]
                self._send_half(file, media_type)
            case Event() as returned:
                rest = self._send_half(file, media_type)
                returned.wait(PATIENCE_MS / 1000)
                self.wfile.write(rest)
            case _:
                super().send_file(file, media_type)

    def _send_half(self, file, media_type):
        """Gives the other half."""
        body = file.read_bytes()
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", media_type)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: len(body) // 2])
        return body[len(body) // 2 :]

    def send_header(self, keyword, value):
        if keyword == "Content-Type":
            self.server.host.sent[self.path] += 1
        if keyword == "Cache-Control":
            value = "max-age=600"  # As GitHub Pages has it, so a bad copy would be reused.
        if keyword != "Content-Security-Policy":
            super().send_header(keyword, value)
