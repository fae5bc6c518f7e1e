"""Claims about the decisions that only a house rule brings."""

from euchre.coach.claims import Claim
from euchre.game.cards import Card, Cards


class Blind(Claim):
    """The Benny is turned up, and the dealer has not seen a card."""


class OnlyLowCards(Claim):
    pass


class ShedsLow(Claim):
    cards: Cards


class KeepsSmallTrumps(Claim):
    """New cards would cost these, of the turned-up suit."""

    cards: Cards


class GivesTrump(Claim):
    """No trump that the seat keeps is worth more."""

    card: Card


class GivesAce(Claim):
    card: Card
    over_a_trump: bool


class NothingToGive(Claim):
    """No trump and no ace."""


class DefendsAlone(Claim):
    trumps: Cards
    stopper: bool


class TwoHandsDefend(Claim):
    four_anyway: bool
    """Whether any euchre of a loner scores four."""
