"""Why to lead one card and not another: what the card is for, and then why the other can wait."""

from collections.abc import Iterator

from euchre.coach.aim import Goal, goal_of
from euchre.coach.claims import Claim, Reason, because, cards
from euchre.coach.claims import leads as claim
from euchre.coach.facts import Facts
from euchre.coach.gains import when_it_gains
from euchre.coach.ideas import Idea
from euchre.coach.inquiry import Inquiry
from euchre.coach.likely import LIKELY, UNLIKELY, likely_in
from euchre.coach.throwing import guard, void
from euchre.game.cards import Card, Rank
from euchre.game.variant import TRICKS_TO_MAKE

# On the likely deals: a chance that is worth playing for, and a real edge on another lead.
FAIR, _EDGE = 0.25, 0.04
_WORTH_A_TRY = 0.12
_NO_EXIT = (claim.HelpsMaker, claim.MayTrump, claim.WouldFall)


def leading(q: Inquiry, f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    """The reasons that hold with trumps or without."""
    is_third = f.our_tricks == TRICKS_TO_MAKE - 1 and goal_of(q) is Goal.THREE
    if is_third and f.threat(card) is None is not f.threat(rival):
        yield because(Idea.THIRD_TRICK, cards.SureTrick(card))
    if all(f.threat(own) is None for own in f.held):
        yield because(Idea.COUNT_THE_CARDS, claim.AllWinners())
    if f.against_a_loner and goal_of(q) is Goal.FIVE:
        yield from _aces_against_a_loner(f, card, rival)


def with_trumps(q: Inquiry, f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    if f.is_trump(card):
        yield from _a_trump(q, f, card, rival)
        return
    waits = _why_it_waits(f, card, rival)
    purposes = _a_winner(f, card, rival) if f.is_top(card) else a_loser(f, card, rival)
    plans = [purpose.adding(*waits.claims) for purpose in purposes]
    yield from plans
    yield from when_it_gains(q, card, rival) if f.is_late else ()
    if waits.claims and (not plans or q.is_close):
        yield waits if waits.having(_NO_EXIT) else as_an_exit(f, card, waits)


def _aces_against_a_loner(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    aces = [own for own in f.side if own.rank is Rank.ACE]
    if card in aces and len(aces) > 1:
        yield because(Idea.TWO_ACES, claim.TwoAces(next(ace for ace in aces if ace != card)))
    if aces == [rival] and card.suit is not rival.suit and not f.is_trump(card):
        yield because(Idea.ONE_ACE, claim.OnlyAce(rival))


def _a_trump(q: Inquiry, f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    losers = [own for own in f.side if not f.is_top(own)]
    is_sure = f.threat(card) is None
    needs_all = goal_of(q) is Goal.FIVE or f.their_tricks == TRICKS_TO_MAKE - 1
    squeezes = claim.Squeezes(losers[0]) if is_sure and losers and needs_all else None
    if not f.trumps_against:
        yield because(Idea.COUNT_THE_CARDS, claim.NoTrumpsAgainst(), squeezes)
        return
    if f.maker == f.partner and not f.was_led(f.trump):
        shows = claim.ShowsPartner(card) if card.rank is Rank.JACK else None
        yield because(Idea.TRUMP_TO_PARTNER, claim.PartnerCalled(), shows)
    idea = Idea.DRAW_TRUMPS if f.making else None
    winners = [own for own in (rival, *f.side) if own in f.side and f.is_top(own)]
    protects = claim.Protects(winners[0]) if winners else None
    pulls = None
    if is_sure or likely_in(f.view).wins(card) >= LIKELY:
        pulls = claim.Pulls(card, len(f.their_trumps), is_sure)
    if f.is_trump(rival) and f.height(rival) > f.height(card):
        yield from _a_lower_trump(f, card, rival)
        return
    if pulls and protects and not f.is_trump(rival):
        yield because(idea, pulls, protects)
    if squeezes and len(losers) == 1:
        yield because(Idea.LOSER_LAST if f.table.made.alone and f.making else idea, pulls, squeezes)
    if pulls:
        yield because(idea, pulls, _may_lose(f, rival))
    yield from _a_trump_that_may_lose(f, card, protects, can_spare=not needs_all)


def _may_lose(f: Facts, rival: Card) -> Claim | None:
    if f.is_trump(rival):
        return claim.WouldFall(rival) if likely_in(f.view).holds(rival) < 1 - LIKELY else None
    return _may_be_trumped(f, rival)


def _flushes(f: Facts, card: Card) -> claim.Flushes | None:
    honour = next((own for own in f.trumps if own != card), None)
    if honour and len(f.above(honour)) == 1 and f.against(honour):
        return claim.Flushes(honour, f.above(honour)[0])
    return None


def _a_lower_trump(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    if flushes := _flushes(f, card):
        yield because(Idea.DRAW_TRUMPS if f.making else None, flushes)
    if f.is_top(rival) and likely_in(f.view).partner_wins(card) >= FAIR:
        yield because(Idea.HOLD_UP, claim.PartnerMayWin(), cards.WinsAnyTime(rival))


def _a_trump_that_may_lose(
    f: Facts, card: Card, protects: Claim | None, *, can_spare: bool
) -> Iterator[Reason]:
    likely, idea = likely_in(f.view), Idea.DRAW_TRUMPS if f.making else None
    if can_spare and (flushes := _flushes(f, card)):
        yield because(idea, flushes, protects)
    if can_spare and protects:
        yield because(idea, claim.Thins(), protects)
    if _is_through_the_maker(f) and likely.partner_wins(card) >= FAIR:
        yield because(Idea.THROUGH_THE_MAKER, claim.ThroughMaker(must_trump=False), protects)
    if f.maker == f.partner and likely.partner_wins(card) >= LIKELY:
        yield because(Idea.TRUMP_TO_PARTNER, claim.PartnerMayWin(), protects)
    if len(f.above(card)) == 1 and likely.holds(card) >= FAIR:
        yield because(idea, claim.MayBeHigh(card, f.above(card)[0]), protects)


def _is_through_the_maker(f: Facts) -> bool:
    return not f.making and f.to_come[:2] == (f.maker, f.partner)


def _a_winner(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    likely, suit = likely_in(f.view), card.suit
    behind = next((own for own in f.mine(card) if not f.is_top(own)), None)
    sets_up = claim.SetsUp(behind) if behind and f.suit(rival) is suit else None
    if not f.trumps_against:
        yield because(Idea.CASH_A_WINNER, claim.ShouldWin(card, ()), sets_up)
        return
    if likely.wins(card) >= LIKELY:
        should_win = claim.ShouldWin(card, f.their_trumps)
        out, fewer = len(f.out(suit)), len(f.out(f.suit(rival)))
        is_safer = out > fewer and likely.wins(card) > likely.wins(rival)
        if rival in f.side and f.is_top(rival) and is_safer:
            yield because(Idea.CASH_A_WINNER, claim.SaferSuit(suit, out, rival.suit, fewer))
        yield because(Idea.CASH_A_WINNER, should_win, sets_up)
    if FAIR <= likely.wins(card) < LIKELY and not any(f.may_trump_in(s, suit) for s in f.opponents):
        yield because(None if f.making else Idea.LEAD_ON_DEFENCE, claim.BestChance(card), sets_up)
    yield from _to_a_void(f, card, rival)
    if voids := void(f, card, rival):
        yield because(Idea.LEAD_A_SINGLETON, voids)


def _to_a_void(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    likely, suit = likely_in(f.view), card.suit
    if not f.has_trumps or f.suit(rival) is suit:
        return
    ours, otherwise = (likely.trumped_by([f.partner], lead) for lead in (card, rival))
    is_shown = f.has_shown_out(f.partner, suit)
    helps = ours >= max(_WORTH_A_TRY, otherwise + _EDGE)
    forces = not f.making and likely.can_trump(f.maker, suit) >= 1 - FAIR
    if helps and forces and _is_through_the_maker(f):
        yield because(Idea.THROUGH_THE_MAKER, claim.ThroughMaker(must_trump=True))
    if helps and (is_shown or len(f.out(suit)) <= 3):
        out = None if is_shown else len(f.out(suit))
        yield because(Idea.LEAD_TO_A_VOID, claim.PartnerMayTrump(suit, out))
    if forces and f.trumps and likely.trumped_by([f.maker], rival) < LIKELY:
        yield because(Idea.LEAD_TO_A_VOID, claim.ForcesMaker(suit))


def a_loser(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    """A side card with another over it."""
    likely, over = likely_in(f.view), f.above(card)
    if voids := void(f, card, rival):
        yield because(Idea.LEAD_A_SINGLETON, voids)
    yield from _to_a_void(f, card, rival)
    equal = next((own for own in f.mine(card) if own != card and f.are_equals(own, card)), None)
    if equal and len(over) == 1 and len(f.held) > 2:
        yield because(None if f.has_trumps else Idea.LONG_SUIT, claim.DrivesOut(equal, over[0]))
    is_best = f.is_trump(rival) or likely.wins(card) > likely.wins(rival)
    if len(over) == 1 and likely.wins(card) >= _WORTH_A_TRY and is_best:
        yield because(None, claim.MayBeHigh(card, over[0]))
    by_rank = likely.partner_wins(card) - likely.trumped_by([f.partner], card)
    if by_rank >= FAIR - _EDGE and likely.partner_wins(card) >= likely.partner_wins(rival) + _EDGE:
        if _is_through_the_maker(f):
            yield because(Idea.THROUGH_THE_MAKER, claim.ThroughMaker(must_trump=False))
        yield because(None, claim.PartnerMayWin())


def _why_it_waits(f: Facts, card: Card, rival: Card) -> Reason:
    """With the idea that this would make, were the card led for no purpose of its own."""
    if f.is_trump(rival):
        return because(*_a_trump_waits(f, card, rival))
    likely = likely_in(f.view)
    is_safer = likely.trumped_by(f.opponents, card) + _EDGE < likely.trumped_by(f.opponents, rival)
    waits = _may_be_trumped(f, rival) if is_safer or not f.is_top(card) else None
    if isinstance(waits, claim.MayTrump):
        return because(Idea.COUNT_THE_CARDS, waits if is_safer else None)
    return because(None, waits or side_card_waits(f, card, rival))


def as_an_exit(f: Facts, card: Card, reason: Reason) -> Reason:
    """A reason that speaks only of what is kept, completed where the lead is given up."""
    likely = likely_in(f.view)
    if len(f.above(card)) < 2 or likely.wins(card) > UNLIKELY or likely.holds(card) >= LIKELY:
        return reason
    return because(Idea.SAFE_EXIT, claim.Exits(card), *reason.claims)


def _may_be_trumped(f: Facts, rival: Card) -> Claim | None:
    likely = likely_in(f.view)
    for seat in f.opponents:
        if f.may_trump_in(seat, rival.suit) and likely.can_trump(seat, rival.suit) >= FAIR:
            return claim.MayTrump(seat, rival.suit)
    if f.is_top(rival) and likely.trumped_by(f.opponents, rival) >= FAIR:
        return claim.WinnerCanWait(rival)
    return None


def side_card_waits(f: Facts, card: Card, rival: Card) -> Claim | None:
    if guards := guard(f, rival, card):
        return guards
    if len(f.above(rival)) == 1 <= len(f.against(rival)) < len(f.above(card)):
        return claim.BetterLedTo(rival, f.above(rival)[0])
    return None


def _a_trump_waits(f: Facts, card: Card, rival: Card) -> tuple[Idea | None, Claim | None]:
    likely, top = likely_in(f.view), f.trumps[0]
    second = next((own for own in f.trumps if not f.is_top(own)), None)
    if f.is_top(top) and second and len(f.above(second)) <= 2 and f.against(second):
        return Idea.HOLD_UP, cards.LedUpTo(second, top)
    if f.is_top(rival):
        return Idea.HOLD_UP, cards.WinsAnyTime(rival)
    if guards := guard(f, rival, card):
        return Idea.KEEP_A_GUARD, guards
    if not f.making and len(f.held) > 3 and f.may_trump(f.maker):
        return Idea.LEAD_ON_DEFENCE, claim.HelpsMaker()
    if f.against(rival) and likely.trumps_later(card) >= FAIR:
        return Idea.SAVE_TRUMPS, claim.KeptToTrump(rival)
    if len(f.against(rival)) == 1 and likely.wins_later(rival, card) > likely.wins(rival):
        return Idea.SAVE_TRUMPS, claim.BetterLedTo(rival, f.against(rival)[0])
    if f.making and f.partner in f.to_come and likely.has(f.partner, f.trump) >= LIKELY:
        return Idea.SAVE_TRUMPS, claim.SparesTrumps()
    return Idea.SAVE_TRUMPS, _may_lose(f, rival)
