"""Why to play one card, and not another, to a trick that someone else has led."""

from collections.abc import Iterator

from euchre.coach.aim import Goal, goal_of, needs_every_trick
from euchre.coach.claims import Claim, Reason, because
from euchre.coach.claims import cards as claim
from euchre.coach.facts import Facts
from euchre.coach.gains import when_it_gains
from euchre.coach.ideas import Idea
from euchre.coach.inquiry import Inquiry
from euchre.coach.likely import FAIR, LIKELY, UNLIKELY, likely_in
from euchre.coach.throwing import guard, led_up_to, throwing
from euchre.game.cards import Card, playable
from euchre.game.seats import Seat
from euchre.game.variant import TRICKS_TO_MAKE

# On the likely deals, a smaller chance is no reason.
_REAL = 0.1


def following(q: Inquiry, f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    ours = f.is_ours(f.best.seat)
    if f.wins(card) and f.wins(rival):
        return _how_high(f, card, rival)
    if f.wins(card):
        return _overtaking(q, f, card, rival) if ours else _taking(q, f, card, rival)
    if f.wins(rival):
        return _trusting(q, f, card, rival) if ours else _ducking(q, f, card, rival)
    return _losing(q, f, card, rival)


def _trumps(f: Facts, card: Card) -> bool:
    return f.has_trumps and f.is_trump(card) and f.table.led is not f.trump


def _price(f: Facts, card: Card) -> Claim:
    """What it takes to beat a card that is winning the trick so far."""
    threat = f.threat(card)
    if threat is None:
        return claim.SureTrick(card)
    if likely_in(f.view).wins(card) >= LIKELY and (len(f.above(card)) > 2 or f.is_top(card)):
        return claim.ShouldHold(card)
    return claim.Forces(threat, card, tuple(c for c in f.above(card) if f.may_hold(threat, c)))


def _high_play(f: Facts, card: Card) -> Idea:
    if _trumps(f, card):
        return Idea.TRUMP_HIGH
    is_third = len(f.table.trick) == 2 and bool(f.to_come)
    return Idea.THIRD_HAND_HIGH if is_third else Idea.TAKE_THE_TRICK


def _wants_lead(f: Facts, card: Card) -> claim.WantsLead | None:
    winner = next((own for own in f.side if own != card and f.is_top(own)), None)
    return winner and claim.WantsLead(winner)


def _keeps(f: Facts, card: Card, rival: Card) -> Claim | None:
    """What the card that could have won is kept for."""
    if f.is_trump(rival) and (pair := led_up_to(f, card)):
        return pair
    if f.is_trump(rival) and f.is_top(rival):
        return claim.WinsAnyTime(rival)
    if guards := guard(f, rival, card):
        return guards
    return claim.WinsLater(rival) if likely_in(f.view).wins_later(rival, card) > UNLIKELY else None


def _trusting(q: Inquiry, f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    idea, best = Idea.LEAVE_PARTNERS_WINNER, f.best.card
    threat = f.threat(best)
    if threat is None:
        yield because(idea, claim.PartnerHasIt(), claim.Saves(rival))
        return
    likely, keeps = likely_in(f.view), _keeps(f, card, rival)
    should_hold = likely.holds(card) >= LIKELY
    if f.beaters(threat, best) == f.beaters(threat, rival):
        yield because(idea if should_hold else None, claim.NoBetterThanPartner(rival))
    if should_hold:
        keeps = keeps if isinstance(keeps, claim.WinsAnyTime) else claim.Saves(rival)
        yield because(idea, claim.PartnerShouldHold(), keeps)
    is_high = f.is_top(best) and not f.is_trump(best) and likely.holds(card) >= FAIR
    if is_high and not f.may_trump_in(threat, f.suit(best)):
        is_plan = isinstance(keeps, claim.WinsAnyTime | claim.LedUpTo | claim.Guards)
        yield because(idea, claim.PartnerIsHigh(), keeps if is_plan else claim.Saves(rival))
    if f.has_trumps and likely.trumped_by([threat], card) >= LIKELY and keeps:
        yield because(
            Idea.HOLD_UP if f.is_trump(rival) else None, claim.SpendsATrump(threat), keeps
        )
    yield from _ducking(q, f, card, rival)


def _overtaking(q: Inquiry, f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    best = f.best.card
    threat = f.threat(best)
    if threat is not None and f.beaters(threat, card) != f.beaters(threat, best):
        only_by_trumping = f.is_top(best)
        exposed = claim.PartnerExposed(
            threat, f.may_trump_in(threat, f.suit(best)), only_by_trumping
        )
        is_high = only_by_trumping and len(f.above(card)) <= 3
        idea = _high_play(f, card) if is_high or not _trumps(f, card) else None
        if 1 - likely_in(f.view).holds(rival) >= _REAL:
            yield because(idea, exposed, _price(f, card))
    if wants := _wants_lead(f, card):
        yield because(None if f.has_trumps else Idea.WHO_HAS_THE_LEAD, wants)
    yield from when_it_gains(q, card, rival)
    likely = likely_in(f.view)
    for own in f.held if likely.wins(card) >= LIKELY else ():
        if own not in (card, rival) and (
            likely.wins_later(own, card) >= likely.wins_later(own, rival) + _REAL
        ):
            yield because(None, claim.TakesTheLead(own))
    if _trumps(f, card) and f.trumps == (card,) and f.against(card):
        yield because(None, claim.TrumpsNow(card), claim.Saves(rival) if f.is_top(rival) else None)


def _taking(q: Inquiry, f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    is_sure, goal = f.threat(card) is None, goal_of(q)
    wins_anyway = f.is_trump(card) and f.is_top(card)
    price = claim.Captures(card, not (f.to_come or wins_anyway)) if is_sure else _price(f, card)
    if is_sure and f.our_tricks == TRICKS_TO_MAKE - 1 and goal is Goal.THREE:
        yield because(Idea.THIRD_TRICK, price)
    if goal is Goal.FIVE and not f.making:
        yield because(Idea.ONE_TRICK_IS_ENOUGH if f.against_a_loner else Idea.TAKE_THE_TRICK, price)
    is_last_chance = goal is Goal.FIVE or f.their_tricks == TRICKS_TO_MAKE - 1
    if is_last_chance and not (f.partner_may_win and likely_in(f.view).holds(rival) >= UNLIKELY):
        yield because(
            Idea.TAKE_THE_TRICK, claim.MustWin(ends_the_march=goal is Goal.FIVE and f.making)
        )
    if not f.has_trumps and (wants := _wants_lead(f, card)):
        yield because(Idea.WHO_HAS_THE_LEAD, price, wants)
    is_lowest = _trumps(f, card) and f.are_equals(card, f.trumps[-1])
    if is_lowest and len(f.against(card)) >= len(f.trumps) + f.making:
        yield because(Idea.TAKE_THE_TRICK, claim.TrumpsNow(card))
    if wins_anyway:
        yield from _now_and_not_later(q, f, card, rival)
    yield because(
        Idea.TAKE_THE_TRICK if is_sure or _trumps(f, card) else _high_play(f, card), price
    )


def _now_and_not_later(q: Inquiry, f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    """For the top trump, which would win a later trick too."""
    if _trumps(f, card) and f.trumps == (card,) and f.maker == f.partner and f.may_trump(f.partner):
        yield because(Idea.TAKE_THE_TRICK, claim.WinsApart(card))
    yield from when_it_gains(q, card, rival) if f.is_late else ()
    if wants := _wants_lead(f, card):
        yield because(Idea.TAKE_THE_TRICK, wants)


def _ducking(q: Inquiry, f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    likely, keeps = likely_in(f.view), _keeps(f, card, rival)
    idea = Idea.HOLD_UP if f.is_trump(rival) else Idea.KEEP_WINNERS
    is_loser = f.above(card) and likely.wins_later(card, rival) <= UNLIKELY
    if is_loser and f.is_late and needs_every_trick(q) and likely.partner_wins(card):
        yield because(None, claim.PartnerMustWinOne(card))
    if f.partner in f.to_come and likely.partner_wins(card) >= _REAL:
        second = Idea.SECOND_HAND_LOW if len(f.table.trick) == 1 else None
        yield because(second, claim.PartnerPlaysLast(), keeps or claim.Saves(rival))
    if isinstance(keeps, claim.LedUpTo | claim.Guards):
        yield because(idea if isinstance(keeps, claim.LedUpTo) else Idea.KEEP_A_GUARD, keeps)
    threat = f.threat(rival)
    if threat is not None and 1 - likely.holds(rival) >= UNLIKELY and keeps:
        yield because(idea, claim.Beatable(threat, rival), keeps)
    yield from when_it_gains(q, card, rival)
    is_theirs = likely.holds(card) < _REAL
    if isinstance(keeps, claim.WinsAnyTime) and f.above(card) and is_theirs and not q.is_close:
        yield because(idea, keeps, claim.ThrowsALoser())


def _how_high(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    if f.height(card) < f.height(rival):
        is_ours, legal = f.is_ours(f.best.seat), playable(f.held, f.table.led, f.trump)
        if is_ours and all(map(f.wins, legal)):
            yield because(None, claim.MustOvertake(rival))
        enough = claim.Enough(card, rival, sure=f.threat(card) is None)
        yield because(None if is_ours else Idea.TAKE_THE_TRICK, enough)
    threat: Seat | None = f.threat(rival)
    if threat is not None and len(f.beaters(threat, card)) < len(f.beaters(threat, rival)):
        yield because(_high_play(f, card), claim.Beatable(threat, rival), _price(f, card))


def _losing(q: Inquiry, f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    """The state of the trick, and then what is kept."""
    scene: Claim | None = None
    follows = f.suit(card) is f.table.led
    if f.is_ours(f.best.seat):
        scene = claim.PartnerHasIt() if f.threat(f.best.card) is None else None
    elif not any(map(f.wins, f.mine(card) if follows else f.held)):
        scene = claim.CannotWin()
    for reason in throwing(q, f, card, rival):
        is_plain = scene == claim.CannotWin() and not (follows or f.trumps)
        needs_none = is_plain and not reason.having(claim.Saves)
        yield because(reason.idea, None if needs_none else scene, *reason.claims)
