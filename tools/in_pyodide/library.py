"""Cuts the standard library down to what the game can reach, and compiles it with micropip.

It keeps what Pyodide and micropip load as they start, which is the same on every visit, and
all that our own imports lead to, at any depth and inside any function.
"""

import json
import sys
from importlib import import_module
from importlib.machinery import FrozenImporter
from pathlib import Path
from zipfile import ZIP_STORED

from .archive import bundle_of, bytecode_of, compiled, importer_as, read_zip, write_zip
from .imports import UnprovableError, module_name, reachable

# What the interpreter imports from C, where no source shows it: to report an error or a
# warning, to copy an object, to divide a huge integer, and to read JSON or a zip file's names.
FROM_C = ["traceback", "warnings", "copyreg", "_pylong", "encodings.ascii", "encodings.cp437"]
FROM_C += [f"encodings.utf_{form}" for form in ("8_sig", "16", "16_be", "16_le")]
FROM_C += [f"encodings.utf_{form}" for form in ("32", "32_be", "32_le")]
# What Python imports before it runs `sitecustomize`.
BEFORE_THE_IMPORTER = [f"encodings/{name}.py" for name in ("__init__", "aliases", "utf_8")]


async def make(job: Path) -> None:
    stock = read_zip(next(Path("/lib").glob("python*.zip")))
    micropip = next(job.glob("micropip-*.whl"))
    installer = {path: body for path, body in read_zip(micropip).items() if path.endswith(".py")}
    write_zip(job / "installer.zip", installer)
    sys.path.append(str(job / "installer.zip"))
    await import_module("micropip").install(f"emfs:{micropip}", deps=False)  # Any wheel will do.

    needs = json.loads((job / "needs.json").read_text("utf-8"))
    _refuse_absent(needs, stock)
    sources = stock | installer
    wanted = _loaded(sources) | reachable([*needs, *FROM_C], stock)
    kept = {path: sources[path] for path in wanted if not _is_built_in(module_name(path))}
    # Some of micropip's folders have no __init__.py.
    folders = {folder for path in wanted & installer.keys() for folder in Path(path).parents[:-1]}
    kept = {f"{folder}/__init__.py": b"" for folder in folders} | kept
    first = compiled({path: kept.pop(path) for path in BEFORE_THE_IMPORTER})
    bundle = importer_as("sitecustomize.py") | {"modules.marshal": bundle_of(bytecode_of(kept), {})}
    write_zip(job / "cut.zip", first | bundle, ZIP_STORED)


def _loaded(files: dict[str, bytes]) -> set[str]:
    return {path for path in files if module_name(path) in sys.modules}


def _is_built_in(name: str) -> bool:
    return name.startswith("importlib._bootstrap") or bool(FrozenImporter.find_spec(name))


def _refuse_absent(needs: list[str], stock: dict[str, bytes]) -> None:
    present = {*map(module_name, stock), *sys.builtin_module_names}
    if absent := {name.partition(".")[0] for name in needs} - present:
        raise UnprovableError(f"Pyodide has no module named {' or '.join(sorted(absent))}")
