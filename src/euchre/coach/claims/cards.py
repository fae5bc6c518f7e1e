"""Claims about following to a trick, and about which card to keep.

"Top" is among the cards that others may still play, and "likely" is on the likely deals.
"""

from euchre.coach.claims import Claim, Earns, HelpsPartner
from euchre.game.cards import Card, Cards, Suit
from euchre.game.seats import Seat

# The trick on the table


class PartnerHasIt(Claim):
    """Partner's card is winning, and nobody can take the trick from it."""


class PartnerShouldHold(Claim):
    """Partner's card is winning, and is likely to take the trick."""


class PartnerIsHigh(Claim):
    """Partner's card is winning, and only a trump could beat it."""


class ThrowsALoser(Claim):
    """A trick that could be won is let go, with a card that has others over it."""


class NoBetterThanPartner(Claim):
    card: Card


class PartnerPlaysLast(HelpsPartner):
    """And may beat what is winning."""


class PartnerExposed(Claim):
    """This seat is still to play, and may beat partner's card."""

    seat: Seat
    shown_out: bool
    only_by_trumping: bool


class CannotWin(Claim):
    pass


class SureTrick(Claim):
    card: Card


class Captures(Claim):
    """The card is sure to take the trick from an opponent."""

    card: Card
    is_last: bool


class ShouldHold(Claim):
    """The card beats the trick so far, and is likely to take it."""

    card: Card


class MustWin(Claim):
    """The other side is winning the trick that would settle the hand, or end the march."""

    ends_the_march: bool


class PartnerMustWinOne(Claim):
    """The side needs every trick, and this card is unlikely to take one if it is kept."""

    loser: Card


class TakesTheLead(Claim):
    """Partner's card is beaten only so that the seat, which keeps this card, leads next."""

    card: Card


class TrumpsNow(Earns):
    """An opponent may hold a higher trump, which could draw this one."""


class WinsApart(Claim):
    """The seat trumps with its only trump, the top one, where partner is the maker."""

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


class SpendsATrump(Claim):
    """The seat is still to play, and is likely to trump this trick."""

    seat: Seat


class Enough(Claim):
    """The card already beats the trick so far, and a higher one is kept."""

    card: Card
    kept: Card
    sure: bool


class MustOvertake(Claim):
    """Every card that may be played beats partner's, and this higher one is kept."""

    kept: Card


class Saves(Claim):
    """A card is kept that could not have done more on this trick."""

    card: Card


class WinsLater(Earns):
    """The card is kept, and is likely to take a later trick."""


class WinsAnyTime(Claim):
    trump: Card


class LedUpTo(Earns):
    """The card is a trump that is kept with the top one, and could lose to one between them."""

    top: Card


class WantsLead(Earns):
    """The card is top of its suit."""


class KnownCard(Claim):
    """The card was seen to be picked up, and an equal that nobody has seen is kept."""

    card: Card
    hidden: Card


# What a card is worth


class KeepsTop(Earns):
    pass


class KeepsHopes(Claim):
    """The best card of each side suit that is kept, where at most one card is over it."""

    cards: Cards


class KeepsTrumps(Claim):
    """The card is no trump, and all of these trumps are kept."""

    count: int


class Voids(Earns):
    """The seat parts with its last card of the suit, and keeps this trump."""

    suit: Suit


class BetterVoid(Claim):
    """Either card would leave a void, and more of this suit are still out."""

    suit: Suit
    out: int
    other: Suit
    fewer: int


class LeavesTwoSuits(Claim):
    """Only trumps and this suit are kept."""

    side: Suit


class LeavesOnlyTrumps(Claim):
    pass


class AceOverVoid(Claim):
    """The ace is kept, though it is the seat's only card of its suit."""

    ace: Card


class Guards(Earns):
    """The card has one card over it, and this is its only guard."""

    guard: Card
    over: Card


class Covered(Claim):
    """The top card of the thrown card's suit is kept."""

    top: Card


class LongCard(Earns):
    top: Card


class KeepsBothSuits(Earns):
    """The card is the seat's only one of its suit, and one of this other suit is kept too."""

    other: Suit


class NearerTheTop(Earns):
    """These outrank the card, and more outrank the one that goes."""

    higher: Cards


class BeatsMore(Earns):
    """How many cards still out it can beat in its suit, and how many the one that goes can."""

    count: int
    fewer: int


class NeitherWins(Claim):
    """Each has at least two cards over it, and there is nothing to choose."""

    card: Card
    other: Card


class NobodyHolds(Claim):
    """No opponent has a card of this suit to lead."""

    suit: Suit


class LeaderLacks(Claim):
    """The seat is winning the last trick but one, and has no card of this suit to lead."""

    seat: Seat
    suit: Suit


class BeatsNothing(Claim):
    """Every card of its suit that is still out is over it."""

    card: Card


class TrumpsWinTheGame(Claim):
    """The trumps kept are sure of enough tricks to win it."""


class DiscardsAgain(Claim):
    """Partner's best card is yet to come."""


class MakerLed(Earns):
    """A loner has led this high card of the kept card's suit."""

    led: Card


class PartnerThrew(Earns):
    thrown: Card
