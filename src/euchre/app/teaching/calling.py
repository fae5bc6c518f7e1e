"""The weakest kinds of hand that are enough to call. `python -m euchre.lab.calling` finds them."""

import json
from collections.abc import Iterable
from enum import IntEnum, StrEnum, auto
from functools import cache
from pathlib import Path
from typing import NamedTuple

from euchre.game.cards import CLUBS, DIAMONDS, HEARTS, Card, Rank
from euchre.game.seats import Role

CALLING_FILE = Path(__file__).with_name("calling.json")
TRUMP = HEARTS
"""In every example."""


class Occasion(StrEnum):
    """A chance to make hearts trumps."""

    ROUND_ONE = auto()
    NEXT = auto()
    OTHER_COLOUR = auto()

    @property
    def up(self) -> Card:
        """The queen is the middle one of the cards that are no bower."""
        return Card(Rank.QUEEN, (TRUMP, DIAMONDS, CLUBS)[list(Occasion).index(self)])


class Bowers(IntEnum):
    NONE = 0
    LEFT = 1
    RIGHT = 2
    BOTH = 3


class Kind(NamedTuple):
    """Of the five cards dealt. More of any of these is stronger."""

    trumps: int
    bowers: Bowers
    aces: int
    """In other suits."""

    def is_above(self, other: "Kind") -> bool:
        return self != other and all(own >= its for own, its in zip(self, other, strict=True))


class Enough(NamedTuple):
    role: Role
    occasion: Occasion
    alone: bool
    kind: Kind
    link: str
    """A typical hand of the kind, as a question for Ask."""


def written(found: Iterable[Enough]) -> str:
    return "[\n" + ",\n".join(map(json.dumps, found)) + "\n]\n"


@cache
def enough() -> list[Enough]:
    return [
        Enough(Role(role), Occasion(occasion), alone, Kind(trumps, Bowers(bowers), aces), link)
        for role, occasion, alone, (trumps, bowers, aces), link in json.loads(
            CALLING_FILE.read_bytes()
        )
    ]
