"""`euchre serve`: the site, and nothing else, on loopback."""

import argparse
import errno
import gzip
import sys
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote

PACKAGED_SITE = Path(__file__).parent.parent / "site"
HOST = "127.0.0.1"
# A browser keeps saves by port, so the default must never change.
DEFAULT_PORT = 8024

MEDIA_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".whl": "application/zip",
    ".woff2": "font/woff2",
}
ALREADY_PACKED = {".bin", ".png", ".whl", ".woff2"}

# The pages carry this themselves, for other hosts. As a header it binds the workers too.
CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; "
    "connect-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'"
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=_port,
        default=DEFAULT_PORT,
        metavar="N",
        help="the port to serve on, or 0 for any free one (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    if not PACKAGED_SITE.is_dir():
        return _refuse("this copy has no built site; in a checkout, run `python3 build.py serve`")
    return serve(PACKAGED_SITE, args.port)


def serve(site: Path, port: int) -> int:
    """Serve until interrupted, and give the exit status."""
    try:
        server = SiteServer(site, port)
    except OSError as error:
        cause = "is already in use" if error.errno == errno.EADDRINUSE else f"is refused ({error})"
        return _refuse(f"port {port} {cause}; choose another with --port N")
    with server, suppress(KeyboardInterrupt):
        print(f"Euchre is at {server.address} (Ctrl+C stops it)", flush=True)
        server.serve_forever()
    return 0


class SiteHandler(BaseHTTPRequestHandler):
    server: "SiteServer"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        file = self.server.find(self.path)
        if file is None:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            self.send_file(file, MEDIA_TYPES[file.suffix])

    def do_HEAD(self) -> None:
        self.do_GET()

    def send_file(self, file: Path, media_type: str) -> None:
        body = file.read_bytes()
        self.send_response(HTTPStatus.OK)
        self.send_header("Cache-Control", "no-cache")
        self.send_header("Vary", "Accept-Encoding")
        if file.suffix not in ALREADY_PACKED and _takes_gzip(self.headers["Accept-Encoding"]):
            body = _packed(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", media_type)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Content-Security-Policy", CONTENT_SECURITY_POLICY)
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def handle(self) -> None:
        with suppress(ConnectionError):  # A tab was closed in mid-download.
            super().handle()

    def log_message(self, *_: object, **__: object) -> None:
        """Say nothing: a player has no use for a log."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows this option would let two servers share a port in silence.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, site: Path, port: int, handler: type[SiteHandler] = SiteHandler) -> None:
        super().__init__((HOST, port), handler)
        self.site = site

    @property
    def address(self) -> str:
        return f"http://{HOST}:{self.server_port}/"

    def find(self, target: str) -> Path | None:
        """The file of the site that a request names, if there is one."""
        path = unquote(target.partition("?")[0]).lstrip("/") or "index.html"
        with suppress(OSError, ValueError):  # A name too long, or with a null in it.
            file = (self.site / path).resolve()
            is_ours = file.is_relative_to(self.site.resolve()) and file.suffix in MEDIA_TYPES
            if is_ours and file.is_file():
                return file
        return None


@lru_cache(maxsize=256)
def _packed(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6, mtime=0)


def _takes_gzip(accepted: str | None) -> bool:
    for coding in (accepted or "").lower().replace(" ", "").split(","):
        name, _, weight = coding.partition(";q=")
        if name == "gzip":
            return not weight or bool(weight.strip("0."))
    return False


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port, which is a number up to 65535")
    return int(text)


def _refuse(reason: str) -> int:
    print(f"euchre: {reason}", file=sys.stderr)
    return 1
