"""Goes into the site's library, where Python runs it first. It makes importing quicker.

The stock importer opens its zip file, inflates a module and unmarshals it twice for every import,
once just to learn the file's name. That was a sixth of the start.
"""

import gc
import marshal
import sys
import zipimport
import zlib
from types import CodeType

_ENTRY_HEADER = 30
_BYTECODE_HEADER = 16
_archives: dict[str, bytes] = {}


class BytecodeImporter(zipimport.zipimporter):
    """For what `archive.write_zip` writes: deflated bytecode, with no extra fields."""

    def get_filename(self, fullname: str) -> str:
        return f"{self.archive}/{self._entry(fullname)}"

    def get_code(self, fullname: str) -> CodeType:
        if self.archive not in _archives:
            with open(self.archive, "rb") as file:  # noqa: PTH123 (pathlib is not loaded yet)
                _archives[self.archive] = file.read()
        entry = self._entry(fullname)
        _, _, size, _, offset, *_ = self._get_files()[entry]  # type: ignore[attr-defined]
        start = offset + _ENTRY_HEADER + len(entry)
        bytecode = zlib.decompress(_archives[self.archive][start : start + size], -zlib.MAX_WBITS)
        code: CodeType = marshal.loads(bytecode[_BYTECODE_HEADER:])
        return code

    def invalidate_caches(self) -> None:
        """The archives never change."""

    def _entry(self, fullname: str) -> str:
        stem = self.prefix + fullname.rpartition(".")[2]
        return f"{stem}/__init__.pyc" if self.is_package(fullname) else f"{stem}.pyc"


sys.path_hooks.insert(0, BytecodeImporter)
sys.path_importer_cache.clear()
# Starting makes little garbage. web/js/runtime/python.js turns collection on again.
gc.disable()
