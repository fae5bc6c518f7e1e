"""Text that someone else wrote."""

import re

# Control codes, direction overrides and half characters: none may reach a page or a terminal.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def plain_text(value: object, limit: int) -> str:
    """Someone's words on one line, cut to a length. Empty unless it is text."""
    if not isinstance(value, str):
        return ""
    text = " ".join(_UNPRINTABLE.sub(" ", value).split())
    return text if len(text) <= limit else text[: limit - 1] + "…"
