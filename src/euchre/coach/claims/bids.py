"""Claims about a bid. Cards are listed highest first."""

from euchre.coach.claims import Claim
from euchre.game.actions import Call
from euchre.game.cards import Card, Cards, Suit


class Holds(Claim):
    """The trumps that the seat would have, and its side aces if they decide the matter."""

    suit: Suit
    trumps: Cards
    aces: Cards = ()


class HoldsOnly(Claim):
    """A holding that falls short, with the side cards that are top of their suits."""

    suit: Suit
    trumps: Cards
    winners: Cards


class NoSuit(Claim):
    """The most trumps that any open suit would give."""

    most: int


class Makes(Claim):
    call: Call
    tenths: int


class SureTricks(Claim):
    """However the other cards lie, the call takes three tricks, or all five."""

    call: Call
    tricks: int


class Fails(Claim):
    call: Call
    tenths: int
    despite: Cards = ()
    """Its trumps, where nothing else names them."""


class LoneOdds(Claim):
    """How often, in tenths, the advised loner takes all five, and three if that is of use."""

    call: Call
    five: int
    three: int | None
    is_safe: bool = False
    """Whether three are certain."""


class PartnerAdds(Claim):
    """In tenths: how often the call makes and takes all five, with a partner and then alone."""

    call: Call
    together: int
    march: int
    alone: int
    five: int


class PassLoses(Claim):
    """After a pass, the other side is the likelier to score."""


class Defends(Claim):
    """The seat's aces and jacks, and the Benny."""

    cards: Cards
    pays_two: bool
    """Whether a euchre's second point would be of any use."""


class PartnerToSpeak(Claim):
    """In round two."""


class MustCall(Claim):
    pass


class CannotCall(Claim):
    """The caller must hold the suit, and the seat holds none that is open."""


class DealerGets(Claim):
    card: Card


class PartnerDeals(Claim):
    """And may still pick the card up."""

    would_make: bool
    """Whether ordering it up would usually make."""
    may_go_alone: bool
    """Whether a loner would be of any use."""


class NoLead(Claim):
    """The seat would not lead, and its partner has passed."""


class TwoSuited(Claim):
    """A discard can leave the dealer void in two side suits."""

    voids: tuple[Suit, ...]


class BetterLater(Claim):
    """The Expert would call this suit, if the bidding came back in round two."""

    suit: Suit
    trumps: Cards


class DefendsWell(Claim):
    """These trumps would be as good against the dealer's call."""

    suit: Suit
    trumps: Cards
    pays_two: bool


class Stopper(Claim):
    """These trumps are sure of a trick against a loner in the suit."""

    suit: Suit
    trumps: Cards


class NoStopper(Claim):
    suit: Suit


class EverySuitStopped(Claim):
    jacks: Cards


class NoDefence(Claim):
    """No ace, and no bower against a call of the other colour from this suit."""

    suit: Suit


class DealerIsStuck(Claim):
    pass


class TurnedDown(Claim):
    """Any claim that the turned-down suit decides."""


class JacksNotAgainst(TurnedDown):
    """Their dealer turned down this colour. These of its jacks are unseen."""

    jacks: Cards


class HelpInOtherColour(TurnedDown):
    pass


class TheirColour(TurnedDown):
    """Their dealer turned down the other colour from this suit's."""

    suit: Suit


class NoHelpInNext(TurnedDown):
    pass


class PartnerMayHelp(TurnedDown):
    """The suit is one that the passes favour for the side."""

    suit: Suit


class PartnerDeclined(TurnedDown):
    """Partner has passed in round two, and so did not call the colour that suits the side."""


class LeftBowerIsGone(TurnedDown):
    """It is the card that was turned down."""


class Promoted(TurnedDown):
    """This side card is top of its suit only because a higher one was turned down."""

    card: Card


class RiskyAlone(Claim):
    """What went before is why the call is not a loner."""


class Longer(Claim):
    suit: Suit
    count: int
    other: Suit
    other_count: int


class OverLonger(Claim):
    """The call is made though this other suit has more trumps."""

    other: Suit
    count: int


class Higher(Claim):
    """Each suit's trumps, where the first is the higher card for card."""

    suit: Suit
    trumps: Cards
    other: Suit
    other_trumps: Cards


class AceOnTheSide(Claim):
    suit: Suit
    ace: Card


class NeedsHelp(Claim):
    suit: Suit
    losers: Cards


class TooFewToDraw(Claim):
    suit: Suit
    count: int


class Outranked(Claim):
    """One of the three best trumps, which an opponent may hold."""

    suit: Suit
    missing: Card


class PartnerLosesTheCard(Claim):
    """The dealer is the partner, and picks up only if the call is not alone."""

    card: Card
