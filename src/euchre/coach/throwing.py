"""Why to part with one card and keep another: a discard, or a card that will not win."""

from collections.abc import Iterator

from euchre.coach.aim import needs_every_trick
from euchre.coach.claims import Reason, because
from euchre.coach.claims import cards as claim
from euchre.coach.facts import Facts
from euchre.coach.gains import when_it_gains
from euchre.coach.ideas import Idea
from euchre.coach.inquiry import Inquiry
from euchre.coach.likely import likely_in
from euchre.coach.stakes import Stakes
from euchre.game.cards import Card, Rank

_EVEN = 0.5


def discarding(q: Inquiry, f: Facts, card: Card, kept: Card) -> Iterator[Reason]:
    left = {f.suit(own) for own in f.side if own != card}
    is_alone = f.table.made.alone and f.making
    may_trump = f.has_trumps and bool(f.trumps) and not f.is_trump(card)
    is_weakest = all(len(f.above(own)) <= len(f.above(card)) for own in f.side)
    if not f.is_trump(card) and _trumps_win_the_game(f, card):
        yield because(Idea.PLAY_TO_THE_SCORE, claim.TrumpsWinTheGame())
    if is_alone and f.table.rules.partners_best and not f.table.partner_gave and is_weakest:
        yield because(None, claim.DiscardsAgain())
    if may_trump and f.is_trump(kept) and len(left) < 2:
        yield because(None, claim.LeavesTwoSuits(*left) if left else claim.LeavesOnlyTrumps())
    if may_trump and len(f.mine(card)) == 1 and not f.is_trump(kept):
        voids = claim.Voids(f.trumps[-1], card.suit)
        idea = Idea.LONERS_DISCARD if is_alone else Idea.SHORT_SUITS
        if len(f.mine(kept)) > 1:
            shape = claim.LeavesTwoSuits(*left) if len(left) == 1 else voids
            yield because(idea, shape, _long_card(f, kept) if is_alone else None)
        else:
            for which in _by_prospects(q, f, card, kept):
                yield (
                    which
                    if is_alone or which.having(claim.BetterVoid)
                    else because(idea, voids, *which.claims)
                )
    lone_aces = [own for own in f.side if own.rank is Rank.ACE and f.mine(own) == (own,)]
    if may_trump and lone_aces and (kept in lone_aces or f.suit(kept) is f.suit(card)):
        yield because(
            Idea.KEEP_WINNERS, claim.AceOverVoid(kept if kept in lone_aces else lone_aces[0])
        )
    yield from throwing(q, f, card, kept)


def _trumps_win_the_game(f: Facts, card: Card) -> bool:
    stakes = Stakes(f.view)
    least = stakes.net(f.sure_tricks(card)[0])
    return f.making and least > 0 and stakes.wins(least)


def throwing(q: Inquiry, f: Facts, card: Card, kept: Card) -> Iterator[Reason]:
    if guards := guard(f, kept, card):
        yield because(Idea.KEEP_A_GUARD if f.has_trumps else Idea.STOPPERS, guards)
    if f.suit(card) is f.suit(kept):
        if f.height(card) < f.height(kept):
            yield from _low_card(f, card, kept)
    elif f.is_trump(kept):
        best = f.trumps[0]
        keeps = claim.Saves(best) if f.is_top(best) else claim.KeepsTrumps(len(f.trumps))
        yield because(Idea.KEEP_WINNERS, keeps)
    elif _is_stranded(q, f, card, kept):
        yield from when_it_gains(q, card, kept)
    elif not f.is_trump(card):
        if _is_stranded(q, f, card, card):
            yield because(Idea.COUNT_THE_CARDS, claim.LeaderLacks(f.best.seat, card.suit))
        yield from _by_what_they_hold(f, card, kept)
        yield from _by_shape(f, card, kept)
        yield from when_it_gains(q, card, kept) if f.is_late else ()
        yield from _by_prospects(q, f, card, kept)


def _is_stranded(q: Inquiry, f: Facts, played: Card, own: Card) -> bool:
    """Whether the opponent who will probably lead to the last trick has none of its suit."""
    if len(f.held) != 2 or not f.table.trick or f.is_ours(f.best.seat):
        return False
    if needs_every_trick(q):  # Only a last trick that partner leads is of any use.
        return False
    leader, suit = f.best.seat, f.suit(own)
    if any(f.may_hold(leader, other) for other in f.out(suit)):
        return False
    return likely_in(f.view).this_trick(played, lambda trick: trick.seat == leader) > _EVEN


def guard(f: Facts, kept: Card, spent: Card) -> claim.Guards | None:
    """Whether `kept` is one of two cards that make a trick together, and `spent` is neither."""
    pair = f.mine(kept)
    if len(pair) != 2 or spent in pair or len(f.above(pair[0])) != 1 or not f.against(pair[0]):
        return None
    # Of two equals, either is left high. A side suit is seldom led twice, unless there is time.
    will_be_equals = f.above(pair[0]) == f.above(pair[1])
    if will_be_equals or (not f.is_trump(kept) and len(f.held) < 3 + f.has_trumps):
        return None
    return claim.Guards(pair[0], pair[1], f.above(pair[0])[0])


