"""No trumps: when to call it, and what to lead."""

from collections.abc import Iterator

from euchre.coach.claims import Reason, because, bids, leads
from euchre.coach.claims import no_trumps as claim
from euchre.coach.facts import Facts
from euchre.coach.gains import when_it_gains
from euchre.coach.holding import Holding
from euchre.coach.ideas import Idea
from euchre.coach.inquiry import Inquiry
from euchre.coach.leading import a_loser, as_an_exit, side_card_waits
from euchre.coach.odds import tenths
from euchre.game.actions import Call
from euchre.game.cards import NO_TRUMP, Card
from euchre.game.variant import TRICKS_TO_MAKE


def calling(q: Inquiry, call: Call) -> Reason:
    """For a call of no trumps. Its odds are left to the caller."""
    hand, leader = Holding(q.view, NO_TRUMP), q.view.table.after(call).first_leader
    cards = (*hand.trumps, *hand.winners)
    tops = claim.TopTricks(cards) if cards else None
    if leader == q.view.seat:
        return because(Idea.WHO_HAS_THE_LEAD, tops, claim.LeadsFirst())
    if len(hand.unstopped) < 2:
        return because(Idea.STOPPERS, tops, claim.Unstopped(hand.unstopped))
    return because(Idea.NO_TRUMPS, claim.TopTricks(cards))


def not_calling(q: Inquiry, rival: Call) -> Iterator[Reason]:
    """For a pass, or a suit, in place of no trumps."""
    hand, leader = Holding(q.view, NO_TRUMP), q.view.table.after(rival).first_leader
    tops = (*hand.trumps, *hand.winners)
    instead = None
    if isinstance(q.choice, Call) and (trumps := Holding(q.view, q.choice.suit).trumps):
        instead = claim.SuitIsSafer(q.choice.suit, trumps)
    fails = None if isinstance(q.choice, Call) else bids.Fails(rival, 10 - tenths(q, rival)[0])
    if len(tops) >= TRICKS_TO_MAKE - 1 and len(hand.unstopped) > 1 and leader != q.view.seat:
        yield because(Idea.STOPPERS, claim.Unstopped(hand.unstopped), instead or fails)
    if len(tops) < TRICKS_TO_MAKE:
        yield because(Idea.NO_TRUMPS, claim.TopTricks(tops, only=True), instead or fails)
    if instead:
        yield because(Idea.BEST_SUIT, instead)


def leading(q: Inquiry, f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    behind = tuple(own for own in f.mine(card) if f.height(own) < f.height(card))
    stopper = claim.KeepsStopper(rival) if f.is_top(rival) and rival.suit is not card.suit else None
    waits = stopper or side_card_waits(f, card, rival)
    if f.is_top(card):
        if behind:
            yield because(Idea.LONG_SUIT, claim.Runs(card, behind), stopper)
        yield from when_it_gains(q, card, rival) if f.is_late else ()
        yield because(Idea.WHO_HAS_THE_LEAD, claim.Runs(card, ()))
        return
    leaders = {trick[0].card.suit: trick[0].seat for trick in f.table.tricks}
    if leaders.get(card.suit) == f.partner and not f.has_shown_out(f.partner, card.suit):
        yield because(Idea.LONG_SUIT, claim.PartnersSuit(card.suit), waits)
    for reason in a_loser(f, card, rival):
        yield reason.adding(waits)
    others = [own for own in f.mine(card) if own != card]
    if others and len(f.held) > 3 and len(f.mine(card)) > len(f.mine(rival)):
        yield because(Idea.LONG_SUIT, claim.Lengthens(others[0]), waits)
    theirs = leaders.get(rival.suit)
    if theirs is not None and not f.is_ours(theirs) and f.against(rival):
        yield because(Idea.COUNT_THE_CARDS, claim.TheirSuit(theirs, rival.suit))
    yield from when_it_gains(q, card, rival)
    if isinstance(waits, leads.BetterLedTo):
        yield as_an_exit(f, card, because(None, waits))
    elif waits:
        yield as_an_exit(f, card, because(Idea.STOPPERS, waits))
