"""Reads from source every module that code could import, on any path, taken or not."""

import ast
from collections.abc import Iterable, Iterator
from encodings import normalize_encoding
from encodings.aliases import aliases
from importlib.util import find_spec

# Where a library module is run as a program, tests itself, or speaks only to a type checker.
SCRIPT_FUNCTIONS = {"main", "_main", "_parse_args", "test", "_test", "_test_generator"}
SCRIPT_GUARDS = {"__name__ == '__main__'", "TYPE_CHECKING", "False"}

# Imports that are not followed, because they would bring in half the library: the importer, what
# it imports, and the only public functions that lead there. Our code may not call those.
NOT_FOLLOWED = {
    ("pathlib", "urllib"): {"as_uri", "from_uri"},
    ("zipfile", "py_compile"): {"writepy"},
    ("_py_warnings", "tracemalloc"): set(),  # It does without.
    ("shutil", "tarfile"): {"make_archive", "unpack_archive"},
    ("importlib._bootstrap_external", "importlib.metadata"): {"find_distributions"},
    ("importlib._bootstrap_external", "importlib.readers"): {"get_resource_reader"},
}
# Nor these, whose imports cannot be read from the source.
DYNAMIC_IMPORTS = {"__import__", "import_module", "eval", "exec", "breakpoint", "help"}
BARRED_CALLS = DYNAMIC_IMPORTS.union(*NOT_FOLLOWED.values())
# It imports only our own modules, which all ship.
REGISTRY = ("euchre/app/entry.py", "import_module")

CODECS = {*aliases.values(), "idna", "punycode", "unicode_escape", "utf_8_sig"}


class UnprovableError(Exception):
    """Code that ships could need a module that the site lacks."""


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def needs_of(sources: dict[str, bytes]) -> list[str]:
    """Every module from outside that these sources import, and every codec that they name."""
    needs: set[str] = set()
    for path, source in sources.items():
        if path.endswith(".py"):
            nodes = list(ast.walk(ast.parse(source, path)))
            _refuse_barred_calls(path, nodes)
            needs.update(_imported(path, nodes), _codecs_named(nodes))
    return sorted(name for name in needs if not name.startswith("euchre") and _is_module(name))


def reachable(roots: Iterable[str], library: dict[str, bytes]) -> set[str]:
    """The library's files that the roots lead to."""
    paths = {module_name(path): path for path in library if path.endswith(".py")}
    found: set[str] = set()
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if name and paths.get(name) not in found:
            waiting.append(name.rpartition(".")[0])
            if path := paths.get(name):
                found.add(path)
                imported = _imported(path, _as_imported(ast.parse(library[path], path)))
                cut = tuple(target for importer, target in NOT_FOLLOWED if importer == name)
                waiting += [each for each in imported if not each.startswith(cut)]
    return found


def _as_imported(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes of a module, without those that run only when it is a script."""
    yield node
    if isinstance(node, ast.If) and ast.unparse(node.test) in SCRIPT_GUARDS:
        children: Iterable[ast.AST] = node.orelse
    elif isinstance(node, ast.FunctionDef) and node.name in SCRIPT_FUNCTIONS:
        children = ()
    else:
        children = ast.iter_child_nodes(node)
    for child in children:
        if not isinstance(child, ast.expr):
            yield from _as_imported(child)


def _imported(path: str, nodes: Iterable[ast.AST]) -> Iterator[str]:
    """`from a import b` gives both `a` and `a.b`, since `b` may be a module."""
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = path.split("/")[: -node.level] if node.level else []
            module = ".".join([*package, node.module] if node.module else package)
            yield module
            yield from (f"{module}.{alias.name}" for alias in node.names)


def _codecs_named(nodes: list[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            name = normalize_encoding(node.value.lower())
            if (codec := aliases.get(name, name)) in CODECS:
                yield f"encodings.{codec}"


def _refuse_barred_calls(path: str, nodes: list[ast.AST]) -> None:
    for node in nodes:
        if isinstance(node, ast.Call):
            name = ast.unparse(node.func).rpartition(".")[2]
            if name in BARRED_CALLS and (path, name) != REGISTRY:
                raise UnprovableError(
                    f"{path}:{node.lineno} calls {name}, which may need a module that was cut"
                )


def _is_module(name: str) -> bool:
    """Leaves out `typing.Any` and its like, so that the library is not cut afresh for each."""
    parent = name.rpartition(".")[0]
    if not parent:
        return True
    spec = find_spec(parent) if _is_module(parent) else None
    return bool(spec and spec.submodule_search_locations and find_spec(name))
