"""Deals of the unseen cards that fit all that a seat has seen."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import product
from math import factorial, prod

from euchre.game.cards import DECK, Card, Cards
from euchre.game.chance import Chance
from euchre.game.knowledge import Knowledge
from euchre.game.seats import SEATS
from euchre.game.view import View

Counts = tuple[int, ...]
"""A number of cards for each seat, and then for those buried."""

_BURIED = len(SEATS)


class Dealer:
    """Deals exactly uniformly, and never has to try again, however narrow the choice.

    Cards that can lie in the same places form a group. It counts the deals that follow from each
    way to share out a group, and draws a way in proportion.
    """

    def __init__(self, known: Knowledge) -> None:
        groups: dict[tuple[bool, ...], list[Card]] = {}
        for card in known.unseen:
            places = (*(card in cards for cards in known.possible), card not in known.kept)
            groups.setdefault(places, []).append(card)
        # The largest group goes last, where it just fills the room that is left.
        self._groups = sorted(groups.items(), key=lambda group: len(group[1]))
        self._room = (*known.counts, len(known.unseen) - sum(known.counts))
        self._ways = cache(self._list_ways)

    @property
    def deals(self) -> int:
        """How many different deals fit."""
        return self._count(0, self._room)

    def deal(self, chance: Chance) -> tuple[Cards, ...]:
        """Each seat's share of the unseen cards, and then those buried."""
        piles: list[Cards] = [() for _ in self._room]
        room = self._room
        for index, (_, group) in enumerate(self._groups):
            shares = self._draw(index, room, chance)
            cards = chance.shuffled(group)
            for place, share in enumerate(shares):
                piles[place] += tuple(cards.pop() for _ in range(share))
            room = _less(room, shares)
        return tuple(piles)

    def _draw(self, index: int, room: Counts, chance: Chance) -> Counts:
        ticket = chance.below(self._count(index, room))
        for shares, deals in self._ways(index, room):
            if (ticket := ticket - deals) < 0:
                return shares
        raise AssertionError("the ways add up to the count")

    def _count(self, index: int, room: Counts) -> int:
        if index == len(self._groups):
            return 1
        return sum(deals for _, deals in self._ways(index, room))

    def _list_ways(self, index: int, room: Counts) -> list[tuple[Counts, int]]:
        places, cards = self._groups[index]
        limits = tuple(free * allowed for free, allowed in zip(room, places, strict=True))
        orders = factorial(len(cards))
        return [
            (way, orders // prod(map(factorial, way)) * self._count(index + 1, _less(room, way)))
            for way in _splits(len(cards), limits)
        ]


def _less(room: Counts, shares: Counts) -> Counts:
    return tuple(free - share for free, share in zip(room, shares, strict=True))


def _splits(total: int, limits: Counts) -> Iterator[Counts]:
    spare = sum(limits) - total
    ranges = (range(max(limit - spare, 0), min(limit, total) + 1) for limit in limits[:_BURIED])
    for shares in product(*ranges):
        if 0 <= (buried := total - sum(shares)) <= limits[_BURIED]:
            yield (*shares, buried)


def can_be_dealt(view: View) -> bool:
    """Whether any deal could have led to this View."""
    table, known = view.table, Knowledge.of(view)
    is_bound = table.contract and table.must_hold_trump and table.made.has_trumps
    if not is_bound or table.made.maker == view.seat:
        return Dealer(known).deals > 0
    # The maker bid with a card printed in the suit: played since, still held, or discarded.
    maker = table.made.maker
    printed = [card for card in DECK if card.suit is table.made.trump and card != table.up]
    if any((maker, card) in table.played for card in printed):
        return Dealer(known).deals > 0
    ways = [_placed(known, card, maker) for card in printed if card in known.possible[maker]]
    if table.partner_gave or (table.picked_up and maker == table.dealer):
        # A dealer who discarded such a card kept the turned-up one, unless it discarded twice.
        kept = known if table.partner_gave else replace(known, kept=(table.up,))
        ways += [_placed(kept, card, _BURIED) for card in printed if card in known.unseen]
    return any(Dealer(way).deals for way in ways)


def _placed(known: Knowledge, card: Card, place: int) -> Knowledge:
    return replace(
        known,
        unseen=tuple(other for other in known.unseen if other != card),
        counts=tuple(count - (seat == place) for seat, count in enumerate(known.counts)),
    )
