"""Claims about a lead. "Top" and "likely" are as in `cards`."""

from euchre.coach.claims import Claim, Earns, HelpsPartner
from euchre.game.cards import Card, Cards, Suit
from euchre.game.seats import Seat

# Trumps


class AllWinners(Claim):
    pass


class NoTrumpsAgainst(Claim):
    pass


class PartnerCalled(Claim):
    """And no trump has been led."""


class ShowsPartner(Claim):
    bower: Card


class Protects(Earns):
    """The card is top of a side suit, and could be trumped."""


class Pulls(Claim):
    """A trump that is sure or likely to win, with this many that an opponent may hold."""

    card: Card
    out: int
    sure: bool


class Flushes(Earns):
    """One trump that an opponent may hold is over the card, and the lead may force it out."""

    over: Card


class Promotes(Earns):
    """Trumps that an opponent may hold are over the card, and the lead may draw them."""


class ClearsTheWay(Claim):
    """A trump lead that may lose, at a time when the side needs every trick."""


class Thins(Claim):
    """A trump lead that may lose, at a time when the side can spare a trick."""


class RareTrumpLead(Earns):
    """A defender leads a trump that may lose, for the sake of these tops of side suits."""

    winners: Cards


class DrawsPickup(Claim):
    """A trump is led that beats the one that their dealer picked up."""


class MakerWasStuck(Claim):
    pass


class Squeezes(Claim):
    """A sure winner is led while this doubtful card is kept."""

    loser: Card


class LoserWaits(Claim):
    """A trump that may hold is led while this doubtful card is kept."""

    loser: Card


class OneEach(Claim):
    """The side needs every trick, and a trump lead would draw any trump of partner's too."""


class HelpsMaker(Claim):
    """A trump lead would."""


class KeptToTrump(Earns):
    """The card is a trump that could be beaten, and may well get to trump a side suit."""


class WouldFall(Claim):
    """Led, this trump would be likely to lose."""

    trump: Card


class OnlyPartnerTrumps(Claim):
    """The opponents have none, so a trump lead could draw only partner's."""


class Crashes(Claim):
    """The seat's last trump is led, though several that an opponent may hold are over it."""

    card: Card


class SparesTrumps(Claim):
    """A trump lead would be likely to draw one of partner's too."""


# Side winners


class ShouldWin(Earns):
    """The card is top of a side suit, and is likely to take the trick."""

    trumps: Cards
    """Those that an opponent may hold."""


class BestChance(Earns):
    """The card is top of a side suit, but is as likely as not to be trumped."""

    equal: Card | None


class CostsATrump(Earns):
    """The card is top of a side suit, though it may well be trumped."""


class PartnerCovers(Claim):
    """The card is top of a side suit in which partner has shown out."""

    card: Card


class SaferSuit(Claim):
    suit: Suit
    out: int
    other: Suit
    fewer: int


class SetsUp(Earns):
    """The top card of its suit is led, and this one is kept."""


class WinnerCanWait(Earns):
    """A top side card that could well be trumped now."""


class MayTrump(Claim):
    """An opponent has shown out of the suit, and could well trump it."""

    seat: Seat
    suit: Suit


# Cards that may well lose


class MayBeHigh(Claim):
    """Of its suit, only one card could beat it, and the opponents may well lack that."""

    card: Card
    over: Card
    may_be_trumped: bool = False


class BetterHope(Earns):
    """Fewer cards are over it than over the other."""

    other: Card


class DrivesOut(Earns):
    """Only this card is over the one that is led, and the next of the suit is kept."""

    over: Card


class PartnerMayTrump(HelpsPartner):
    suit: Suit
    out: int | None
    """How many are still out. None where partner has shown out."""


class PartnerMayWin(HelpsPartner):
    """With one of these higher cards of the suit that is led."""

    cards: Cards


class ThroughMaker(HelpsPartner):
    """The maker plays next, and partner after."""

    must_trump: bool
    """Whether the maker is likely to be out of the suit."""


class ForcesMaker(Claim):
    """The maker is likely to be out of the suit, and to trump it."""

    suit: Suit


class ForcesDefender(Claim):
    """The seat has shown out of the suit, and could well trump it."""

    seat: Seat
    suit: Suit


class Exits(Claim):
    """The card is unlikely to win, whenever it is played."""

    card: Card


class BetterLedTo(Earns):
    """Led, the card could run into this one."""

    over: Card


class KeepsAHope(Claim):
    """The card has few over it, and its suit is left for others to lead."""

    card: Card


# Against a loner


class OnlyAce(Claim):
    card: Card


class TwoAces(Claim):
    kept: Card
