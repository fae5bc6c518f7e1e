"""When the suit that was turned down is the reason."""

from euchre.coach import changes
from euchre.coach.claims import Reason, because
from euchre.coach.claims import bids as claim
from euchre.coach.ideas import Idea
from euchre.coach.inquiry import Inquiry
from euchre.game.actions import Action, Call
from euchre.game.cards import NO_TRUMP, SUITS, left_bower, right_bower
from euchre.game.seats import Role, team_of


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


def _reason(q: Inquiry, rival: Action) -> Reason | None:
    view, choice, down = q.view, q.choice, q.view.table.up
    theirs = team_of(view.table.dealer) != team_of(view.seat)
    if any(isinstance(bid, Call) and bid.suit is NO_TRUMP for bid in (choice, rival)):
        return None

    def is_favoured(call: Call) -> bool:
        """Next is the suit of the side that did not deal."""
        return (call.suit is down.suit.same_colour) == theirs

    is_bolder = isinstance(choice, Call) and rival != Call(choice.suit, alone=True)
    if isinstance(choice, Call) and is_bolder and is_favoured(choice):
        if not theirs:
            return because(Idea.REVERSE_NEXT, claim.HelpInOtherColour())
        jacks = right_bower(choice.suit), left_bower(choice.suit)
        unseen = tuple(jack for jack in jacks if jack not in (*view.held, down))
        return because(Idea.NEXT, claim.JacksNotAgainst(unseen))
    goes_further = isinstance(rival, Call) and choice == Call(rival.suit, alone=True)
    stays_in = claim.RiskyAlone() if isinstance(choice, Call) and not is_bolder else None
    if isinstance(rival, Call) and not is_favoured(rival) and not goes_further:
        if theirs:
            return because(Idea.READ_THE_PASSES, claim.TheirColour(rival.suit), stays_in)
        if not stays_in:
            return because(Idea.READ_THE_PASSES, claim.NoHelpInNext())
    if isinstance(choice, Call) and stays_in and is_favoured(choice):
        return because(Idea.TAKE_PARTNER, claim.PartnerMayHelp(choice.suit))
    if isinstance(choice, Call) and goes_further and not theirs:
        return because(Idea.READ_THE_PASSES, claim.NoHelpInNext())
    is_lone_question = stays_in or goes_further
    crosses = isinstance(choice, Call) and is_bolder and not is_favoured(choice)
    shuns = isinstance(rival, Call) and is_favoured(rival) and not goes_further
    if (
        view.table.bidder in (Role.THIRD_SEAT, Role.DEALER)
        and (crosses or shuns)
        and not is_lone_question
    ):
        return because(Idea.READ_THE_PASSES, claim.PartnerDeclined())
    return None
