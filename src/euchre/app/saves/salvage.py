"""Getting what can be got from JSON that is cut short or broken in the middle."""

import json
import re

from euchre.app.words import Json

_SECTIONS = ("version", "rev", "statistics", "preferences", "next_rules", "game", "practice")
_CLOSERS = {"{": "}", "[": "]"}
# A sound save nests six deep. The parser recurses, and a browser's stack is small.
_DEEPEST = 40


def whole(text: str) -> Json | None:
    """The text as a JSON object, if it is one."""
    if _shallow(text) != text:
        return None
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return data if isinstance(data, dict) else None


def sections(text: str) -> Json:
    """Each section that can be found, as far as it can be read. A fault in one spares the rest."""
    found = {key: re.search(rf'"{key}"\s*:\s*', text) for key in _SECTIONS}
    return {key: _readable_start(text[at.end() :]) for key, at in found.items() if at}


def _shallow(text: str) -> str:
    """The text up to where it nests absurdly."""
    depth = 0
    for bracket in re.finditer(r"[][{}]", text):
        depth += 1 if bracket[0] in _CLOSERS else -1
        if depth > _DEEPEST:
            return text[: bracket.start()]
    return text


def _readable_start(text: str) -> object:
    text = _shallow(text)
    try:
        try:
            return json.JSONDecoder().raw_decode(text)[0]
        except json.JSONDecodeError as fault:
            start = json.loads(_closed(text[: fault.pos].rpartition(",")[0]))
    except (ValueError, RecursionError):
        return None
    # A game cut between two hands looks sound, but the player must hear that it is not whole.
    return {**start, "cut_short": True} if isinstance(start, dict) else None


def _closed(text: str) -> str:
    """With every open bracket closed. No string in a save holds a bracket or a comma."""
    due: list[str] = []
    for bracket in re.findall(r"[][{}]", text):
        due = [_CLOSERS[bracket], *due] if bracket in _CLOSERS else due[1:]
    return text + "".join(due)
