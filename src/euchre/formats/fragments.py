"""The fields after a link's "#", dug out of whatever mail and chat have made of it."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar
from urllib.parse import unquote, urlencode

from euchre.game.errors import EuchreError, MalformedError

LinkFields = dict[str, str]
Read = TypeVar("Read")

GAME, ASK, CHALLENGE, LESSON = "game", "ask", "challenge", "lesson"
"""The field that says what kind of link it is."""
LONGEST_LINK = 1000
CUT_SHORT = "the link was cut short: copy the whole of it, or ask for it again"

_KEYS = (GAME, ASK, CHALLENGE, "to", "rules", "hands", "redeal", "score", "up", "dealer", "moves")
_KIND = rf"(?<![a-z])(?:{GAME}|{ASK}|{CHALLENGE})="
# Enough for a long letter around a link, and for a link wrapped in a narrow column.
_LONGEST_MESSAGE = 20_000
_MOST_PIECES = 40
# A redirecting service encodes a link once more, and a forwarded mail may pass through two.
_ENCODINGS = 3
_UNSEEN = r"[\\\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]|(?<=\s)>+"
_END_OF_LINK = r"""https?://|\n\s*\n|["'`<>()\[\]{}]"""
_END_OF_VALUE = r"[.!*~|/]|[^ -~]"


def write_fragment(fields: LinkFields) -> str:
    return "#" + urlencode(fields, safe=",")


def read_fragment(message: str, read: Callable[[LinkFields], Read]) -> Read:
    """What `read` makes of the first link in a message, from its fields in lower case.

    Only reading can tell the rest of a wrapped link from the words that follow it, so each
    place where the link might end is tried, the likeliest first.
    """
    pieces = _pieces(_from_the_link_on(tidied(message)))
    surely = max((count for count, piece in enumerate(pieces, start=1) if "=" in piece), default=1)
    further = range(surely + 1, len(pieces) + 1)
    mid_sentence = [count for count in further if re.fullmatch(r"\w+\W* ", pieces[count - 1])]
    wrapped = [count for count in reversed(further) if count not in mid_sentence]
    for count in (*wrapped, surely, *mid_sentence):
        with suppress(EuchreError):
            return read(_fields(pieces[:count]))
    return read(_fields(pieces[:surely]))


def tidied(message: str) -> str:
    """In lower case, without the escapes, quoting and typesetting that it picked up on the way."""
    text = message[:_LONGEST_MESSAGE]
    for _ in range(_ENCODINGS):
        text = unquote(text)
    text = re.sub(_UNSEEN, "", text.lower().replace("+", " "))
    if "=3d" in text:
        text = re.sub(r"=\r?\n", "", text).replace("=3d", "=")
    return re.sub(r"&(?:amp;|#0*38;|#x26;)+", "&", re.sub(r"[\u2010-\u2013\u2212]", "-", text))


def _from_the_link_on(text: str) -> str:
    """Empty if there is none. A hashtag, or the page's own query, is no link."""
    for fragment in text.split("#")[1:]:
        if re.match(rf"{LESSON}(?![a-z0-9]|-[a-z])", fragment):
            return LESSON
        if re.match(rf"(?:[a-z_]+=[^&]*&)*{_KIND}", "".join(fragment.split())):
            return fragment
    without_its_mark = re.search(rf"{_KIND}[^#]*", text)
    return without_its_mark[0] if without_its_mark else ""


def _pieces(text: str) -> list[str]:
    """The runs between spaces. One that has more words after it on its line ends in a space."""
    lines = re.split(_END_OF_LINK, text, maxsplit=1)[0].strip().splitlines()
    pieces = [piece for line in lines for piece in re.findall(r"\S+ ?", " ".join(line.split()))]
    return pieces[:_MOST_PIECES] or [""]


def _fields(pieces: list[str]) -> LinkFields:
    fields: LinkFields = {}
    for field in re.split("[&?]", "".join(map(str.strip, pieces))):
        key, has_value, value = field.partition("=")
        if has_value:
            fields[key] = _trimmed(value)
        elif _trimmed(key) == LESSON:
            fields[LESSON] = ""
        elif (begun := _trimmed(key)) and any(known.startswith(begun) for known in _KEYS):
            raise MalformedError(CUT_SHORT)
    # What trackers add can be longer than the link.
    if (length := sum(len(fields.get(key, "")) for key in _KEYS)) >= LONGEST_LINK:
        raise MalformedError(
            f"the link is too long: it has over {length:,} characters, "
            f"and ours have fewer than {LONGEST_LINK:,}"
        )
    return fields


def _trimmed(value: str) -> str:
    return re.split(_END_OF_VALUE, value, maxsplit=1)[0].rstrip(",;:_-")
