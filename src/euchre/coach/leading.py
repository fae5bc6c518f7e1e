"""Why to lead one card and not another: what the card is for, and then why the other can wait."""

from collections.abc import Iterator

from euchre.coach.aim import Goal, goal_of, needs_every_trick, one_trick_will_do
from euchre.coach.claims import Claim, Reason, because, cards
from euchre.coach.claims import leads as claim
from euchre.coach.facts import Facts
from euchre.coach.gains import when_it_gains
from euchre.coach.ideas import Idea
from euchre.coach.inquiry import Inquiry
from euchre.coach.likely import FAIR, LIKELY, UNLIKELY, WORTH_A_TRY, likely_in
from euchre.coach.throwing import guard, led_up_to, void
from euchre.coach.trump_leads import a_trump, may_lose
from euchre.game.cards import Card, Rank
from euchre.game.variant import TRICKS_TO_MAKE

# On the likely deals, a real edge on another lead.
_EDGE = 0.04
# Where every trick is needed, a card that can be beaten would lose one whenever it was led.
_FEARS_A_HIGHER_CARD = (claim.BetterLedTo, claim.WouldFall)
_NO_EXIT = (claim.HelpsMaker, claim.MayTrump, claim.OneEach, claim.WouldFall)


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
        yield from a_trump(q, f, card, rival)
        return
    waits = _why_it_waits(f, card, rival)
    if needs_every_trick(q) and waits.having(_FEARS_A_HIGHER_CARD):
        may_crash = f.is_trump(rival) and f.partner in f.to_come
        may_crash = may_crash and likely_in(f.view).has(f.partner, f.trump) >= WORTH_A_TRY
        waits = because(waits.idea, claim.OneEach() if may_crash else None)
    purposes = _a_winner(q, f, card, rival) if f.is_top(card) else a_loser(f, card, rival)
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


