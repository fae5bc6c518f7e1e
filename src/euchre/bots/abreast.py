"""Hundreds of deals side by side in one big integer, so that one operation works on them all.

Each deal has a field of bits, laid out as in `bits`. A set of cards is such an integer. So is a
condition: its field is full for the deals in which it holds, and empty for the rest.
"""

from collections.abc import Iterable

from euchre.bots.bits import CARD_BITS, LANE, LANE_BITS, LANES, TRUMPS

Spread = int

# The spare byte catches a carry out of the cards.
_FIELD_BYTES = LANES + 1
_NINES = sum(1 << lane * LANE for lane in range(LANES))


def spread(masks: Iterable[int]) -> Spread:
    """One mask for each deal."""
    fields = b"".join([mask.to_bytes(_FIELD_BYTES, "little") for mask in masks])
    return int.from_bytes(fields, "little")


class Abreast:
    """The operations on so many deals. They avoid `~`, which is slow on big integers."""

    def __init__(self, deals: int) -> None:
        self._bytes = deals * _FIELD_BYTES
        self.ones = spread([1] * deals)
        """Times a mask, it is that mask in every deal."""
        self._carry = self.ones << CARD_BITS
        self.all = self._carry - self.ones
        self.trumps = self.ones * TRUMPS
        self.plain = self.all ^ self.trumps
        self._nines = self.ones * _NINES
        self._keeps = [(shift, self._nines * (LANE_BITS >> shift)) for shift in (1, 2, 4)]

    def masks(self, cards: Spread) -> list[int]:
        """One for each deal."""
        fields = cards.to_bytes(self._bytes, "little")
        starts = range(0, self._bytes, _FIELD_BYTES)
        return [int.from_bytes(fields[at : at + _FIELD_BYTES], "little") for at in starts]

    def count(self, condition: Spread) -> int:
        return (condition & self.ones).bit_count()

    def some(self, cards: Spread) -> Spread:
        """The condition that there is a card."""
        return self._where_carried(cards + self.all)

    def none(self, cards: Spread) -> Spread:
        return self.some(cards) ^ self.all

    def either(self, cards: Spread, otherwise: Spread) -> Spread:
        return cards | otherwise & self.none(cards)

    def without_lowest(self, cards: Spread) -> Spread:
        return cards & (cards | self._carry) - self.ones

    def lowest(self, cards: Spread) -> Spread:
        return cards ^ self.without_lowest(cards)

    def at_least(self, cards: Spread, count: int) -> Spread:
        for _ in range(count - 1):
            cards = self.without_lowest(cards)
        return self.some(cards)

    def up_to(self, cards: Spread) -> Spread:
        """In each lane, the highest of these cards and all below it."""
        for shift, keep in self._keeps:
            cards |= cards >> shift & keep
        return cards

    def highest(self, cards: Spread) -> Spread:
        """In each lane."""
        reach = self.up_to(cards)
        return reach ^ (reach >> 1 & self._keeps[0][1])

    def lane(self, cards: Spread, lane: int) -> Spread:
        """The ranks held in one lane."""
        return cards >> lane * LANE & self.trumps

    def lanes(self, cards: Spread) -> Spread:
        """The whole of each lane that has a card."""
        return (self.up_to(cards) & self._nines) * LANE_BITS

    def lowest_rank(self, cards: Spread) -> Spread:
        """One card of the lowest rank, whatever its lane."""
        ranks = 0
        for lane in range(LANES):
            ranks |= self.lane(cards, lane)
        return self.lowest(cards & self.lowest(ranks) * _NINES)

    def lengths(self, cards: Spread) -> Spread:
        """How many cards each lane has, as a number in that lane."""
        return sum(cards >> rank & self._nines for rank in range(LANE))

    def exceeds(self, number: Spread, other: Spread) -> Spread:
        """The condition that a number is greater than another."""
        return self._where_carried(number + (self.all ^ other))

    def _where_carried(self, sums: Spread) -> Spread:
        carried = sums & self._carry
        return carried - (carried >> CARD_BITS)
