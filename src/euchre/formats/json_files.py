"""The one reader of JSON files and saves, and what kind of file some bytes are."""

import json
import re
from collections.abc import Callable
from enum import Enum, auto
from itertools import accumulate

from euchre.game.errors import MalformedError

LOST_LETTER = "\ufffd"
"""What stands for a letter in an older encoding."""

# Recorded games go deepest, at nine.
_MAX_DEPTH = 32
# What editors and transfers leave around a text.
_PADDING = "\ufeff\x00\x1a \t\r\n"
# Possessive, and content with a string that never closes, so that it reads any text once.
_ALL_BUT_BRACKETS = r'(?s)"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++'


class FileKind(Enum):
    BACKUP = auto()
    RECORDED_GAME = auto()
    BINARY_GAME = auto()
    """EGN's compact form, .egnb."""
    MATCH = auto()
    """Several games in one file: EGN's .emn, as text or binary."""
    OTHER = auto()


def kind_of(data: bytes) -> FileKind:
    """By its marks alone, so that a file that is cut short is still known for what it was."""
    # A binary file opens with a byte for its form, if any, and then a field that names its type.
    if binary := re.match(rb"[\x00-\x02]?\n[\x14\x15]Euchre (Game|Match) Notation", data):
        return FileKind.BINARY_GAME if binary[1] == b"Game" else FileKind.MATCH
    text = _text(data)
    if notation := re.search(r'(?i)type\s*"\s*:\s*"\s*euchre[-_ ]*(game|match)', text):
        return FileKind.RECORDED_GAME if notation[1].lower() == "game" else FileKind.MATCH
    return FileKind.BACKUP if re.search(r'"statistics"\s*:', text) else FileKind.OTHER


def read_json(
    data: bytes | str, as_object: Callable[[list[tuple[str, object]]], object] | None = None
) -> object:
    """Raises MalformedError with a clause about "it", for the caller to say what that is."""
    text = (_text(data) if isinstance(data, bytes) else data).strip(_PADDING)
    # Measured first: in a browser, deep nesting can overflow the stack beyond recovery.
    steps = (1 if bracket in "[{" else -1 for bracket in re.sub(_ALL_BUT_BRACKETS, "", text))
    if any(depth > _MAX_DEPTH for depth in accumulate(steps)):
        raise MalformedError("it is nested far too deeply")
    try:
        return json.loads(text, object_pairs_hook=as_object, strict=False)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise MalformedError(f"it is damaged or cut short, at {where}") from None
    except ValueError:
        raise MalformedError("it holds a number thousands of digits long") from None


def _text(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), "replace")
