"""Why to lead one card and not another."""

from collections.abc import Iterator

from euchre.coach import changes
from euchre.coach.claims import Reason, because
from euchre.coach.claims import cards as claim
from euchre.coach.facts import Facts
from euchre.coach.ideas import Idea
from euchre.coach.inquiry import Inquiry
from euchre.coach.loner import leading_to_a_loner
from euchre.coach.throwing import guard
from euchre.game.cards import Card, Rank
from euchre.game.variant import TRICKS_TO_MAKE


def leading(q: Inquiry, f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    if f.our_tricks == TRICKS_TO_MAKE - 1 and f.threat(card) is None is not f.threat(rival):
        yield because(Idea.THIRD_TRICK, claim.Decisive(card))
    if all(f.threat(own) is None for own in f.held):
        yield because(Idea.COUNT_THE_CARDS, claim.AllWinners())
    if f.against_a_loner and not f.our_tricks:
        yield from leading_to_a_loner(f, card, rival)
    if f.suit(card) is f.suit(rival):
        yield from _high_or_low(f, card, rival)
    elif f.is_trump(card):
        yield from (
            _a_trump(q, f, card, rival) if f.making else _a_trump_on_defence(q, f, card, rival)
        )
    else:
        yield from _by_known_voids(f, card, rival)
        if f.is_trump(rival):
            yield from _not_a_trump(f, card, rival)
        else:
            yield from _which_winner(f, card, rival)
            yield from _which_loser(q, f, card, rival)


def _high_or_low(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    if f.height(card) > f.height(rival):
        if f.is_top(card) and f.is_trump(card) and f.trumps_against:
            pulls = claim.Pulls(card, len(f.out(f.trump)))
            yield because(Idea.DRAW_TRUMPS if f.making else None, pulls)
        if f.is_top(card) and not f.is_trump(card):
            yield because(Idea.CASH_A_WINNER, claim.Top(card))
        if f.above(card) != f.above(rival):
            yield because(None, claim.HarderToBeat(card, rival))
    elif f.is_trump(rival) and f.is_top(rival):
        yield because(Idea.HOLD_UP, claim.WinsAnyTime(rival))
    elif f.against(rival):
        yield because(None, claim.Exposed(rival, f.against(rival)))
    elif f.trumps_against and f.is_top(rival):
        yield because(None, claim.WinnerCanWait(rival))


def _protected(q: Inquiry, f: Facts, rival: Card) -> Card | None:
    """A side winner that is the point of a trump lead."""
    winners = [own for own in f.side if f.is_top(own)]
    if rival in winners:
        return rival
    if winners and q.hinges_on(changes.with_low_cards_for(q.view, winners[:1], f.trump)):
        return winners[0]
    return None


def _squeeze(f: Facts, card: Card) -> claim.Squeezes | None:
    """Where the card is sure to win, and only one doubtful card is left."""
    losers = [own for own in f.side if not f.is_top(own)]
    if f.threat(card) is None and len(losers) == 1 and len(f.held) <= 2 + f.table.made.alone:
        return claim.Squeezes(losers[0])
    return None


def _a_trump(q: Inquiry, f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    out, is_top = len(f.out(f.trump)), f.is_top(card)
    if squeeze := _squeeze(f, card):
        yield because(Idea.LOSER_LAST if f.table.made.alone else None, squeeze)
    if not f.trumps_against:
        losers = [own for own in f.side if not f.is_top(own)]
        squeezes = claim.Squeezes(losers[0]) if losers else None
        yield because(Idea.COUNT_THE_CARDS, claim.NoTrumpsAgainst(), squeezes)
    if f.maker == f.partner and not f.was_led(f.trump):
        shows = claim.ShowsPartner(card) if card.rank is Rank.JACK else None
        yield because(Idea.TRUMP_TO_PARTNER, claim.PartnerCalled(), shows)
    protects = claim.Protects(winner) if (winner := _protected(q, f, rival)) else None
    honour = f.trumps[0]
    if is_top:
        yield because(Idea.DRAW_TRUMPS, claim.Pulls(card, out), protects)
    if not f.are_equals(card, honour) and len(f.above(honour)) == 1 and f.against(honour):
        yield because(Idea.DRAW_TRUMPS, claim.Flushes(f.above(honour)[0], honour), protects)
    yield because(Idea.DRAW_TRUMPS, claim.Thins(out), protects)


def _a_trump_on_defence(q: Inquiry, f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    if squeeze := _squeeze(f, card):
        yield because(None, squeeze)
    if not f.trumps_against:
        yield because(Idea.COUNT_THE_CARDS, claim.NoTrumpsAgainst())
    if winner := _protected(q, f, rival):
        yield because(None, claim.RareTrumpLead(winner))
    if f.is_top(card):
        yield because(None, claim.RareTrumpLead(None), claim.Pulls(card, len(f.out(f.trump))))
    for seat in f.opponents:
        if f.may_ruff(seat, rival.suit):
            yield because(None, claim.RareTrumpLead(None), claim.MayRuff(seat, rival.suit))
    if f.against(rival):
        yield because(None, claim.RareTrumpLead(None), claim.Exposed(rival, f.against(rival)))


def _by_known_voids(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    suit, other = card.suit, f.suit(rival)
    if f.is_top(card) and not f.trumps_against and (f.is_trump(rival) or not f.is_top(rival)):
        yield because(Idea.COUNT_THE_CARDS, claim.NoTrumpsAgainst(), claim.Top(card))
    if f.may_ruff(f.partner, suit) and not f.may_ruff(f.partner, other):
        yield because(Idea.LEAD_TO_A_VOID, claim.MayRuff(f.partner, suit))
    for seat in f.opponents:
        if f.may_ruff(seat, other) and not f.may_ruff(seat, suit):
            yield because(Idea.COUNT_THE_CARDS, claim.MayRuff(seat, other))
    if not f.making and f.may_ruff(f.maker, suit) and not f.may_ruff(f.maker, other):
        yield because(Idea.LEAD_TO_A_VOID, claim.ForcesMaker(suit))


def _winner(f: Facts, card: Card) -> claim.FreshAce | claim.Top:
    if card.rank is Rank.ACE and not f.was_led(card.suit) and f.trumps_against:
        return claim.FreshAce(card, is_single=len(f.mine(card)) == 1)
    return claim.Top(card)


def _not_a_trump(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    winner = _winner(f, card) if f.is_top(card) else None
    if not f.making and len(f.held) > 2 and f.may_trump(f.maker):
        guards = None if winner else guard(f, rival, card)
        yield because(Idea.LEAD_ON_DEFENCE, winner, guards or claim.HelpsMaker())
    if f.is_top(rival):
        yield because(
            Idea.CASH_A_WINNER if winner else Idea.HOLD_UP, winner, claim.WinsAnyTime(rival)
        )
    if f.against(rival):
        yield because(
            Idea.CASH_A_WINNER if winner else Idea.SAVE_TRUMPS, winner, claim.KeptToRuff(rival)
        )


def _which_winner(f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    out, rival_out = len(f.out(card.suit)), len(f.out(rival.suit))
    if not f.is_top(card):
        if f.is_top(rival) and f.trumps_against:
            yield because(None, claim.WinnerCanWait(rival))
        return
    if not f.is_top(rival):
        yield because(Idea.CASH_A_WINNER, _winner(f, card), guard(f, rival, card))
    if f.trumps_against and out > rival_out:
        yield because(Idea.CASH_A_WINNER, claim.SaferSuit(card.suit, out, rival.suit, rival_out))
    if behind := [own for own in f.mine(card) if own != card and f.is_top(own)]:
        yield because(Idea.CASH_A_WINNER, claim.WinnerBehind(behind[0]))
    yield because(Idea.CASH_A_WINNER, _winner(f, card))


def _which_loser(q: Inquiry, f: Facts, card: Card, rival: Card) -> Iterator[Reason]:
    out, rival_out = len(f.out(card.suit)), len(f.out(rival.suit))
    over, rival_over = len(f.above(card)), len(f.above(rival))
    if f.trumps and out and len(f.mine(card)) == 1 < len(f.mine(rival)):
        yield because(Idea.MAKE_A_VOID, claim.Voids(card.suit))
    if guards := guard(f, rival, card):
        yield because(Idea.KEEP_A_GUARD, guards)
    if 0 < out < rival_out and out <= 3 and f.may_trump(f.partner):
        yield because(Idea.LEAD_TO_A_VOID, claim.ShortSuit(card.suit, out))
    if over > rival_over and len(f.against(rival)) == 1:
        yield because(None, claim.Exposed(rival, f.against(rival)))
    if min(over, rival_over) > 1 and q.is_close:
        yield because(None, claim.NeitherWins(card, rival))
    if out > rival_out and f.trumps_against:
        yield because(Idea.COUNT_THE_CARDS, claim.SaferSuit(card.suit, out, rival.suit, rival_out))
    if over < rival_over:
        yield because(None, claim.HarderToBeat(card, rival))
    if over > rival_over > 0:
        yield because(None, claim.NearerTheTop(rival, f.above(rival)))
