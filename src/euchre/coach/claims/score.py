"""Claims that the score decides. The score itself is the View's."""

from euchre.coach.claims import Claim


class AtThisScore(Claim):
    """Any of them."""


class PointWins(AtThisScore):
    pass


class PartnerIsEnough(AtThisScore):
    """The game is won by this many points, which need no loner."""

    points: int


class MarchWins(AtThisScore):
    alone: bool


class EuchreWins(AtThisScore):
    pass


class PointLoses(AtThisScore):
    pass


class MarchLoses(AtThisScore):
    pass


class EuchreLoses(AtThisScore):
    pass


class LonerLoses(AtThisScore):
    """Their lone march would end the game, and a euchre would not."""


class Behind(AtThisScore):
    pass


class Ahead(AtThisScore):
    bold: bool
    """Whether the lead is spent on a call that keeps out a loner, or guarded by caution."""


class PointIsNoUse(AtThisScore):
    """In a game of so many hands, it would leave the game lost."""


class EuchreWouldHurt(AtThisScore):
    """It would leave the other side one point from the game."""


class PointIsNearly(AtThisScore):
    """With partner, a point or a march leaves the side within a hand of the game."""
