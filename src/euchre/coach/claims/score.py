"""Claims that the score decides. The score itself is the View's."""

from euchre.coach.claims import Claim
from euchre.game.actions import Action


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


class ScoreTips(AtThisScore):
    """At the start of a game, the rival would gain."""

    rival: Action
