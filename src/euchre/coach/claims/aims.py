"""What the side still needs, which is where the reason for a card starts."""

from euchre.coach.claims import Claim
from euchre.game.cards import Card


class Aim(Claim):
    """Any of them."""


class ThreeTricks(Aim):
    """The point, or the euchre."""

    more: int


class AllFive(Aim):
    is_point_safe: bool


class OneTrick(Aim):
    """To stop the march."""


class EuchreInstead(Aim):
    """A loner's march is likely to be stopped in any case, and is sure to be by a stopper."""

    stopper: Card | None
