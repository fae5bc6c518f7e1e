"""Joins each page's modules into one script, and its styles into one sheet.

A returning player would otherwise wait for some seventy requests before seeing the table.
"""

import re
import shutil
import tempfile
from pathlib import Path

from euchre.cli.serve import CONTENT_SECURITY_POLICY
from tools import ROOT, BuildError, prerequisites

WEB = ROOT / "web"
GUARD = "js/runtime/guard.js"
WORKER = "js/runtime/worker.js"
OLDEST_BROWSERS = "chrome112,firefox115,safari16.4"

_CHARSET = '<meta charset="utf-8">'
_MODULE = re.compile(r'<script type="module" src="([^"]+)"')
_SHEET = re.compile(r' *<link rel="stylesheet" href="([^"]+)">\n')


def joined(build_module: str) -> dict[str, bytes]:
    """The pages with their scripts and styles. `build_module` is the text of runtime/build.js."""
    files = {GUARD: (WEB / GUARD).read_bytes()}
    entries = [WORKER]
    for page in sorted(WEB.glob("*.html")):
        html = page.read_text("utf-8")
        entries += _MODULE.findall(html)
        sheet = f"css/{page.stem}.css"
        files[sheet] = b"\n".join((WEB / path).read_bytes() for path in _SHEET.findall(html))
        files[page.name] = _with_policy(_with_one_sheet(html, sheet)).encode()
    return files | _scripts(entries, build_module)


def fill(text: str, blank: str, filled: str) -> str:
    if blank not in text:
        raise BuildError(f"a file in web/ lacks the line {blank}")
    return text.replace(blank, filled, 1)


def esbuild(*words: str | Path, folder: Path = WEB) -> str:
    program = shutil.which("esbuild", path=prerequisites.NODE_MODULES / ".bin") or "esbuild"
    options = ["--bundle", "--charset=utf8", f"--target={OLDEST_BROWSERS}"]
    return prerequisites.run("join the scripts", program, *options, *words, folder=folder)


def _with_one_sheet(html: str, sheet: str) -> str:
    link = f'<link rel="stylesheet" href="{sheet}">\n'
    return fill(_SHEET.sub("", html), "</head>", f"{link}</head>")


def _with_policy(html: str) -> str:
    policy = f'<meta http-equiv="Content-Security-Policy" content="{CONTENT_SECURITY_POLICY}">'
    return fill(html, _CHARSET, f"{_CHARSET}\n{policy}")


def _scripts(entries: list[str], build_module: str) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        shutil.copytree(WEB / "js", folder / "js")
        (folder / "js/runtime/build.js").write_bytes(build_module.encode())
        esbuild(*entries, "--format=esm", "--entry-names=[name]", "--outdir=out", folder=folder)
        return {f"js/{script.name}": script.read_bytes() for script in folder.glob("out/*")}
