"""From the bytes of a file, however it was saved, to JSON data that is safe to walk."""

import json
import re
from itertools import accumulate

from euchre.formats.egn.fields import Fields, folded
from euchre.game.errors import MalformedError

MAX_BYTES = 2 * 1024 * 1024
# The format itself goes nine deep.
_MAX_DEPTH = 32
_NOT_EGN = "this is not a Euchre Game Notation (.egn) file"

# Possessive, and content with a string that never closes, so that it reads any text once.
_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)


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
