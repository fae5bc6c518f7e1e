"""Why to play one card, and not another, to a trick that someone else has led."""

from collections.abc import Iterator

from euchre.coach import changes
from euchre.coach.claims import Reason, because
from euchre.coach.claims import cards as claim
from euchre.coach.facts import Facts
from euchre.coach.ideas import Idea
from euchre.coach.inquiry import Inquiry
from euchre.coach.throwing import guard, throwing
from euchre.game.cards import Card
from euchre.game.seats import Seat
from euchre.game.variant import TRICKS_TO_MAKE


def following(q: Inquiry, f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    ours = f.is_ours(f.best.seat)
    if f.wins(card) and f.wins(rival):
        return _how_high(f, card, rival)
    if f.wins(card):
        return _overtaking(q, f, card) if ours else _taking(q, f, card)
    if f.wins(rival):
        return _trusting(f, rival) if ours else _ducking(f, card, rival)
    return _losing(q, f, card, rival)


def _ruffs(f: Facts, card: Card) -> bool:
    return f.is_trump(card) and f.table.led is not f.trump


def _forces(f: Facts, seat: Seat, card: Card) -> claim.Forces:
    return claim.Forces(seat, card, tuple(c for c in f.above(card) if f.may_hold(seat, c)))


def _high_play(f: Facts, card: Card) -> Idea:
    if _ruffs(f, card):
        return Idea.RUFF_HIGH
    return Idea.THIRD_HAND_HIGH if len(f.table.trick) == 2 else Idea.TAKE_THE_TRICK


def _wants_lead(q: Inquiry, f: Facts, card: Card) -> claim.WantsLead | None:
    winner = next((own for own in f.held if own != card and f.is_top(own)), None)
    if winner and q.hinges_on(changes.with_low_cards_for(q.view, [winner], f.trump)):
        return claim.WantsLead(winner)
    return None


def _trusting(f: Facts, rival: Card) -> Iterator[Reason]:
    idea, best = Idea.LEAVE_PARTNERS_WINNER, f.best.card
    threat = f.threat(best)
    if threat is None:
        yield because(idea, claim.PartnerHasIt(), claim.Saves(rival))
    elif f.beaters(threat, best) == f.beaters(threat, rival):
        yield because(idea, claim.NoBetterThanPartner(rival))
    is_top = f.is_top(best) and not f.is_trump(best)
    yield because(idea, claim.PartnerIsWinning(is_top), guard(f, rival, best) or claim.Saves(rival))


def _overtaking(q: Inquiry, f: Facts, card: Card) -> Iterator[Reason]:
    best = f.best.card
    threat = f.threat(best)
    if threat is not None and f.beaters(threat, card) != f.beaters(threat, best):
        exposed = claim.PartnerExposed(threat, f.may_ruff(threat, f.suit(best)), f.is_top(best))
        ruffs_a_winner = f.is_top(best) and len(f.above(card)) <= 3
        idea = _high_play(f, card) if ruffs_a_winner else Idea.THIRD_HAND_HIGH
        price = claim.SureTrick(card) if f.threat(card) is None else _forces(f, threat, card)
        yield because(idea if len(f.table.trick) == 2 else None, exposed, price)
    if wants := _wants_lead(q, f, card):
        yield because(None, wants)
    if threat is None:
        yield because(None, claim.SparesPartnerTheLead())


def _taking(q: Inquiry, f: Facts, card: Card) -> Iterator[Reason]:
    threat = f.threat(card)
    price = claim.Captures(card, not f.to_come) if threat is None else _forces(f, threat, card)
    if threat is None and f.our_tricks == TRICKS_TO_MAKE - 1:
        yield because(Idea.THIRD_TRICK, claim.Decisive(card))
    if f.against_a_loner and not f.our_tricks:
        yield because(Idea.ONE_TRICK_IS_ENOUGH, claim.SureTrick(card) if threat is None else price)
    if f.their_tricks == TRICKS_TO_MAKE - 1:
        yield because(Idea.THIRD_TRICK, claim.MustWin())
    if _ruffs(f, card) and len(f.against(card)) >= len(f.trumps) + f.making:
        yield because(Idea.TAKE_THE_TRICK, claim.RuffsNow(card))
    if threat is not None and not _ruffs(f, card):
        yield because(_high_play(f, card), price)
    yield because(Idea.TAKE_THE_TRICK, price, _wants_lead(q, f, card))


def _ducking(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    threat = f.threat(rival)
    helps = claim.PartnerPlaysLast() if f.partner_may_win else None
    if f.is_trump(rival) and f.is_top(rival):
        idea = Idea.SECOND_HAND_LOW if helps else Idea.HOLD_UP
        yield because(idea, helps, claim.WinsAnyTime(rival))
    guards = guard(f, rival, card)
    if helps:
        yield because(Idea.SECOND_HAND_LOW, helps, guards or claim.Saves(rival))
    if guards:
        yield because(Idea.KEEP_A_GUARD, guards)
    if threat is not None:
        idea = Idea.HOLD_UP if f.is_trump(rival) else Idea.KEEP_WINNERS
        yield because(idea, claim.Beatable(threat, rival), claim.Saves(rival))
    yield because(Idea.HOLD_UP, claim.StaysOffLead(rival))


def _how_high(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    if f.height(card) < f.height(rival):
        enough = claim.Enough(card, rival, sure=f.threat(card) is None)
        yield because(Idea.KEEP_WINNERS if f.is_ours(f.best.seat) else Idea.TAKE_THE_TRICK, enough)
    threat = f.threat(rival)
    if threat is not None and len(f.beaters(threat, card)) < len(f.beaters(threat, rival)):
        price = claim.SureTrick(card) if f.threat(card) is None else _forces(f, threat, card)
        yield because(_high_play(f, card), claim.Beatable(threat, rival), price)


def _losing(q: Inquiry, f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    """Where the suit leaves no real choice, the state of the trick is most of the reason."""
    scene = None
    if f.suit(card) is f.table.led and not any(map(f.wins, f.mine(card))):
        scene = claim.PartnerIsWinning(top=False) if f.is_ours(f.best.seat) else claim.CannotWin()
    elif f.trumps and not f.is_ours(f.best.seat) and not any(map(f.wins, f.held)):
        scene = claim.CannotWin()
    for reason in throwing(q, f, card, rival):
        yield because(reason.idea, scene, *reason.claims)
