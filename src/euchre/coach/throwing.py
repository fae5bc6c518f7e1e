"""Why to part with one card and keep another: a discard, or a card that will not win."""

from collections.abc import Iterator

from euchre.coach.claims import Reason, because
from euchre.coach.claims import cards as claim
from euchre.coach.facts import Facts
from euchre.coach.ideas import Idea
from euchre.coach.inquiry import Inquiry
from euchre.game.cards import Card, Rank


def discarding(q: Inquiry, f: Facts, card: Card, kept: Card) -> Iterator[Reason]:
    left = {f.suit(own) for own in f.side if own != card}
    is_alone = f.table.made.alone and f.making
    if f.is_trump(kept) and not f.is_trump(card) and len(left) < 2:
        yield because(None, claim.LeavesTwoSuits(*left) if left else claim.LeavesOnlyTrumps())
    if f.trumps and not f.is_trump(card) and len(f.mine(card)) == 1:
        shape = claim.LeavesTwoSuits(*left) if len(left) == 1 else claim.Voids(card.suit)
        idea = Idea.LONERS_DISCARD if is_alone else Idea.SHORT_SUITS
        if len(f.mine(kept)) > 1 and not f.is_trump(kept):
            yield because(idea, shape, _long_card(f, kept) if is_alone else None)
        elif not f.is_trump(kept):
            others = _by_prospects(q, f, card, kept)
            yield because(idea, claim.Voids(card.suit), *next(others, because(None)).claims)
    if f.trumps and kept.rank is Rank.ACE and f.mine(kept) == (kept,) and kept in f.side:
        yield because(Idea.KEEP_WINNERS, claim.AceOverVoid(kept))
    yield from throwing(q, f, card, kept)


def throwing(q: Inquiry, f: Facts, card: Card, kept: Card) -> Iterator[Reason]:
    if guards := guard(f, kept, card):
        yield because(Idea.KEEP_A_GUARD, guards)
    if f.suit(card) is f.suit(kept):
        if f.height(card) < f.height(kept):
            if f.is_top(kept):
                yield because(Idea.KEEP_WINNERS, claim.KeepsTop(kept))
            yield because(None, claim.Saves(kept))
    elif f.is_trump(kept):
        yield because(Idea.KEEP_WINNERS, claim.KeepsTrumps(len(f.trumps)))
    elif not f.is_trump(card):
        yield from _by_what_the_loner_holds(f, card, kept)
        yield from _by_shape(f, card, kept)
        yield from _by_prospects(q, f, card, kept)


def guard(f: Facts, kept: Card, spent: Card) -> claim.Guards | None:
    """Whether `kept` is one of two cards that make a trick together, and `spent` is neither."""
    pair = f.mine(kept)
    if len(pair) != 2 or spent in pair or len(f.above(pair[0])) != 1 or not f.against(pair[0]):
        return None
    # A side suit is seldom led twice, so its guard counts only while there is time.
    if not f.is_trump(kept) and len(f.held) < 4:
        return None
    return claim.Guards(pair[1], pair[0], f.above(pair[0])[0])


def _long_card(f: Facts, kept: Card) -> claim.LongCard | None:
    top = f.mine(kept)[0]
    return claim.LongCard(kept, top) if top != kept and f.is_top(top) else None


def _by_what_the_loner_holds(f: Facts, card: Card, kept: Card) -> Iterator[Reason]:
    if not f.against_a_loner:
        return
    idea = Idea.WHICH_TO_KEEP
    if f.has_shown_out(f.maker, card.suit) and not f.has_shown_out(f.maker, kept.suit):
        yield because(idea, claim.ShownOut(card.suit))
    if not f.below(kept) or f.has_shown_out(f.maker, kept.suit):
        return
    for trick in (*f.table.tricks, f.table.trick):
        for place, (seat, played) in enumerate(trick):
            is_high = f.suit(played) is kept.suit and played.rank in (Rank.ACE, Rank.KING)
            if is_high and seat == f.maker and place == 0:
                yield because(idea, claim.MakerLed(played))
            if is_high and seat == f.partner and f.suit(trick[0].card) is not kept.suit:
                yield because(idea, claim.PartnerThrew(played))


def _by_shape(f: Facts, card: Card, kept: Card) -> Iterator[Reason]:
    ours, others = f.mine(card), f.mine(kept)
    if f.is_top(kept) and not f.is_top(card):
        yield because(Idea.KEEP_WINNERS, claim.KeepsTop(kept))
    if f.trumps and len(ours) == 1 < len(others) and f.out(card.suit):
        yield because(Idea.MAKE_A_VOID, claim.Voids(card.suit))
    if card != ours[0] and f.is_top(ours[0]):
        yield because(Idea.KEEP_WINNERS, claim.Covered(ours[0]))
    if len(ours) > 1 == len(others) and len(f.above(card)) <= len(f.above(kept)) and not f.making:
        yield because(Idea.KEEP_WINNERS, claim.KeepsBothSuits(card.suit, kept.suit))
    if (long := _long_card(f, kept)) and not f.is_top(ours[0]):
        yield because(Idea.KEEP_WINNERS, long)


def _by_prospects(q: Inquiry, f: Facts, card: Card, kept: Card) -> Iterator[Reason]:
    over, over_kept = len(f.above(card)), len(f.above(kept))
    under, under_kept = len(f.below(card)), len(f.below(kept))
    if not over_kept and over:
        yield because(Idea.KEEP_WINNERS, claim.KeepsTop(kept))
    if over_kept == 1 < over:
        yield because(Idea.KEEP_WINNERS, claim.NearerTheTop(kept, f.above(kept)))
    if min(over, over_kept) > 1 and q.is_close:
        yield because(None, claim.NeitherWins(card, kept))
    if under_kept > under:
        idea = Idea.WHICH_TO_KEEP if f.against_a_loner else Idea.COUNT_THE_CARDS
        yield because(None if q.is_close else idea, claim.BeatsMore(kept, under_kept, card, under))
    if over_kept < over:
        yield because(None, claim.NearerTheTop(kept, f.above(kept)))
    if f.trumps and len(f.mine(card)) == 1 and len(f.out(card.suit)) > len(f.out(kept.suit)):
        yield because(Idea.MAKE_A_VOID, claim.Voids(card.suit))
