"""Why to lead a trump."""

from collections.abc import Iterator

from euchre.coach.aim import needs_every_trick
from euchre.coach.claims import Claim, Reason, because, cards
from euchre.coach.claims import leads as claim
from euchre.coach.facts import Facts
from euchre.coach.ideas import Idea
from euchre.coach.inquiry import Inquiry
from euchre.coach.likely import FAIR, LIKELY, WORTH_A_TRY, likely_in
from euchre.game.cards import Card, Rank


def a_trump(q: Inquiry, f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    losers = [own for own in f.side if not f.is_top(own)]
    is_sure, needs_all = f.threat(card) is None, needs_every_trick(q)
    squeezes = claim.Squeezes(losers[0]) if is_sure and losers and needs_all else None
    if not f.trumps_against:
        yield because(Idea.COUNT_THE_CARDS, claim.NoTrumpsAgainst(), squeezes)
        return
    if f.is_trump(rival) and f.height(rival) > f.height(card):
        yield from _a_lower_trump(f, card, rival, needs_all=needs_all)
        return
    if f.maker == f.partner and not f.was_led(f.trump) and not f.is_trump(rival):
        shows = claim.ShowsPartner(card) if card.rank is Rank.JACK and not f.is_late else None
        yield because(Idea.TRUMP_TO_PARTNER, claim.PartnerCalled(), shows)
    idea = Idea.DRAW_TRUMPS if f.making else None
    winners = [own for own in (rival, *f.side) if own in f.side and f.is_top(own)]
    protects = claim.Protects(winners[0]) if winners and not f.is_trump(rival) else None
    waits = claim.LoserWaits(losers[0]) if losers and needs_all and not f.is_trump(rival) else None
    if is_sure or likely_in(f.view).wins(card) >= LIKELY:
        pulls = claim.Pulls(card, len(f.their_trumps), is_sure)
        if protects:
            yield because(idea, pulls, protects)
        if squeezes and len(losers) == 1:
            is_alone = f.table.made.alone and f.making
            yield because(Idea.LOSER_LAST if is_alone else idea, pulls, squeezes)
        yield because(idea, pulls, may_lose(f, rival) or (waits if f.is_late else None))
    if is_sure:
        return
    if needs_all:
        yield from _a_trump_that_must_hold(f, card, protects, waits)
    else:
        yield from _a_trump_that_may_lose(f, card, protects)


def _promotes(f: Facts, card: Card) -> Claim | None:
    """What the loss of this trump does for the best one that is kept."""
    honour = next((own for own in f.trumps if own != card), None)
    if honour is None or not f.against(honour):
        return None
    over = f.against(honour)
    between = [other for other in f.against(card) if other not in over]
    can_force = len(over) == 1 and len(between) < 2 and f.their_pickup not in between
    return claim.Flushes(honour, over[0]) if can_force else claim.Promotes(honour)


def _may_be_high(f: Facts, card: Card) -> Claim | None:
    over = f.against(card)
    return claim.MayBeHigh(card, over[0]) if len(over) == 1 and f.their_pickup not in over else None


def _partner_may_win(f: Facts, card: Card) -> Claim | None:
    may_win = likely_in(f.view).partner_wins(card) >= WORTH_A_TRY
    return claim.PartnerMayWin(f.above(card)) if may_win and f.above(card) else None


def _a_lower_trump(f: Facts, card: Card, rival: Card, *, needs_all: bool) -> Iterator[Reason]:
    if not needs_all and f.against(card) and (promotes := _promotes(f, card)):
        yield because(Idea.DRAW_TRUMPS if f.making else None, promotes)
    if helps := _partner_may_win(f, card):
        keeps = cards.WinsAnyTime(rival) if f.is_top(rival) else cards.Saves(rival)
        yield because(None, helps, keeps)


def _a_trump_that_must_hold(
    f: Facts, card: Card, protects: Claim | None, waits: Claim | None
) -> Iterator[Reason]:
    idea = Idea.DRAW_TRUMPS if f.making else None
    if may_be_high := _may_be_high(f, card):
        draws = claim.DrawsPickup() if f.their_pickup and not protects else None
        yield because(idea, may_be_high, protects or draws or waits)
    helps = _partner_may_win(f, card)
    if protects:
        yield because(idea, claim.ClearsTheWay(), protects)
    elif helps and waits and f.is_late:
        yield because(None, helps, waits)
    elif helps or waits:
        yield because(idea, claim.ClearsTheWay(), helps or waits)


def _a_trump_that_may_lose(f: Facts, card: Card, protects: Claim | None) -> Iterator[Reason]:
    likely, promotes = likely_in(f.view), _promotes(f, card)
    idea = Idea.DRAW_TRUMPS if f.making else None
    if isinstance(promotes, claim.Flushes):
        yield because(idea, promotes, protects)
    winners = tuple(dict.fromkeys(f.mine(own)[0] for own in f.side if f.is_top(own)))
    if protects and not f.making:
        stuck = claim.MakerWasStuck() if f.maker_was_stuck and not f.is_late else None
        yield because(None, claim.RareTrumpLead(winners[0], winners), stuck)
    elif protects:
        yield because(idea, claim.Thins(), protects)
    if f.leads_through_the_maker and likely.partner_wins(card) >= WORTH_A_TRY:
        yield because(Idea.THROUGH_THE_MAKER, claim.ThroughMaker(must_trump=False), protects)
    if f.maker == f.partner and likely.partner_wins(card) >= LIKELY:
        yield because(Idea.TRUMP_TO_PARTNER, claim.PartnerMayWin(f.above(card)), protects)
    if (may_be_high := _may_be_high(f, card)) and likely.holds(card) >= FAIR:
        yield because(idea, may_be_high, protects)
    if promotes:
        yield because(idea, promotes)
    elif len(f.trumps) == 1 and len(f.against(card)) > 1:
        yield because(None, claim.Crashes(card))


def may_lose(f: Facts, rival: Card) -> Claim | None:
    """What could well happen to this other card, were it led."""
    if f.is_trump(rival):
        return claim.WouldFall(rival) if likely_in(f.view).holds(rival) < 1 - LIKELY else None
    return _may_be_trumped(f, rival)


def _may_be_trumped(f: Facts, rival: Card) -> Claim | None:
    likely = likely_in(f.view)
    for seat in f.opponents:
        if f.may_trump_in(seat, rival.suit) and likely.can_trump(seat, rival.suit) >= FAIR:
            return claim.MayTrump(seat, rival.suit)
    if f.is_top(rival) and likely.trumped_by(f.opponents, rival) >= FAIR:
        return claim.WinnerCanWait(rival)
    return None
