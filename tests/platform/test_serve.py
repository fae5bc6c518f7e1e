"""`euchre serve` gives the site, and only the site."""

import gzip
from contextlib import closing, suppress
from http.client import HTTPConnection

import pytest

from euchre.cli import serve
from euchre.cli.main import main
from support.browser import serving

SCRIPT = b"console.log('euchre');" * 50


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    root = tmp_path_factory.mktemp("serve")
    (root / "site" / "js").mkdir(parents=True)
    (root / "private.txt").write_bytes(b"private")
    with suppress(OSError):  # On Windows, only some users may make links.
        (root / "site" / "link.txt").symlink_to(root / "private.txt")
    for name in ("index.html", "js/main.js", "engine.wasm", "manifest.webmanifest", "notes.py"):
        (root / "site" / name).write_bytes(SCRIPT)
    with serving(root / "site") as running:
        yield running


def ask(server, target, method="GET", **headers):
    with closing(HTTPConnection(*server.server_address)) as connection:
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, target, headers=named)
        response = connection.getresponse()
        return response.status, response.headers, response.read()


@pytest.mark.parametrize(
    ("target", "media_type"),
    [
        ("/", "text/html; charset=utf-8"),
        ("/?from=a-friend", "text/html; charset=utf-8"),
        ("/js/main.js", "text/javascript; charset=utf-8"),
        ("/engine.wasm", "application/wasm"),
        ("/manifest.webmanifest", "application/manifest+json"),
    ],
)
def test_each_file_has_its_media_type(server, target, media_type):
    status, headers, body = ask(server, target)
    assert (status, headers["Content-Type"], body) == (200, media_type, SCRIPT)
    assert "unsafe-inline" not in headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    "target",
    [
        "/../private.txt",
        "/%2e%2e/private.txt",
        "/js/..%2f..%2fprivate.txt",
        "/link.txt",
        "/js/",
        "/notes.py",
        "/missing.js",
        "/%00.js",
        f"/{'a' * 5000}.js",
    ],
    ids=lambda target: target[:30],
)
def test_nothing_but_the_site_is_served(server, target):
    assert ask(server, target)[0] == 404


@pytest.mark.parametrize(
    ("accepted", "is_packed"),
    [("gzip, br", True), ("br, GZIP; q=0.5", True), ("gzip;q=0", False), ("identity", False)],
)
def test_a_file_is_compressed_for_a_browser_that_takes_it(server, accepted, is_packed):
    _, headers, body = ask(server, "/engine.wasm", Accept_Encoding=accepted)
    assert (headers["Content-Encoding"] == "gzip") == is_packed
    assert (gzip.decompress(body) if is_packed else body) == SCRIPT


def test_head_gives_the_length_without_the_body(server):
    _, headers, body = ask(server, "/js/main.js", "HEAD")
    assert (headers["Content-Length"], body) == (str(len(SCRIPT)), b"")


def test_it_listens_on_loopback_only(server):
    assert server.server_address[0] == "127.0.0.1"


def test_a_port_that_is_taken_is_named(server, monkeypatch, capsys):
    monkeypatch.setattr(serve, "PACKAGED_SITE", server.site)
    assert main(["--port", str(server.server_port)]) == 1
    assert capsys.readouterr().err == (
        f"euchre: port {server.server_port} is already in use; choose another with --port N\n"
    )


@pytest.mark.parametrize("port", ["eighty", "65536", "1.5"])
def test_what_is_not_a_port_is_refused(port, capsys):
    with pytest.raises(SystemExit):
        main(["serve", "--port", port])
    assert f"'{port}' is not a port" in capsys.readouterr().err


def test_a_checkout_is_told_how_to_build_the_site(capsys):
    assert main([]) == 1
    assert "python3 build.py serve" in capsys.readouterr().err
