"""Where one card gains on another, and whose trick the gain is, by playing both on likely deals."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from operator import mul

from euchre.coach.claims import Earns, HelpsPartner, Reason, because
from euchre.coach.claims.gains import Fate, Gain, GainsIf, Layout, Lie
from euchre.coach.facts import facts_of
from euchre.coach.inquiry import Inquiry
from euchre.coach.likely import DEALS, Course, likely_in
from euchre.coach.stakes import Stakes
from euchre.game.cards import Card, Suit
from euchre.game.table import Phase
from euchre.game.view import View

Earner = Suit | None
"""The seat's own cards of a suit, or None for partner's hand."""

# A gain is clear on this many deals, if they outweigh those that lose by half as much again.
_FEWEST_DEALS = 6
_OUTWEIGHS = 1.5
# Of the deals that gain: the share in which a reason must be at work, and that is "most".
_AT_WORK, _MOST = 0.35, 0.6
# A layout must be so much commoner among the deals that gain than among all.
_COMMONER = 0.2
# A count of cards is harder to picture than the other layouts, so it must fit better.
_COUNTS, _HARDER = (Lie.HAS_ONE, Lie.HAS_SEVERAL), 0.05
# In tricks a deal: a smaller gain is no reason in a close call.
_SLIGHT = 0.03


class Contrast:
    def __init__(self, view: View, card: Card, rival: Card) -> None:
        self._view, self._card, self._rival = view, card, rival
        self._f = facts_of(view)

    @cached_property
    def _pairs(self) -> list[tuple[Course, Course]]:
        likely = likely_in(self._view)
        return list(zip(likely.courses(self._card), likely.courses(self._rival), strict=True))

    @cached_property
    def _gaining(self) -> list[int]:
        """The deals on which the card gains. There are none unless it clearly does on balance."""
        stakes, gains, losses = Stakes(self._view), list[int](), list[int]()
        for deal, (ours, theirs) in enumerate(self._pairs):
            if ours.net != theirs.net and stakes.tells_apart(ours.net, theirs.net):
                (gains if ours.net > theirs.net else losses).append(deal)
        is_clear = self._weight(gains) >= _OUTWEIGHS * self._weight(losses)
        # Where few deals are possible at all, each is drawn many times, and two are no accident.
        is_enough = len(gains) >= _FEWEST_DEALS or (gains[1:] and len(self._pairs) < DEALS // 4)
        return gains if is_clear and is_enough else []

    def bears_out(self, reason: Reason, *, beyond_doubt: bool) -> bool:
        """Whether a trick that the reason promises is the one that the card gains."""
        earners: list[Earner] = [
            self._f.suit(c.card) for c in reason.claims if isinstance(c, Earns)
        ]
        earners += [None] * bool(reason.having(HelpsPartner))
        return not earners or any(self._earns(each, _SLIGHT * beyond_doubt) for each in earners)

    def gains(self) -> Iterator[Reason]:
        if layout := self._layout():
            there = likely_in(self._view).where(layout)
            deals = [deal for deal in self._gaining if there[deal]]
            (gain, earner), fate = self._gain(deals), self._fate(deals, layout)
            gain = gain if self._explains(layout, gain, earner) else None
            if gain or fate:
                yield because(None, GainsIf(layout, gain, earner, self._rival, fate))

    def _explains(self, layout: Layout, gain: Gain | None, earner: Card | None) -> bool:
        """A layout may go with a gain and yet not say why, as when it is of another suit."""
        f = self._f
        if gain in (Gain.PARTNER_NOW, Gain.PARTNER_LATER) and layout.lie in _COUNTS:
            return False
        if gain is Gain.PARTNER_NOW and layout.lie is Lie.HAS and isinstance(layout.what, Card):
            return layout.seats == (f.partner,)
        if gain is Gain.PARTNER_LATER:
            return layout.seats == (f.partner,)
        own = f.suit(earner) if earner and gain is Gain.LATER else f.table.led or f.suit(self._card)
        return self._suit_of(layout) in (f.trump, own) or (gain is Gain.LATER and own is f.trump)

    def _suit_of(self, layout: Layout) -> Suit:
        return layout.what if isinstance(layout.what, Suit) else self._f.suit(layout.what)

    def _weight(self, deals: Iterable[int]) -> int:
        return sum(map(likely_in(self._view).shares.__getitem__, deals))

    def _share(self, deals: Sequence[int], is_so: Sequence[bool]) -> float:
        return self._weight(deal for deal in deals if is_so[deal]) / max(self._weight(deals), 1)

    def _extra(self, earner: Earner) -> list[int]:
        """On each deal, how many more tricks it takes after the card than after the rival."""
        f = self._f
        mine = [card for card in f.held if f.suit(card) is earner]

        def tricks(course: Course) -> int:
            return sum(t.card in mine if earner else t.seat == f.partner for t in course.tricks)

        return [tricks(ours) - tricks(theirs) for ours, theirs in self._pairs]

    def _earns(self, earner: Earner, least: float) -> bool:
        extra = self._extra(earner)
        if self._gaining:
            return self._share(self._gaining, [more > 0 for more in extra]) >= _AT_WORK
        shares = likely_in(self._view).shares
        return sum(map(mul, shares, extra)) >= least * sum(shares)

    def _layout(self) -> Layout | None:
        """Found on half of the deals, and said only if the other half agrees."""
        if not self._gaining:
            return None
        likely, count = likely_in(self._view), len(self._pairs)

        def fit(layout: Layout, half: int) -> float:
            there = likely.where(layout)
            covered = self._share(self._gaining[half::2], there)
            return covered - self._share(range(half, count, 2), there) if covered >= _MOST else 0

        best = max(
            self._layouts(), key=lambda layout: fit(layout, 0) - _HARDER * (layout.lie in _COUNTS)
        )
        return best if min(fit(best, 0), fit(best, 1)) >= _COMMONER else None

    def _layouts(self) -> Iterator[Layout]:
        """The plainest first. Only the suits and cards that bear on the seat's own."""
        f = self._f
        sides = dict.fromkeys(map(f.suit, (self._rival, self._card, *f.held)))
        if not f.wins(self._card) and not f.wins(self._rival):
            sides = dict.fromkeys(map(f.suit, (self._rival, *[self._card] * bool(f.trumps))))
        elif f.table.led:
            sides[f.table.led] = None
        sides.pop(f.trump, None)
        suits = [f.trump, *sides] if f.has_trumps else [*sides]
        # A lower card would only stand in for something else, such as a void.
        over = (
            card for own in f.held if f.suit(own) in (f.trump, *sides) for card in f.above(own)[:2]
        )
        high = [*dict.fromkeys((*over, *f.out(f.trump)[:2]))]
        others = [(seat,) for seat in f.table.playing if seat != f.view.seat]
        for seats in (*others, f.opponents):
            is_one, is_theirs = len(seats) == 1, not f.is_ours(seats[0])
            yield from (Layout(Lie.LACKS, seats, suit) for suit in suits)
            yield from (Layout(Lie.HAS, seats, suit) for suit in suits if is_one)
            yield from (Layout(Lie.HAS, seats, card) for card in high)
            yield from (Layout(Lie.LACKS, seats, card) for card in high if is_theirs)
            for suit in sides if f.has_trumps else ():
                yield Layout(Lie.CAN_TRUMP, seats, suit)
                yield from [Layout(Lie.CANNOT_TRUMP, seats, suit)] * is_theirs
            for suit in suits if is_one else ():
                yield from (Layout(lie, seats, suit) for lie in (Lie.HAS_ONE, Lie.HAS_SEVERAL))

    def _gain(self, deals: Sequence[int]) -> tuple[Gain | None, Card | None]:
        """The trick that is gained on most of these deals."""
        f, found = self._f, Counter[tuple[Gain | None, Card | None]]()
        earners: list[Earner] = [*dict.fromkeys(map(f.suit, f.held)), None]
        for earner in earners:
            extra = self._extra(earner)
            for deal in deals:
                if extra[deal] > 0:
                    found[self._extra_trick(earner, *self._pairs[deal])] += self._weight([deal])
        for trick, weight in found.most_common(1):
            if weight >= _MOST * self._weight(deals):
                return trick
        return None, None

    def _extra_trick(
        self, earner: Earner, ours: Course, theirs: Course
    ) -> tuple[Gain | None, Card | None]:
        f = self._f
        if earner is None:
            is_now = ours.tricks[0].seat == f.partner != theirs.tricks[0].seat
            return Gain.PARTNER_NOW if is_now else Gain.PARTNER_LATER, None
        anyway = [trick.card for trick in theirs.tricks]
        won = (trick.card for trick in ours.tricks if trick.card == trick.own)
        card = next(card for card in won if f.suit(card) is earner and card not in anyway)
        if card != self._card:
            return Gain.LATER, card
        # Taking a trick from partner gains none.
        return None if f.is_ours(theirs.tricks[0].seat) else Gain.NOW, card

    def _fate(self, deals: Sequence[int], layout: Layout) -> Fate | None:
        f, rival, likely = self._f, self._rival, likely_in(self._view)
        if not f.wins(rival) or not (f.table.trick or f.is_trump(rival) or len(f.above(rival)) < 2):
            return None
        bears = self._suit_of(layout) in (f.trump, f.table.led or f.suit(rival))
        if f.is_ours(layout.seats[0]) or not bears:
            return None  # The layout would not say why.
        if f.table.led is None and f.suit(self._card) is f.suit(rival) is not self._suit_of(layout):
            return None  # Either lead could be trumped.

        def share(fate: Fate, courses: Iterable[Course]) -> float:
            tricks, is_trumped = (course.tricks[0] for course in courses), fate is Fate.TRUMPED
            met = [not f.is_ours(t.seat) and likely.was_trumped(t) == is_trumped for t in tricks]
            return self._share(deals, met)

        for fate in Fate if f.has_trumps else [Fate.BEATEN]:
            ours, theirs = (share(fate, likely.courses(card)) for card in (self._card, rival))
            is_shared = f.wins(self._card) and f.suit(self._card) is f.suit(rival) and ours > _MOST
            if theirs > (1 + _MOST) / 2 and not is_shared:
                return fate
        return None


@lru_cache(maxsize=2)
def contrast(view: View, card: Card, rival: Card) -> Contrast:
    return Contrast(view, card, rival)


def when_it_gains(q: Inquiry, card: Card, rival: Card) -> Iterator[Reason]:
    """A close call has no gain worth the telling."""
    if q.view.table.phase is Phase.PLAY and not q.is_close:
        yield from contrast(q.view, card, rival).gains()
