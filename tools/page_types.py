"""Writes the page's type declarations from the types in `euchre.ui`, their one source."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from types import ModuleType, NoneType, UnionType
from typing import ForwardRef, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from tools import ROOT

from euchre.ui import parts, reply, scene

_HEADING = "// Written from src/euchre/ui by `python3 -m tools.page_types`. Do not edit."
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
_ALIASES = ("Act", "Words", "Part", "Parts")
# A command is told from the other acts by having no kind.
_SEND = "export type Send = { kind?: undefined; command: string; [field: string]: unknown };"


def declarations() -> dict[Path, str]:
    kinds = (f"  {kind.__name__}: {kind.__name__};" for kind in get_args(parts.Part))
    aliases = (f"export type {it} = {_spelt(getattr(parts, it))};" for it in _ALIASES)
    of_parts = [_SEND, *aliases, "export interface Kinds {", *kinds, "}", *_interfaces(parts)]
    of_scene = [
        'import type { Buttons, Parts, Screen, Send } from "./screens/parts.js";',
        "export type Command = Send;",
        f"export type Sound = {_spelt(reply.Sound)};",
        *_interfaces(scene),
        *_interfaces(reply),
    ]
    files = {"screens/parts.d.ts": of_parts, "scene.d.ts": of_scene}
    return {ROOT / "web/js" / name: "\n".join([_HEADING, *it, ""]) for name, it in files.items()}


def _interfaces(module: ModuleType) -> Iterator[str]:
    for name, kind in vars(module).items():
        if isinstance(kind, type) and kind.__module__ == module.__name__:
            yield f"export interface {name} {{"
            yield from (f"  {field};" for field in _fields(kind))
            yield "}"


def _fields(kind: type) -> Iterator[str]:
    """As `parts.to_json` writes them."""
    hints = get_type_hints(kind)
    if is_typeddict(kind):
        optional = vars(kind)["__optional_keys__"]
        yield from (f"{key}{'?' * (key in optional)}: {_named(it)}" for key, it in hints.items())
        return
    # The page makes a few parts itself, and need not name their kind or clear their flags.
    is_told_apart = kind in (*get_args(parts.Part), *get_args(parts.Act))
    yield f'kind{"?" * (not is_told_apart)}: "{kind.__name__}"'
    for key, hint in hints.items():
        spelt = _named(hint)
        is_optional = spelt.endswith(" | null") or vars(kind)["_field_defaults"].get(key) is False
        yield f"{key}{'?' * is_optional}: {spelt.removesuffix(' | null')}"


def _named(hint: object) -> str:
    if hint == parts.Send:
        return "Send"
    for name in _ALIASES:
        if hint in (alias := getattr(parts, name), alias | None):
            return name if hint == alias else f"{name} | null"
    return _spelt(hint)


def _spelt(hint: object) -> str:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(f'"{each}"' for each in arguments)
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(map(_named, arguments)))
    if origin is Sequence:
        inner = _named(arguments[0])
        return f"({inner})[]" if "|" in inner else f"{inner}[]"
    if origin is Mapping:
        return f"Record<string, {_named(arguments[1])}>"
    if isinstance(hint, ForwardRef):
        return hint.__forward_arg__
    if isinstance(hint, type):
        return _PLAIN.get(hint, hint.__name__)
    raise TypeError(f"the page has no type for {hint}")


if __name__ == "__main__":
    for path, text in declarations().items():
        path.write_text(text, "utf-8", newline="\n")
        print(f"Wrote {path.relative_to(ROOT)}")
