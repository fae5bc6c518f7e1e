"""Any link, or a game's number, as it was tapped, pasted or typed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from euchre.formats.challenges import Challenge, challenge_in
from euchre.formats.fragments import (
    ASK,
    CHALLENGE,
    CUT_SHORT,
    GAME,
    LESSON,
    LinkFields,
    read_fragment,
    tidied,
)
from euchre.formats.links import GameLink, game_in
from euchre.formats.questions import Question, question_in
from euchre.game.errors import EuchreError, MalformedError
from euchre.game.rules import STANDARD
from euchre.referee.shuffle import parse_number


@dataclass(frozen=True, slots=True)
class Lesson:
    """The first lesson."""


@dataclass(frozen=True, slots=True)
class Bookmark:
    """It only names a place on the page, such as "#hand"."""


AnyLink = Lesson | Bookmark | GameLink | Question | Challenge


def read_link(message: str) -> AnyLink:
    """The first link in it. Raises a EuchreError that names the cause."""
    link = read_fragment(message, _link_in)
    return _without_fields(tidied(message).strip()) if link is None else link


def further_challenges(message: str) -> Iterator[Challenge | None]:
    """Those after the first link, as in a stretch of a group chat. A broken one is None."""
    for later in tidied(message).split(f"#{CHALLENGE}=")[2:]:
        try:
            yield read_fragment(f"#{CHALLENGE}={later}", challenge_in)
        except EuchreError:
            yield None


def _link_in(fields: LinkFields) -> AnyLink | None:
    if CHALLENGE in fields:
        return challenge_in(fields)
    if ASK in fields:
        return question_in(fields)
    if GAME in fields:
        return game_in(fields)
    return Lesson() if LESSON in fields else None


def _without_fields(text: str) -> Bookmark | GameLink:
    if re.search(rf"#(?:{GAME}|{ASK}|{CHALLENGE})\W*$", text):
        raise MalformedError(CUT_SHORT)
    # Facebook leaves "#_=_" on an address that had no "#".
    if re.fullmatch(r"#(?:[a-z-]*|_=_)", text):
        return Bookmark()
    if number := re.search(r"(?<![\w=/-])(?:[0-9]{5}[\s-]?){2}[0-9]{5}(?![\w-])", text):
        return GameLink(parse_number(number[0]), STANDARD)
    if "=" in text or "/" in text:
        raise MalformedError(
            "that link holds no game number or challenge: copy the whole of it, with all that "
            "follows its # sign"
        )
    return GameLink(parse_number(text.rpartition("#")[2]), STANDARD)
