"""Imports from `modules.marshal`, the file beside this one. It holds bytecode by path.

One file costs far less than many to unpack, find and open. The library runs this module as
`sitecustomize`, and the wheel as `euchre/__init__`. It can import only what is built in. The wheel
has a second file, `later.zst`, for the modules that the start does not need.

Much of an import goes on compiling: a pattern, or the source that makes a dataclass or a named
tuple. The build has done that once, and the file holds what came of it too.
"""

import marshal
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import CodeType, ModuleType
    from typing import Any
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
        path = module.__spec__.loader_state
        if not self._bytecode[path]:
            self._bytecode.update(_read("later.zst"))
        exec(marshal.loads(self._bytecode[path]), vars(module))
        if module.__name__ == "collections":
            vars(module)["eval"] = lambda source, *names: eval(_code(source, "eval"), *names)
        elif module.__name__ == "dataclasses":
            vars(module)["exec"] = lambda source, *names: exec(_code(source, "exec"), *names)
        elif module.__name__ == "re._compiler":
            _remember_patterns(module)


def _code(source: str, mode: str) -> "CodeType":
    if source not in COMPILED:
        COMPILED[source] = marshal.dumps(compile(source, "<string>", mode))
    code: CodeType = marshal.loads(COMPILED[source])
    return code


def _remember_patterns(compiler: "Any") -> None:  # noqa: ANN401
    """The compiler ends by calling C with plain data, and that is what is kept."""
    engine, as_usual = sys.modules["_sre"], compiler.compile
    make = engine.compile

    def remembered(pattern: str, flags: int = 0) -> object:
        if (key := (pattern, int(flags))) not in COMPILED:
            COMPILED[key] = marshal.dumps(as_usual(pattern, flags), 2)
        return make(*marshal.loads(COMPILED[key]))

    vars(engine)["compile"] = lambda text, flags, code, *groups: (
        (text, int(flags), [*map(int, code)], *groups)
    )
    compiler.compile = remembered


def _read(name: str) -> dict[str, bytes]:
    data = __spec__.loader.get_data(f"{_folder}/{name}")  # type: ignore[union-attr]
    if name.endswith(".zst"):
        data = sys.modules["_zstd"].ZstdDecompressor().decompress(data)
    bytecode, compiled = marshal.loads(data)
    COMPILED.update(compiled)
    return dict(bytecode)


_folder = __file__.rpartition("/")[0]
COMPILED: dict[object, bytes] = {}

if __name__ == "sitecustomize":
    import gc

    gc.disable()  # Starting makes little garbage. web/js/runtime/python.js turns it on again.
else:
    COMPILED = sys.modules["sitecustomize"].COMPILED

BYTECODE = _read("modules.marshal")
"""Empty for a module that is in the later file."""
COMPILED_IN_BUILD = len(COMPILED)
sys.meta_path.insert(0, Bundle(_folder.removesuffix("/euchre"), BYTECODE))
