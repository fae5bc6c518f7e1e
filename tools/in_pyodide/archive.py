"""Bytecode and zip files that are the same on every run."""

import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

# No date and no hash: there is no source beside the bytecode to check it against.
HEADER = MAGIC_NUMBER + bytes(12)


def compiled(sources: dict[str, bytes]) -> dict[str, bytes]:
    """A file of bytecode for each source."""
    return {f"{path}c": HEADER + _compile(path, source) for path, source in sorted(sources.items())}


def bytecode_of(sources: dict[str, bytes]) -> dict[str, bytes]:
    return {path: _compile(path, source) for path, source in sorted(sources.items())}


def bundle_of(bytecode: dict[str, bytes], remembered: dict[object, bytes]) -> bytes:
    """What importer.py reads."""
    # Version 2 writes no back-references, which would depend on reference counts.
    return marshal.dumps((bytecode, remembered), 2)


def importer_as(path: str) -> dict[str, bytes]:
    return compiled({path: Path(__file__).with_name("importer.py").read_bytes()})


def read_zip(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def write_zip(path: Path, files: dict[str, bytes], method: int = ZIP_DEFLATED) -> None:
    with ZipFile(path, "w") as archive:
        for name, content in files.items():
            # These are packed already, so installing need only copy them.
            how = ZIP_STORED if name.endswith(("/model.bin", ".zst")) else method
            archive.writestr(ZipInfo(name), content, how, compresslevel=9)


def _compile(path: str, source: bytes) -> bytes:
    # Level 2 drops docstrings and asserts. Pyodide reads its docstrings.
    level = 0 if path.startswith("_pyodide/") else 2
    return marshal.dumps(compile(source, path, "exec", dont_inherit=True, optimize=level))