def _a_winner(q: Inquiry, f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    likely, suit = likely_in(f.view), card.suit
    behind = next((own for own in f.mine(card) if not f.is_top(own)), None)
    is_question = f.suit(rival) is suit or (f.is_top(rival) and f.mine(rival) == (rival,))
    is_wanted = is_question and not f.is_trump(rival) and not one_trick_will_do(q)
    sets_up = claim.SetsUp(behind) if behind and is_wanted else None
    if not f.trumps_against:
        yield because(Idea.CASH_A_WINNER, claim.ShouldWin(card, ()), sets_up)
        return
    should_win = likely.wins(card) >= LIKELY
    idea = Idea.CASH_A_WINNER if should_win else None
    if safer := _safer_suit(f, card, rival):
        yield because(idea, safer)
    may_cover = f.may_trump_in(f.partner, suit) and not f.let_a_trick_go(f.partner)
    if may_cover and not should_win and f.to_come[0] in f.opponents and f.may_trump(f.to_come[0]):
        yield because(None, claim.PartnerCovers(card))
    if should_win:
        yield because(idea, claim.ShouldWin(card, f.their_trumps), sets_up)
    elif likely.wins(card) >= WORTH_A_TRY and not any(f.may_trump_in(s, suit) for s in f.opponents):
        equal = next((own for own in f.mine(card) if own != card and f.is_top(own)), None)
        idea = Idea.LEAD_ON_DEFENCE if f.trumps and not f.making else None
        yield because(idea, claim.BestChance(card, equal), sets_up)
    yield from _to_a_void(f, card, rival)
    if not should_win and rival in f.side and not f.is_top(rival):
        yield because(None, claim.CostsATrump(card))


def _safer_suit(f: Facts, card: Card, rival: Card) -> Claim | None:
    """Between two side cards that are as near the top."""
    out, fewer = len(f.out(card.suit)), len(f.out(f.suit(rival)))
    are_alike = rival in f.side and len(f.above(rival)) == len(f.above(card)) < 2
    is_shown = any(f.may_trump_in(seat, card.suit) for seat in f.opponents)
    is_safer = are_alike and out > fewer and f.has_trumps and f.trumps_against and not is_shown
    return claim.SaferSuit(card.suit, out, rival.suit, fewer) if is_safer else None


def _to_a_void(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    likely, suit = likely_in(f.view), card.suit
    if not f.has_trumps or f.suit(rival) is suit:
        return
    ours, otherwise = (likely.trumped_by([f.partner], lead) for lead in (card, rival))
    is_shown = f.has_shown_out(f.partner, suit)
    least = WORTH_A_TRY if is_shown or not f.out(suit) else UNLIKELY
    helps = ours >= max(least, otherwise + _EDGE) and not f.let_a_trick_go(f.partner)
    forces = not f.making and f.was_led(suit) and likely.can_trump(f.maker, suit) >= 1 - FAIR
    if helps and forces and f.leads_through_the_maker:
        yield because(Idea.THROUGH_THE_MAKER, claim.ThroughMaker(must_trump=True))
    foe = next((seat for seat in f.opponents if f.may_trump_in(seat, suit)), None)
    if foe is not None and f.making and f.trumps and likely.trumped_by([foe], card) >= FAIR:
        yield because(Idea.LEAD_TO_A_VOID, claim.ForcesDefender(foe, suit))
    is_short = len(f.out(suit)) <= 3 or not f.trumps_against
    is_short &= not f.has_shown_out(f.partner, f.suit(rival))
    if helps and not f.is_top(card) and (is_shown or is_short):
        out = None if is_shown else len(f.out(suit))
        yield because(Idea.LEAD_TO_A_VOID, claim.PartnerMayTrump(suit, out))
    if forces and f.trumps and likely.trumped_by([f.maker], rival) < LIKELY:
        yield because(Idea.LEAD_TO_A_VOID, claim.ForcesMaker(suit))


def a_loser(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    """A side card with another over it."""
    likely, over = likely_in(f.view), f.above(card)
    singleton = [because(Idea.LEAD_A_SINGLETON, voids)] if (voids := void(f, card, rival)) else []
    to_a_void = list(_to_a_void(f, card, rival))
    yield from to_a_void + singleton if f.was_led(card.suit) else singleton + to_a_void
    behind = next((own for own in f.mine(card) if own != card and len(f.above(own)) <= 2), None)
    if (
        behind
        and len(over) == 1
        and len(f.held) > 2
        and (f.are_equals(card, behind) or f.height(behind) < f.height(card))
    ):
        yield because(None if f.has_trumps else Idea.LONG_SUIT, claim.DrivesOut(behind, over[0]))
    may_be_high = claim.MayBeHigh(card, over[0], f.has_trumps and f.trumps_against)
    if safer := _safer_suit(f, card, rival):
        yield because(None, may_be_high, safer)
    is_best = f.is_trump(rival) or len(f.above(rival)) > 1
    if len(over) == 1 and likely.holds(card) >= WORTH_A_TRY and is_best:
        yield because(None, may_be_high)
    by_rank = _partner_outranks(f, card)
    if (
        by_rank >= FAIR - _EDGE
        and f.trumps_against
        and by_rank >= _partner_outranks(f, rival) + _EDGE
    ):
        idea = Idea.THROUGH_THE_MAKER if f.leads_through_the_maker else None
        yield because(idea, claim.PartnerMayWin(over))
    is_likelier = likely.holds(card) >= likely.holds(rival) + _EDGE
    if rival in f.side and len(over) < len(f.above(rival)) and is_likelier and f.is_late:
        yield because(None, claim.BetterHope(card, rival))


def _partner_outranks(f: Facts, card: Card) -> float:
    """The chance that partner wins the trick with a higher card of the suit."""
    likely = likely_in(f.view)
    return likely.partner_wins(card) - likely.trumped_by([f.partner], card)


def slighter_reasons(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    """For a side card with little to gain by: what small thing it does, or leaves undisturbed."""
    if card not in f.side or rival not in f.side or f.is_top(card):
        return
    likely, suit = likely_in(f.view), card.suit
    keeps = f.mine(rival)[0]
    is_hope = suit is not rival.suit and 0 < len(f.above(keeps)) < min(len(f.above(card)), 3)
    hope = claim.KeepsAHope(keeps) if is_hope else None
    trumps, otherwise = (likely.trumped_by([f.partner], lead) for lead in (card, rival))
    may_trump = f.has_trumps and trumps > otherwise and not f.let_a_trick_go(f.partner)
    may_trump &= not f.has_shown_out(f.partner, rival.suit)
    if may_trump and len(f.out(suit)) < len(f.out(rival.suit)):
        yield because(Idea.LEAD_TO_A_VOID, claim.PartnerMayTrump(suit, len(f.out(suit))), hope)
    if _partner_outranks(f, card) > max(_partner_outranks(f, rival), _EDGE):
        yield because(None, claim.PartnerMayWin(f.above(card)), hope)
    if len(f.above(card)) < min(len(f.above(rival)), 3):
        yield because(None, claim.BetterHope(card, rival))
    if hope:
        yield as_an_exit(f, card, because(None, hope))


def _why_it_waits(f: Facts, card: Card, rival: Card) -> Reason:
    """With the idea that this would make, were the card led for no purpose of its own."""
    if f.is_trump(rival):
        return because(*_a_trump_waits(f, card, rival))
    likely = likely_in(f.view)
    is_safer = likely.trumped_by(f.opponents, card) + _EDGE < likely.trumped_by(f.opponents, rival)
    waits = may_lose(f, rival)
    if isinstance(waits, claim.MayTrump):
        return because(Idea.COUNT_THE_CARDS, waits if is_safer else None)
    return because(None, (None if f.is_top(card) else waits) or side_card_waits(f, card, rival))


def as_an_exit(f: Facts, card: Card, reason: Reason) -> Reason:
    """A reason that speaks only of what is kept, completed where the lead is given up."""
    likely = likely_in(f.view)
    if len(f.above(card)) < 2 or likely.wins(card) > UNLIKELY or likely.holds(card) >= LIKELY:
        return reason
    return because(Idea.SAFE_EXIT, claim.Exits(card), *reason.claims)


def side_card_waits(f: Facts, card: Card, rival: Card) -> Claim | None:
    if guards := guard(f, rival, card):
        return guards
    is_alone = sum(f.are_equals(own, rival) for own in f.held) == 1
    if is_alone and len(f.above(rival)) == 1 <= len(f.against(rival)) < len(f.above(card)):
        return claim.BetterLedTo(rival, f.above(rival)[0])
    return None


def _a_trump_waits(f: Facts, card: Card, rival: Card) -> tuple[Idea | None, Claim | None]:
    likely = likely_in(f.view)
    if pair := led_up_to(f, card):
        return Idea.SAVE_TRUMPS, pair
    if not f.trumps_against and f.may_trump(f.partner):
        return Idea.SAVE_TRUMPS, claim.OnlyPartnerTrumps()
    if f.is_top(rival):
        return Idea.SAVE_TRUMPS, cards.WinsAnyTime(rival)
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
    return Idea.SAVE_TRUMPS, may_lose(f, rival)
