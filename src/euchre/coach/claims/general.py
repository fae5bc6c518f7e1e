"""Claims that fit any decision: that there is none, or that only the figures settle it."""

from euchre.coach.claims import Claim
from euchre.game.actions import Action
from euchre.game.cards import Card, Cards
from euchre.game.outcome import Ending


class OnlyCard(Claim):
    card: Card


class Equals(Claim):
    cards: Cards


class Settled(Claim):
    ending: Ending


class GameSettled(Claim):
    won: bool


class AsGood(Claim):
    """The move is too near the advised one for the Expert to tell them apart."""

    advised: Action


class CatchAll(Claim):
    """Any claim that gives figures in place of a reason."""

    rival: Action


class LittleInIt(CatchAll):
    pass


class BetterForThree(CatchAll):
    """The side takes three tricks more often than with the rival."""


class BetterForMarch(CatchAll):
    """The side makes the march, or stops it, more often."""


class BetterOverall(CatchAll):
    pass
