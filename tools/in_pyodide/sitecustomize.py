"""Goes into the site's library, where Python runs it first. It makes importing quicker.

The stock importer opens its zip file, inflates a module and unmarshals it twice for every import,
once just to learn the file's name. That was a sixth of the start.
"""

import gc
import marshal
import sys
import zipimport
import zlib
from types import CodeType, ModuleType

_ENTRY_HEADER = 30
_BYTECODE_HEADER = 16
_archives: dict[str, bytes] = {}

# Imported at the start, slow to run, and used only for a traceback or by an install from the web.
# Each runs on first use. Beside it are the functions that others import from it by name.
_DEFERRED = {
    "_colorize": [],
    "pyodide.http": ["pyfetch"],
    "micropip._vendored.mousebender.simple": ["from_project_details_html"],
}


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

    def exec_module(self, module: ModuleType) -> None:
        run = super().exec_module
        if module.__name__ not in _DEFERRED:
            run(module)
            return

        def find(name: str) -> object:
            if name.startswith("__"):
                raise AttributeError(name)
            if vars(module).pop("__getattr__", None):
                run(module)
            return getattr(module, name)

        def stand_in(name: str) -> object:
            def call(*args: object, **keywords: object) -> object:
                return find(name)(*args, **keywords)  # type: ignore[operator]

            return call

        vars(module).update({name: stand_in(name) for name in _DEFERRED[module.__name__]})
        vars(module)["__getattr__"] = find

    def invalidate_caches(self) -> None:
        """The archives never change."""

    def _entry(self, fullname: str) -> str:
        stem = self.prefix + fullname.rpartition(".")[2]
        return f"{stem}/__init__.pyc" if self.is_package(fullname) else f"{stem}.pyc"


sys.path_hooks.insert(0, BytecodeImporter)
sys.path_importer_cache.clear()
# Starting makes little garbage. web/js/runtime/python.js turns collection on again.
gc.disable()
