"""Runs on the cut library, and adds to it all that its start has had to compile."""

import sys
import zlib
from importlib import import_module
from pathlib import Path
from zipfile import ZIP_STORED

from .archive import bundle_of, read_zip, write_zip

_AS_GZIP = 31


async def make(job: Path) -> None:
    await import_module("micropip").install(f"emfs:{next(job.glob('micropip-*.whl'))}", deps=False)
    importer = sys.modules["sitecustomize"]
    bundle = {"modules.marshal": bundle_of(importer.BYTECODE, importer.COMPILED)}
    library = job / "out" / "python_stdlib.zip"
    write_zip(library, read_zip(job / "cut.zip") | bundle, ZIP_STORED)
    # The browser inflates it far quicker than Python would. A host might inflate a ".gz" itself.
    library.with_suffix(".bin").write_bytes(zlib.compress(library.read_bytes(), 9, _AS_GZIP))
