"""Packs the browser's part of the package as a wheel of bytecode."""

import json
import sys
from base64 import urlsafe_b64encode
from collections.abc import Callable
from hashlib import sha256
from importlib import import_module
from pathlib import Path

from .archive import bundle_of, bytecode_of, importer_as, write_zip
from .imports import module_name

TAG = f"cp{sys.version_info.major}{sys.version_info.minor}-none-any"


def make(job: Path) -> None:
    version = (job / "version.txt").read_text("utf-8")
    found = sorted(file for file in (job / "euchre").rglob("*") if file.is_file())
    files = {str(file.relative_to(job)): file.read_bytes() for file in found}
    sources = {path: files.pop(path) for path in list(files) if path.endswith(".py")}
    sys.path.append(str(job))
    files |= importer_as("euchre/__init__.py") | _bundles(bytecode_of(sources))
    info = f"euchre-{version}.dist-info"
    files[f"{info}/METADATA"] = _fields(
        "Metadata-Version: 2.1", "Name: euchre", f"Version: {version}", "License: MIT"
    )
    files[f"{info}/WHEEL"] = _fields(
        "Wheel-Version: 1.0", "Generator: build.py", "Root-Is-Purelib: true", f"Tag: {TAG}"
    )
    record = [f"{path},sha256={_digest(body)},{len(body)}" for path, body in files.items()]
    files[f"{info}/RECORD"] = _fields(*record, f"{info}/RECORD,,")
    write_zip(job / "out" / f"euchre-{version}-{TAG}.whl", files)


def _bundles(bytecode: dict[str, bytes]) -> dict[str, bytes]:
    """What it takes to open a save, and all the rest."""
    at_first = _compiled_by(_open_a_save)
    later = {path: code for path, code in bytecode.items() if module_name(path) not in sys.modules}
    afterwards = _compiled_by(lambda: [import_module(module_name(path)) for path in later])
    # A quarter smaller than a zip file's own packing, but slower at the start.
    compress = import_module("compression.zstd").compress
    return {
        "euchre/modules.marshal": bundle_of(bytecode | dict.fromkeys(later, b""), at_first),
        "euchre/later.zst": compress(bundle_of(later, afterwards), 19),
    }


def _open_a_save() -> None:
    handle, opening = import_module("euchre.app.entry").handle, {"command": "open", "entropy": "0"}
    handle(json.dumps(opening | {"save": json.loads(handle(json.dumps(opening)))["save"]}))


def _compiled_by(work: Callable[[], object]) -> dict[object, bytes]:
    compiled = sys.modules["sitecustomize"].COMPILED
    before = set(compiled)
    work()
    return {key: each for key, each in compiled.items() if key not in before}


def _fields(*lines: str) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def _digest(content: bytes) -> str:
    return urlsafe_b64encode(sha256(content).digest()).decode().rstrip("=")
