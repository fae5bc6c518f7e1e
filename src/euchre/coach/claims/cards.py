"""Claims about a card to play or discard. "Top" is among the cards that others may still play."""

from euchre.coach.claims import Claim
from euchre.game.cards import Card, Cards, Suit
from euchre.game.seats import Seat

# The trick on the table


class PartnerHasIt(Claim):
    """Partner's card is winning, and nobody can take the trick from it."""


class PartnerIsWinning(Claim):
    top: bool
    """Whether only a trump could beat it."""


class NoBetterThanPartner(Claim):
    card: Card


class PartnerPlaysLast(Claim):
    """And may beat what is winning."""


class PartnerExposed(Claim):
    """This seat is still to play, and may beat partner's card."""

    seat: Seat
    shown_out: bool
    only_by_ruff: bool


class CannotWin(Claim):
    pass


class SureTrick(Claim):
    card: Card


class Captures(Claim):
    """The card is sure to take the trick from an opponent."""

    card: Card
    is_last: bool


class Decisive(Claim):
    """The card is sure of the side's third trick."""

    card: Card


class MustWin(Claim):
    """The other side has two tricks, and is winning this one."""


class RuffsNow(Claim):
    """An opponent may hold a higher trump, which could draw this one."""

    card: Card


class Forces(Claim):
    """To beat the card, the seat needs one of these of its suit, or else a trump."""

    seat: Seat
    card: Card
    higher: Cards


class Beatable(Claim):
    """The seat is still to play, and may beat the card."""

    seat: Seat
    card: Card


class Enough(Claim):
    """The card already beats the trick so far, and a higher one is kept."""

    card: Card
    kept: Card
    sure: bool


class Saves(Claim):
    """This card is kept, and could take a later trick."""

    card: Card


class WinsAnyTime(Claim):
    trump: Card


class StaysOffLead(Claim):
    card: Card


class WantsLead(Claim):
    winner: Card


class SparesPartnerTheLead(Claim):
    pass


# What a card is worth


class Top(Claim):
    card: Card


class KeepsTop(Claim):
    card: Card


class KeepsTrumps(Claim):
    """The card is no trump, and all of these trumps are kept."""

    count: int


class Voids(Claim):
    """The card is the seat's last of its suit, and a trump is kept."""

    suit: Suit


class LeavesTwoSuits(Claim):
    """Only trumps and this suit are kept."""

    side: Suit


class LeavesOnlyTrumps(Claim):
    pass


class AceOverVoid(Claim):
    """The ace is kept, though it is the seat's only card of its suit."""

    ace: Card


class Guards(Claim):
    """The honour has one card over it, and this is its only guard."""

    guard: Card
    honour: Card
    over: Card


class Covered(Claim):
    """The top card of the thrown card's suit is kept."""

    top: Card


class LongCard(Claim):
    card: Card
    top: Card


class KeepsBothSuits(Claim):
    suit: Suit
    other: Suit


class NearerTheTop(Claim):
    """These outrank the kept card, and more outrank the one that goes."""

    kept: Card
    higher: Cards


class BeatsMore(Claim):
    """How many cards still out each of the two can beat in its suit."""

    kept: Card
    count: int
    card: Card
    fewer: int


class NeitherWins(Claim):
    """Each has at least two cards over it, and there is nothing to choose."""

    card: Card
    other: Card


class ShownOut(Claim):
    """The maker has none of this suit."""

    suit: Suit


class MakerLed(Claim):
    card: Card


class PartnerThrew(Claim):
    card: Card


# Leads


class AllWinners(Claim):
    pass


class NoTrumpsAgainst(Claim):
    pass


class PartnerCalled(Claim):
    """And no trump has been led."""


class ShowsPartner(Claim):
    bower: Card


class Protects(Claim):
    winner: Card


class Pulls(Claim):
    """A top trump, with this many still out."""

    card: Card
    out: int


class Flushes(Claim):
    """One trump is over the honour, and a lower lead may force it out."""

    over: Card
    honour: Card


class Thins(Claim):
    """A trump lead that may lose, with this many still out."""

    out: int


class Squeezes(Claim):
    """A sure winner is led while this doubtful card is kept."""

    loser: Card


class RareTrumpLead(Claim):
    """A defender leads a trump. It may make this side winner safer."""

    winner: Card | None


class HelpsMaker(Claim):
    pass


class KeptToRuff(Claim):
    trump: Card


class FreshAce(Claim):
    """Its suit has not been led."""

    card: Card
    is_single: bool


class SaferSuit(Claim):
    suit: Suit
    out: int
    other: Suit
    fewer: int


class WinnerBehind(Claim):
    card: Card


class MayRuff(Claim):
    """The seat has shown out of the suit, and may hold a trump."""

    seat: Seat
    suit: Suit


class ForcesMaker(Claim):
    suit: Suit


class ShortSuit(Claim):
    """So few are out that partner may be able to trump."""

    suit: Suit
    out: int


class Exposed(Claim):
    """Led, the card could run into these."""

    card: Card
    higher: Cards


class HarderToBeat(Claim):
    card: Card
    other: Card


class WinnerCanWait(Claim):
    """A top side card that could be trumped now."""

    card: Card


# Against a loner


class March(Claim):
    """Any claim that says how a lone march stands."""


class MarchStopped(March):
    euchre_is_on: bool


class StopsMarch(March):
    """This trick is sure to be the defenders' first."""


class MayStopMarch(March):
    """This card, the seat's or its partner's, holds the trick so far."""

    seat: Seat
    card: Card


class KeptForMarch(March):
    card: Card
    sure: bool


class CannotStopMarch(March):
    pass


class OnlyAce(March):
    card: Card


class TwoAces(March):
    kept: Card
