"""Claims about calling no trumps, and about playing with none."""

from euchre.coach.claims import Claim, Earns
from euchre.game.cards import Card, Cards, Suit
from euchre.game.seats import Seat


class TopTricks(Claim):
    """Each ace, with the cards that run down from it, and the Benny."""

    cards: Cards
    only: bool = False
    """Whether they are too few."""


class Unstopped(Claim):
    """The suits with no ace and no guarded king. There may be none."""

    suits: tuple[Suit, ...]


class LeadsFirst(Claim):
    pass


class SuitIsSafer(Claim):
    """The call is of this suit, with these trumps, in place of no trumps."""

    suit: Suit
    trumps: Cards


class Runs(Claim):
    """The top card of a suit is led, with these behind it."""

    card: Card
    behind: Cards


class KeepsStopper(Claim):
    """The top card of a suit is kept, to win the lead with."""

    card: Card


class PartnersSuit(Claim):
    """Partner has led it."""

    suit: Suit


class TheirSuit(Claim):
    """An opponent has led it, and may have more."""

    seat: Seat
    suit: Suit


class Lengthens(Earns):
    """A low card of the seat's longest suit is led, and this one is kept."""
