"""Bytecode and zip files that are the same on every run."""

import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# No date and no hash: there is no source beside the bytecode to check it against.
HEADER = MAGIC_NUMBER + bytes(12)


def compiled(files: dict[str, bytes]) -> dict[str, bytes]:
    """The files, with each source replaced by its bytecode."""
    return {
        path + "c" if path.endswith(".py") else path: _compile(path, content)
        for path, content in sorted(files.items())
    }


def read_zip(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def write_zip(path: Path, files: dict[str, bytes]) -> None:
    with ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=9)


def _compile(path: str, content: bytes) -> bytes:
    if not path.endswith(".py"):
        return content
    # Level 2 drops docstrings and asserts. Pyodide reads its docstrings, and ours keep both.
    level = 0 if path.startswith(("_pyodide/", "euchre/")) else 2
    return HEADER + marshal.dumps(compile(content, path, "exec", dont_inherit=True, optimize=level))
