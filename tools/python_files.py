"""The site's Python: the cut standard library with micropip, and our wheel, compiled by Pyodide."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tools import ROOT, WORK, BuildError, prerequisites
from tools.in_pyodide.imports import UnprovableError, needs_of

PYODIDE = prerequisites.NODE_MODULES / "pyodide"
SHIPPED_PACKAGES = ("app", "bots", "coach", "formats", "game", "referee", "ui", "words")
RESULTS_KEPT = 12


@dataclass(frozen=True, slots=True)
class PythonFiles:
    library: Path
    """A zip file, gzipped."""
    wheel: Path


def make() -> PythonFiles:
    prerequisites.node()
    prerequisites.node_packages(dev=False)
    sources = shipped_sources()
    library = _library(sources)
    return PythonFiles(library.with_suffix(".bin"), _wheel(sources, library))


def shipped_sources() -> dict[str, bytes]:
    """The browser's part of the package, by path in the wheel."""
    package = ROOT / "src" / "euchre"
    files = [package / "__init__.py"]
    for name in SHIPPED_PACKAGES:
        files += (package / name).rglob("[!.]*.*")
    return {
        file.relative_to(package.parent).as_posix(): file.read_bytes()
        for file in sorted(files)
        if "__pycache__" not in file.parts
    }


def _library(sources: dict[str, bytes]) -> Path:
    try:
        needs = json.dumps(needs_of(sources))
    except UnprovableError as error:
        raise BuildError(error) from None
    micropip = prerequisites.micropip_wheel()

    def cut(folder: Path) -> None:
        print("Compiling the standard library…", flush=True)
        (folder / "needs.json").write_text(needs, "utf-8")
        shutil.copy(micropip, folder)
        _in_pyodide("library", folder, PYODIDE / "python_stdlib.zip")
        _in_pyodide("rehearsed_library", folder, folder / "cut.zip")

    folder = _cached("library", [needs.encode(), micropip.read_bytes()], cut)
    return folder / "out" / "python_stdlib.zip"


def _wheel(sources: dict[str, bytes], library: Path) -> Path:
    version = prerequisites.project()["version"]

    def pack(folder: Path) -> None:
        for path, content in sources.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
        (folder / "version.txt").write_text(version, "utf-8")
        _in_pyodide("wheel", folder, library)
        wheel = next(folder.glob("out/*.whl"))
        _node("start the game on the cut library", "tools/rehearse.js", library, wheel)

    inputs = [version.encode(), library.read_bytes()]
    inputs += [(ROOT / "web/js/runtime/python.js").read_bytes()]
    inputs += [path.encode() + content for path, content in sources.items()]
    return next(_cached("wheel", inputs, pack).glob("out/*.whl"))


def _in_pyodide(step: str, folder: Path, library: Path) -> None:
    (folder / "out").mkdir(exist_ok=True)
    _node(f"make the {step}", "tools/in_pyodide/run.js", step, folder, library)


def _node(doing: str, *words: str | Path) -> None:
    prerequisites.run(doing, prerequisites.node(), *words)


def _cached(step: str, inputs: list[bytes], make_in: Callable[[Path], None]) -> Path:
    """The folder that `make_in` fills, made once for these inputs. Builds may run at once."""
    recipe = [PYODIDE / "package.json", ROOT / "tools/rehearse.js", Path(__file__)]
    recipe += sorted((ROOT / "tools" / "in_pyodide").glob("*.*"))
    key = hashlib.sha256()
    for content in [*inputs, *map(Path.read_bytes, recipe)]:
        key.update(hashlib.sha256(content).digest())
    result = WORK / f"{step}-{key.hexdigest()[:16]}"
    if not result.exists():
        with tempfile.TemporaryDirectory(dir=WORK) as scratch:
            folder = Path(scratch, step)
            folder.mkdir()
            make_in(folder)
            if not result.exists():  # Another build may have got there first.
                folder.rename(result)
    result.touch()
    with suppress(FileNotFoundError):  # Another build is tidying too.
        by_age = sorted(WORK.glob(f"{step}-*"), key=lambda kept: kept.stat().st_mtime)
        for stale in by_age[:-RESULTS_KEPT]:
            shutil.rmtree(stale)
    return result
