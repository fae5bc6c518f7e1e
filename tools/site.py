"""Lays out the static site.

All but the pages, the icons and the service worker lie in folders named for their content, so
an address never changes its meaning, and files of two builds cannot mix.
"""

import hashlib
import json
import re
from base64 import b64encode
from pathlib import Path

from euchre.cli.serve import MEDIA_TYPES
from tools import ROOT, BuildError, pages, python_files
from tools.pages import WEB
from tools.python_files import PYODIDE

Files = dict[str, bytes]

SERVICE_WORKER = "service-worker.js"
# Stands in the scripts for the build's name, until that has been worked out from them.
UNNAMED = "the build has no name yet"
LINK = re.compile(r'(?:(?<=href=")|(?<=src="))[^"#]+')


def build(out: Path) -> None:
    _refuse_other_folders(out)
    files = _assemble()
    for path, content in files.items():
        (out / path).parent.mkdir(parents=True, exist_ok=True)
        (out / path).write_bytes(content)
    for old in sorted(out.rglob("*"), reverse=True):
        if old.is_dir() and not old.is_symlink():
            if not any(old.iterdir()):
                old.rmdir()
        elif old.relative_to(out).as_posix() not in files:
            old.unlink()


def _refuse_other_folders(out: Path) -> None:
    """A build deletes what it does not write, so it may only replace an earlier build."""
    if out.exists() and not (out.is_dir() and (not any(out.iterdir()) or _is_site(out))):
        raise BuildError(f"{out} holds something other than a built site; choose an empty folder")


def _is_site(folder: Path) -> bool:
    return any(folder.glob("python-*/python_stdlib.*")) and not (folder / ".git").exists()


def _assemble() -> Files:
    python, downloads = _python()
    web = pages.joined(f'export const BUILD = "{UNNAMED}";\n{downloads}') | _plain_files()
    web["notices.txt"] = _notices()
    build_name = _name_for(python | web)

    moved = {path for path in web if "/" in path and not path.startswith("art/icon")}
    address = {path: f"app-{build_name}/{path}" if path in moved else path for path in web}
    files = dict(python)
    for path, content in web.items():
        files[address[path]] = content.replace(UNNAMED.encode(), build_name.encode())
        if path.endswith(".html"):
            html = LINK.sub(lambda link: address.get(link[0], link[0]), content.decode())
            files[path] = html.encode()
    worker = files.pop(SERVICE_WORKER).decode()
    return files | {SERVICE_WORKER: _service_worker(worker, build_name, files).encode()}


def _plain_files() -> Files:
    """What goes into the site as it is."""
    patterns = ["art/[!.]*", "fonts/*.woff2", "*.webmanifest", SERVICE_WORKER]
    found = (file for pattern in patterns for file in WEB.glob(pattern))
    return {file.relative_to(WEB).as_posix(): file.read_bytes() for file in found}


def _notices() -> bytes:
    texts = [ROOT / "NOTICES.md", ROOT / "LICENSE", *sorted(ROOT.glob("licences/*.txt"), key=str)]
    texts += sorted(WEB.glob("fonts/*.txt"))
    titled = (
        f"==== {t.relative_to(ROOT).as_posix()} ====\n\n{t.read_text('utf-8')}" for t in texts
    )
    return "\n".join(titled).encode()


def _python() -> tuple[Files, str]:
    """Python's files, and the JavaScript that tells the worker of them (see build.d.ts)."""
    made = python_files.make()
    files: Files = {}

    def add(kind: str, source: Path) -> dict[str, str | int]:
        content = source.read_bytes()
        # Not every host knows that .mjs is JavaScript.
        path = f"{kind}-{_name_for({'': content})}/{source.name.replace('.mjs', '.js')}"
        files[path] = content
        return {"path": path, "bytes": len(content), "digest": _digest(content)}

    constants = {
        "FILES": {
            "wasm": add("pyodide", PYODIDE / "pyodide.asm.wasm"),
            "library": add("python", made.library),
            "wheel": add("wheel", made.wheel),
            "loader": add("pyodide", PYODIDE / "pyodide.mjs"),
            "glue": add("pyodide", PYODIDE / "pyodide.asm.mjs"),
        },
        "PYODIDE_INFO": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"],
    }
    lines = [f"export const {name} = {json.dumps(value)};\n" for name, value in constants.items()]
    return files, "".join(lines)


def _service_worker(source: str, build_name: str, files: Files) -> str:
    listing = {
        path: {
            "type": MEDIA_TYPES[Path(path).suffix],
            "integrity": "" if path.endswith(".html") else f"sha256-{_digest(content)}",
        }
        for path, content in sorted(files.items())
    }
    source = pages.fill(source, 'const BUILD = "";', f'const BUILD = "{build_name}";')
    return pages.fill(source, "const FILES = {};", f"const FILES = {json.dumps(listing)};")


def _digest(content: bytes) -> str:
    return b64encode(hashlib.sha256(content).digest()).decode()


def _name_for(files: Files) -> str:
    listing = json.dumps({path: _digest(content) for path, content in sorted(files.items())})
    return hashlib.sha256(listing.encode()).hexdigest()[:12]
