"""Lays out the static site.

All but the pages, the icons and the service worker lie in folders named for their content, so
an address never changes its meaning, and files of two builds cannot mix.
"""

import hashlib
import json
import posixpath
import re
from base64 import b64encode
from pathlib import Path

from euchre.cli.serve import CONTENT_SECURITY_POLICY, MEDIA_TYPES
from tools import ROOT, BuildError, bundle

Files = dict[str, bytes]

WEB = ROOT / "web"
SERVICE_WORKER = "service-worker.js"
CHARSET = '<meta charset="utf-8">'
ASSET = re.compile(r'\b(href|src)="(?:\./)?([^"#]+)')
ENTRY = re.compile(r'<script type="module" src="([^"]+)"')
STATIC_IMPORT = re.compile(r'^(?:import|export)\s(?:[^;"]*?\bfrom )?"(\.[^"]+)";', re.MULTILINE)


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
    return any(folder.glob("python-*/python_stdlib.zip")) and not (folder / ".git").exists()


def _assemble() -> Files:
    python, downloads = _python()
    web = _web()
    web["notices.txt"] = _notices()
    build_name = _name_for(python | web)
    app = f"app-{build_name}"

    web["js/runtime/build.js"] = f'export const BUILD = "{build_name}";\n{downloads}'.encode()
    moved = {path for path in web if "/" in path and not path.startswith("art/icon")}
    files = python | {f"{app}/{path}" if path in moved else path: web[path] for path in web}
    for path in web:
        if path.endswith(".html"):
            files[path] = _page(web[path].decode(), web, moved, app).encode()
    worker = files.pop(SERVICE_WORKER).decode()
    return files | {SERVICE_WORKER: _service_worker(worker, build_name, files).encode()}


def _web() -> Files:
    sources = sorted(file for file in WEB.rglob("*") if file.suffix in MEDIA_TYPES)
    return {
        file.relative_to(WEB).as_posix(): file.read_bytes()
        for file in sources
        if file.suffix != ".txt"  # A licence, which goes into the notices.
    }


def _notices() -> bytes:
    texts = [ROOT / "NOTICES.md", ROOT / "LICENSE", *sorted(ROOT.glob("licences/*.txt"))]
    texts += sorted(WEB.glob("fonts/*.txt"))
    titled = (
        f"==== {t.relative_to(ROOT).as_posix()} ====\n\n{t.read_text('utf-8')}" for t in texts
    )
    return "\n".join(titled).encode()


def _python() -> tuple[Files, str]:
    """Python's files, and the JavaScript that tells the worker of them (see build.d.ts)."""
    made = bundle.make()
    files: Files = {}

    def add(kind: str, source: Path) -> dict[str, str | int]:
        content = source.read_bytes()
        # Not every host knows that .mjs is JavaScript.
        path = f"{kind}-{_name_for({'': content})}/{source.name.replace('.mjs', '.js')}"
        files[path] = content
        return {"path": path, "bytes": len(content), "digest": _digest(content)}

    constants = {
        "DOWNLOADS": {
            "wasm": add("pyodide", bundle.PYODIDE / "pyodide.asm.wasm"),
            "library": add("python", made.library),
            "micropip": add("micropip", made.micropip),
            "wheel": add("wheel", made.wheel),
        },
        "MODULES": {
            "loader": add("pyodide", bundle.PYODIDE / "pyodide.mjs"),
            "glue": add("pyodide", bundle.PYODIDE / "pyodide.asm.mjs"),
        },
        "PYODIDE_INFO": json.loads((bundle.PYODIDE / "pyodide-lock.json").read_bytes())["info"],
    }
    lines = [f"export const {name} = {json.dumps(value)};\n" for name, value in constants.items()]
    return files, "".join(lines)


def _page(html: str, web: Files, moved: set[str], app: str) -> str:
    """Add the security policy, ask for every module at once, and point into the build's folder."""
    policy = f'<meta http-equiv="Content-Security-Policy" content="{CONTENT_SECURITY_POLICY}">'
    html = _fill(html, CHARSET, f'{CHARSET}\n{policy}\n<meta name="build" content="{app}">')
    modules = _modules(ENTRY.findall(html), web)
    preloads = "".join(f'<link rel="modulepreload" href="{path}">\n' for path in modules)
    html = _fill(html, "</head>", f"{preloads}</head>")
    return ASSET.sub(lambda m: f'{m[1]}="{app}/{m[2]}' if m[2] in moved else m[0], html)


def _modules(entries: list[str], web: Files) -> list[str]:
    """The entries and all that they import, with the first entry's first."""
    found: list[str] = []
    waiting = [posixpath.normpath(entry) for entry in reversed(entries)]
    while waiting:
        path = waiting.pop()
        if path not in web:
            raise BuildError(f"web/{path} is imported, but does not exist")
        if path not in found:
            found.append(path)
            folder = posixpath.dirname(path)
            imported = STATIC_IMPORT.findall(web[path].decode())
            waiting += [posixpath.normpath(f"{folder}/{each}") for each in imported]
    return found


def _service_worker(source: str, build_name: str, files: Files) -> str:
    listing = {
        path: {
            "type": MEDIA_TYPES[Path(path).suffix],
            "digest": None if path.endswith(".html") else _digest(content),
        }
        for path, content in sorted(files.items())
    }
    source = _fill(source, 'const BUILD = "";', f'const BUILD = "{build_name}";')
    return _fill(source, "const FILES = {};", f"const FILES = {json.dumps(listing)};")


def _fill(text: str, blank: str, filled: str) -> str:
    if blank not in text:
        raise BuildError(f"a file in web/ lacks the line {blank}")
    return text.replace(blank, filled, 1)


def _digest(content: bytes) -> str:
    return b64encode(hashlib.sha256(content).digest()).decode()


def _name_for(files: Files) -> str:
    listing = json.dumps({path: _digest(content) for path, content in sorted(files.items())})
    return hashlib.sha256(listing.encode()).hexdigest()[:12]