def led_up_to(f: Facts, spent: Card) -> claim.LedUpTo | None:
    """Whether the top trump is kept with one that only a card or two between them can beat."""
    top, second, *_ = (*f.trumps, None, None)
    if top and second and spent not in (top, second) and f.is_top(top):
        return claim.LedUpTo(second, top) if 0 < len(f.against(second)) <= 2 else None
    return None


def void(f: Facts, card: Card, kept: Card) -> claim.Voids | None:
    """Whether the card leaves a suit for a small trump to take, as `kept` would not."""
    small = [trump for trump in f.trumps if not f.is_top(trump)]
    may_be_led = any(f.may_hold(s, other) for s in f.opponents for other in f.out(card.suit))
    rivals = (
        [own for own in f.side if own != card and not f.is_top(own)] if f.is_trump(kept) else [kept]
    )
    is_only_void = f.mine(card) == (card,) and all(len(f.mine(own)) > 1 for own in rivals)
    if f.has_trumps and small and may_be_led and is_only_void and len(f.side) > 1:
        return claim.Voids(small[-1], card.suit)
    return None


def _low_card(f: Facts, card: Card, kept: Card) -> Iterator[Reason]:
    best = (f.mine(own)[0] for own in f.side)
    hopes = tuple(own for own in dict.fromkeys(best) if own != card and len(f.above(own)) < 2)
    if f.suit(card) is not f.table.led and (
        len(hopes) > 1 or (hopes and hopes[0].suit is not card.suit)
    ):
        yield because(None, claim.KeepsHopes(hopes))
    if not f.table.trick and len(f.above(kept)) == 1 < len(f.above(card)):
        yield because(None, claim.NearerTheTop(kept, f.above(kept)))
    if len(f.held) > 2 or likely_in(f.view).wins_later(kept, card):
        yield because(Idea.KEEP_WINNERS if f.is_top(kept) else None, claim.Saves(kept))


def _long_card(f: Facts, kept: Card) -> claim.LongCard | None:
    top = f.mine(kept)[0]
    return claim.LongCard(kept, top) if top != kept and f.is_top(top) else None


def _by_what_they_hold(f: Facts, card: Card, kept: Card) -> Iterator[Reason]:
    def may_lead(own: Card) -> bool:
        return any(f.may_hold(seat, other) for seat in f.opponents for other in f.out(own.suit))

    idea = Idea.WHICH_TO_KEEP if f.against_a_loner else Idea.COUNT_THE_CARDS
    if not may_lead(card) and may_lead(kept) and f.below(kept) and not f.trumps:
        yield because(idea, claim.NobodyHolds(card.suit))
    if not (f.against_a_loner and f.below(kept) and may_lead(kept)):
        return
    for trick in (*f.table.tricks, f.table.trick):
        for place, (seat, played) in enumerate(trick):
            is_high = f.suit(played) is kept.suit and played.rank in (Rank.ACE, Rank.KING)
            if is_high and seat == f.maker and place == 0:
                yield because(idea, claim.MakerLed(kept, played))
            if is_high and seat == f.partner and f.suit(trick[0].card) is not kept.suit:
                yield because(idea, claim.PartnerThrew(kept, played))


def _by_shape(f: Facts, card: Card, kept: Card) -> Iterator[Reason]:
    ours, others = f.mine(card), f.mine(kept)
    if f.is_top(kept) and not f.is_top(card):
        yield because(Idea.KEEP_WINNERS, claim.KeepsTop(kept))
    if voids := void(f, card, kept):
        yield because(Idea.MAKE_A_VOID, voids)
    if (
        len(ours) > 1 == len(others)
        and len(f.above(card)) <= len(f.above(kept)) + 1
        and f.below(kept)
    ):
        yield because(None, claim.KeepsBothSuits(kept, card.suit))
    if card != ours[0] and f.is_top(ours[0]):
        yield because(Idea.KEEP_WINNERS, claim.Covered(ours[0]))
    if (long := _long_card(f, kept)) and not f.is_top(ours[0]):
        yield because(None if f.has_trumps else Idea.LONG_SUIT, long)


def _by_prospects(q: Inquiry, f: Facts, card: Card, kept: Card) -> Iterator[Reason]:
    over, over_kept = len(f.above(card)), len(f.above(kept))
    under, under_kept = len(f.below(card)), len(f.below(kept))
    if not over_kept and over:
        yield because(Idea.KEEP_WINNERS, claim.KeepsTop(kept))
    if over_kept == 1 < over:
        yield because(None, claim.NearerTheTop(kept, f.above(kept)))
    if min(over, over_kept) > 1 and q.is_close:
        yield because(None, claim.NeitherWins(card, kept))
    are_single = f.has_trumps and f.trumps and len(f.mine(card)) == len(f.mine(kept)) == 1
    out, fewer = len(f.out(card.suit)), len(f.out(kept.suit))
    if are_single and out > fewer and (over_kept or not over):
        yield because(Idea.MAKE_A_VOID, claim.BetterVoid(card.suit, out, kept.suit, fewer))
    if under_kept > under and not q.is_close:
        idea = Idea.WHICH_TO_KEEP if f.against_a_loner else Idea.COUNT_THE_CARDS
        yield because(idea, claim.BeatsMore(kept, under_kept, under))
    if 0 < over_kept < over:
        yield because(None, claim.NearerTheTop(kept, f.above(kept)))
    if over and not under:
        yield because(Idea.COUNT_THE_CARDS, claim.BeatsNothing(card))
