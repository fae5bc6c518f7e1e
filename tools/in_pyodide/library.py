"""Cuts the standard library down to what the game can reach, and compiles it and micropip.

It keeps what Pyodide and micropip load as they start, which is the same on every visit, and
all that our own imports lead to, at any depth and inside any function.
"""

import json
import sys
from importlib import import_module
from importlib.machinery import FrozenImporter
from pathlib import Path

from .archive import compiled, read_zip, write_zip
from .imports import UnprovableError, module_name, reachable

# What the interpreter imports from C, where no source shows it: to report an error or a
# warning, to copy an object, to divide a huge integer, and to read JSON or a zip file's names.
FROM_C = ["traceback", "warnings", "copyreg", "_pylong", "encodings.ascii", "encodings.cp437"]
FROM_C += [f"encodings.utf_{form}" for form in ("8_sig", "16", "16_be", "16_le")]
FROM_C += [f"encodings.utf_{form}" for form in ("32", "32_be", "32_le")]


async def make(job: Path) -> None:
    stock = read_zip(next(Path("/lib").glob("python*.zip")))
    micropip = next(job.glob("micropip-*.whl"))
    installer = {path: body for path, body in read_zip(micropip).items() if path.endswith(".py")}
    write_zip(job / "installer.zip", installer)
    sys.path.append(str(job / "installer.zip"))
    await import_module("micropip").install(f"emfs:{micropip}", deps=False)  # Any wheel will do.
    _pack(job / "out" / micropip.name, installer, _loaded(installer))

    needs = json.loads((job / "needs.json").read_text())
    _refuse_absent(needs, stock)
    kept = _loaded(stock) | reachable([*needs, *FROM_C], stock)
    ours = {"sitecustomize.py": Path(__file__).with_name("sitecustomize.py").read_bytes()}
    _pack(job / "out" / "python_stdlib.zip", stock | ours, kept | set(ours))


def _loaded(files: dict[str, bytes]) -> set[str]:
    return {path for path in files if module_name(path) in sys.modules}


def _pack(target: Path, files: dict[str, bytes], kept: set[str]) -> None:
    """Frozen modules are left out: the interpreter has them inside it."""
    needed = [path for path in kept if not FrozenImporter.find_spec(module_name(path))]
    write_zip(target, compiled({path: files[path] for path in needed}))


def _refuse_absent(needs: list[str], stock: dict[str, bytes]) -> None:
    present = {*map(module_name, stock), *sys.builtin_module_names}
    if absent := {name.partition(".")[0] for name in needs} - present:
        raise UnprovableError(f"Pyodide has no module named {' or '.join(sorted(absent))}")
