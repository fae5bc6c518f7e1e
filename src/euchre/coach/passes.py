"""When the suit that was turned down is the reason."""

from euchre.coach import changes
from euchre.coach.claims import Reason, because
from euchre.coach.claims import bids as claim
from euchre.coach.ideas import Idea
from euchre.coach.inquiry import Inquiry
from euchre.coach.passing import is_their_deal
from euchre.game.actions import Action, Call
from euchre.game.cards import NO_TRUMP, SUITS, bowers
from euchre.game.seats import Role
from euchre.game.view import View


def by_the_turned_down_suit(q: Inquiry) -> Reason | None:
    """Only a change of colour tells anything, so it tries the two suits of the other colour."""
    table = q.view.table
    if table.round == 1:
        return None
    for suit in SUITS:
        is_called = isinstance(q.choice, Call) and q.choice.suit is suit
        if suit in (table.up.suit, table.up.suit.same_colour) or is_called:
            continue
        rival = q.tipped_by(changes.with_turned_down(q.view, suit))
        if rival and (reason := _reason(q, rival)):
            return reason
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
