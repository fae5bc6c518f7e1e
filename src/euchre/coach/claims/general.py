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


class LittleInIt(Claim):
    """The rival is within the gap of a close call."""

    rival: Action


class ByTheOdds(Claim):
    """The figures in place of a reason, for the move and for its rival."""

    rival: Action
    column: int
    """Of the odds: three tricks, all five, or the game."""
    ours: float
    theirs: float
