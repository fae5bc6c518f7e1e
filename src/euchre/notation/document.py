"""From the bytes of a file, however it was saved, to JSON data that is safe to walk."""

import json
import re
from itertools import accumulate

from euchre.game.errors import MalformedError

MAX_BYTES = 2 * 1024 * 1024
# The format itself goes nine deep.
_MAX_DEPTH = 32
_NOT_EGN = "this is not a Euchre Game Notation (.egn) file"

Fields = dict[str, object]
"""A JSON object whose keys are folded: "upCard" and "Up_Card" are both "upcard"."""

# Possessive, and content with a string that never closes, so that it reads any text once.
_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)
# Control codes, direction overrides and half characters: none may reach a page or a terminal.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_SEPARATORS = str.maketrans("", "", "_- ")


def load(data: bytes) -> Fields:
    """The file's top-level object. Raises MalformedError for anything but an EGN file."""
    if len(data) > MAX_BYTES:
        raise MalformedError("the file is over 2 MB, far larger than any recorded game")
    text = _decoded(data).strip("\ufeff\x00\x1a \t\r\n")
    if not text:
        raise MalformedError("the file is empty")
    if not text.startswith(("{", "[")):
        raise MalformedError(f"{_NOT_EGN}: it does not hold JSON text")
    document = _parsed(text)
    if not isinstance(document, dict) or folded(document.get("filetype")) != "euchregamenotation":
        raise MalformedError(f'{_NOT_EGN}: it lacks "fileType": "Euchre Game Notation"')
    return document


def folded(value: object) -> str:
    """A key or a keyword, without its letter case and separators. Empty unless it is text."""
    return value.strip().lower().translate(_SEPARATORS) if isinstance(value, str) else ""


def plain_text(value: object, limit: int) -> str:
    """Someone's words on one line, cut to a length. Empty unless it is text."""
    if not isinstance(value, str):
        return ""
    text = " ".join(_UNPRINTABLE.sub(" ", value).split())
    return text if len(text) <= limit else text[: limit - 1] + "…"


def whole_number(value: object) -> int | None:
    """The number that 3, 3.0 or "3" spells."""
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        return None
    match = re.fullmatch(r"(-?[0-9]{1,9})(?:\.0*)?", str(value).strip())
    return int(match[1]) if match else None


def yes_or_no(value: object) -> bool | None:
    """The answer that true, "True" or 1 spells."""
    if not isinstance(value, int | str):
        return None
    answers = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
    return answers.get(str(value).strip().lower())


def _decoded(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        # What older Windows editors call "ANSI".
        return data.decode("cp1252" if encoding == "utf-8" else encoding, "replace")


def _parsed(text: str) -> object:
    # Measured first: in a browser, deep nesting can overflow the stack beyond recovery.
    steps = (1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
    if any(depth > _MAX_DEPTH for depth in accumulate(steps)):
        raise MalformedError("the file is nested far more deeply than any recorded game")
    try:
        return json.loads(text, object_pairs_hook=_fields, strict=False)
    except json.JSONDecodeError as error:
        raise MalformedError(
            f"the file is damaged or cut short: its JSON breaks at line {error.lineno}, "
            f"column {error.colno}"
        ) from None
    except ValueError:
        raise MalformedError("the file holds a number thousands of digits long") from None


def _fields(pairs: list[tuple[str, object]]) -> Fields:
    return {folded(key): value for key, value in pairs if value is not None}
