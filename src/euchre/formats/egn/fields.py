"""The values in a file, read as people write them."""

import re

from euchre.game.errors import EuchreError, quoted
from euchre.game.record import Fault, Problem

Fields = dict[str, object]
"""A JSON object whose keys are folded: "upCard" and "Up_Card" are both "upcard"."""

# Control codes, direction overrides and half characters: none may reach a page or a terminal.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_SEPARATORS = str.maketrans("", "", "_- ")


class FaultError(EuchreError):
    """A fault past which a hand cannot be read. The other hands still can."""

    def __init__(self, kind: Fault, why: str, trick: int | None = None) -> None:
        super().__init__(why)
        self.problem = Problem(kind, why, trick=trick)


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


def listed(fields: Fields, key: str) -> list[object]:
    """The list under a key. An absent one is empty."""
    value = fields.get(folded(key), [])
    if not isinstance(value, list):
        raise FaultError(Fault.MALFORMED, f"{key} must be a list, not {quoted(value)}")
    return value
