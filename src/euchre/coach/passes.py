"""When the suit or the card that was turned down is the reason."""

from collections.abc import Iterator

from euchre.coach import changes
from euchre.coach.claims import Claim, Reason, because
from euchre.coach.claims import bids as claim
from euchre.coach.holding import Holding
from euchre.coach.ideas import Idea
from euchre.coach.inquiry import Inquiry
from euchre.coach.passing import is_their_deal
from euchre.game.actions import Action, Call
from euchre.game.cards import NO_TRUMP, SUITS, Rank, Suit, bowers, in_suit, strength, suit_of
from euchre.game.seats import Role
from euchre.game.view import View


def by_the_turned_down_suit(q: Inquiry) -> Reason | None:
    return next(filter(None, (_reason(q, rival) for rival in _tipped(q))), None)


def by_the_turned_down_card(q: Inquiry) -> Claim | None:
    """What a call gains from that one card being out of play."""
    call, rival = q.choice, q.rival
    if not isinstance(call, Call) or rival == Call(call.suit, alone=True):
        return None  # A stronger hand is no reason to take partner along.
    gain = _gain(q.view, call.suit)
    return gain if gain and any(_tipped(q)) else None


def _tipped(q: Inquiry) -> Iterator[Action]:
    """Only a change of colour tells anything, so it tries the two suits of the other colour."""
    table = q.view.table
    for suit in SUITS if table.round == 2 else ():
        is_called = isinstance(q.choice, Call) and q.choice.suit is suit
        if suit in (table.up.suit, table.up.suit.same_colour) or is_called:
            continue
        if rival := q.tipped_by(changes.with_turned_down(q.view, suit)):
            yield rival


def _gain(view: View, trump: Suit) -> Claim | None:
    down = view.table.up
    if suit_of(down, trump) is trump:
        return claim.LeftBowerIsGone() if down.rank is Rank.JACK else None
    for card in in_suit(Holding(view, trump).winners, down.suit, trump):
        if strength(card, trump) < strength(down, trump):
            return claim.Promoted(card)
    return None


def _is_favoured(view: View, call: Call) -> bool:
    """Next is the suit of the side that did not deal."""
    return (call.suit is view.table.up.suit.same_colour) == is_their_deal(view)


def _reason(q: Inquiry, rival: Action) -> Reason | None:
    view, choice, down = q.view, q.choice, q.view.table.up
    if any(isinstance(bid, Call) and bid.suit is NO_TRUMP for bid in (choice, rival)):
        return None
    if isinstance(choice, Call) and choice.alone and not is_their_deal(view):
        return None  # A partner's pass tells of help, and a loner gets none.
    if isinstance(choice, Call) and rival == Call(choice.suit, alone=True):
        return _staying_together(view, choice)
    if isinstance(choice, Call) and _is_favoured(view, choice):
        if not is_their_deal(view):
            return because(Idea.REVERSE_NEXT, claim.HelpInOtherColour())
        unseen = tuple(jack for jack in bowers(choice.suit) if jack not in (*view.held, down))
        return because(Idea.NEXT, claim.JacksNotAgainst(unseen))
    goes_alone = isinstance(rival, Call) and choice == Call(rival.suit, alone=True)
    if isinstance(rival, Call) and not _is_favoured(view, rival):
        if not is_their_deal(view):
            return because(Idea.READ_THE_PASSES, claim.NoHelpInNext())
        if not goes_alone:
            return because(Idea.READ_THE_PASSES, claim.TheirColour(rival.suit))
    is_alone = isinstance(choice, Call) and choice.alone
    if view.table.bidder in (Role.THIRD_SEAT, Role.DEALER) and not is_alone:
        return because(Idea.READ_THE_PASSES, claim.PartnerDeclined())
    return None


def _staying_together(view: View, call: Call) -> Reason | None:
    if _is_favoured(view, call):
        return because(Idea.TAKE_PARTNER, claim.RiskyAlone(), claim.PartnerMayHelp(call.suit))
    if is_their_deal(view):
        return because(Idea.TAKE_PARTNER, claim.RiskyAlone(), claim.TheirColour(call.suit))
    return None
