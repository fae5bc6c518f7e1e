"""Imports from `modules.marshal`, the file beside this one. It holds bytecode by path.

One file costs far less than many to unpack, find and open. The library runs this module as
`sitecustomize`, and the wheel as `euchre/__init__`. It can import only what is built in.
"""

import marshal
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import ModuleType
else:
    ModuleSpec, ModuleType = type(__spec__), type(sys)


class Bundle:
    def __init__(self, home: str, bytecode: dict[str, bytes]) -> None:
        self._home = home
        self._bytecode = bytecode

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for path in (f"{stem}.py", f"{stem}/__init__.py"):
            if path in self._bytecode:
                spec = ModuleSpec(name, self, origin=f"{self._home}/{path}", loader_state=path)  # type: ignore[arg-type]
                spec.has_location = True
                if path != f"{stem}.py":
                    spec.submodule_search_locations = [f"{self._home}/{stem}"]
                return spec
        return None

    def create_module(self, _: ModuleSpec) -> None:
        """The usual kind."""

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        exec(marshal.loads(self._bytecode[module.__spec__.loader_state]), vars(module))


_folder = __file__.rpartition("/")[0]
BYTECODE = marshal.loads(__spec__.loader.get_data(f"{_folder}/modules.marshal"))  # type: ignore[union-attr]
sys.meta_path.insert(0, Bundle(_folder.removesuffix("/euchre"), BYTECODE))

if __name__ == "sitecustomize":
    import gc

    gc.disable()  # Starting makes little garbage. web/js/runtime/python.js turns it on again.
