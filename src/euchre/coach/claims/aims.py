"""What the side still needs, which is where the reason for a card starts."""

from enum import StrEnum, auto

from euchre.coach.claims import Claim
from euchre.game.cards import Card


class Point(StrEnum):
    AT_RISK = auto()
    LIKELY = auto()
    SURE = auto()


class Aim(Claim):
    """Any of them."""


class ThreeTricks(Aim):
    """The point, or the euchre."""

    more: int
    or_the_game: bool = False
    """Whether the makers' point would end it."""


class AllFive(Aim):
    point: Point


class OneTrick(Aim):
    """To stop the march."""


class EuchreInstead(Aim):
    """A loner's march is likely to be stopped in any case, and is sure to be by a stopper."""

    stopper: Card | None
    by_this_trick: bool
