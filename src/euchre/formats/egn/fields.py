"""The values in a file, read as people write them."""

import re

from euchre.game.errors import EuchreError, quoted
from euchre.game.record import Fault, Problem

Fields = dict[str, object]
"""A JSON object whose keys are folded: "upCard" and "Up_Card" are both "upcard"."""

_SEPARATORS = str.maketrans("", "", "_- ")


class FaultError(EuchreError):
    """A fault past which a hand cannot be read. The other hands still can."""

    def __init__(self, kind: Fault, why: str, trick: int | None = None) -> None:
        super().__init__(why)
        self.problem = Problem(kind, why, trick=trick)


def folded(value: object) -> str:
    """A key or a keyword, without its letter case and separators. Empty unless it is text."""
    return value.strip().lower().translate(_SEPARATORS) if isinstance(value, str) else ""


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
