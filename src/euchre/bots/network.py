"""A network's forward pass in whole numbers, the same under every Python.

Each row of weights is packed into one big integer, 32 bits to a unit, so that a single addition
or multiplication works on the whole row.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import compress, count

FRACTION_BITS = 10
ONE = 1 << FRACTION_BITS
STORED_ZERO = 128
SURE = 1 << 16
"""A chance of one."""

_UNIT_BYTES = 4


class Layer:
    """A matrix of weights, with a row for each input. No layer has a bias.

    A row is packed each time that it is used, since packed rows take four times the memory.
    """

    def __init__(self, stored: bytes | memoryview, units: int, divisor: int) -> None:
        self.stored = stored
        """A byte for each weight, which is (byte - STORED_ZERO) / divisor."""
        self.units = units
        self.divisor = divisor
        self._size = units * _UNIT_BYTES
        self._ones = int.from_bytes((1).to_bytes(_UNIT_BYTES, "little") * units, "little")

    def packed(self, inputs: Iterable[int]) -> int:
        """The units when the inputs at these places are on, as one integer. Such integers add."""
        return ONE * self._weighted([(place, 1) for place in inputs])

    def of_units(self, levels: list[int]) -> list[int]:
        """The units, given those of the layer before, which are rectified on the way in."""
        return self.unpack(self._weighted([pair for pair in enumerate(levels) if pair[1] > 0]))

    def _weighted(self, levels: list[tuple[int, int]]) -> int:
        """The sum of the rows at these places, each times its level."""
        stored, units, spread = self.stored, self.units, bytearray(self._size)
        total = -STORED_ZERO * sum(level for _, level in levels) * self._ones
        for place, level in levels:
            spread[::_UNIT_BYTES] = stored[place * units : (place + 1) * units]
            total += level * int.from_bytes(spread, "little")
        return total

    def unpack(self, packed: int) -> list[int]:
        # Lifting every unit above zero undoes the borrows between them; the XOR lowers it again.
        signs, divisor = self._ones << (8 * _UNIT_BYTES - 1), self.divisor
        signed = ((packed + signs) ^ signs).to_bytes(self._size, "little")
        return [unit // divisor for unit in memoryview(signed).cast("i")]


class BusyLayer(Layer):
    """One that is small and asked thousands of times a move, so it keeps its rows packed."""

    @cached_property
    def _rows(self) -> list[int]:
        return [self._weighted([(place, 1)]) for place in range(len(self.stored) // self.units)]

    def packed(self, inputs: Iterable[int]) -> int:
        return ONE * sum(map(self._rows.__getitem__, inputs))

    def of_units(self, levels: list[int]) -> list[int]:
        pairs = zip(levels, self._rows, strict=True)
        return self.unpack(sum([level * row for level, row in pairs if level > 0]))


Network = Sequence[Layer]


def logits(network: Network, inputs: bytearray) -> list[int]:
    return from_first_layer(network, network[0].packed(compress(count(), inputs)))


def from_first_layer(network: Network, packed: int) -> list[int]:
    units = network[0].unpack(packed)
    for layer in network[1:]:
        units = layer.of_units(units)
    return units


def chance_of(logit: int) -> int:
    """The logistic function, out of SURE. `math.exp` may differ in its last bit by platform."""
    bits, halvings = 40, 14
    # exp(-x) is (1 - x / 2**halvings) squared that many times, to well within one part in SURE.
    power = max((1 << bits) - (abs(logit) << (bits - FRACTION_BITS - halvings)), 0)
    for _ in range(halvings):
        power = power * power >> bits
    lesser = SURE * power // ((1 << bits) + power)
    return SURE - lesser if logit > 0 else lesser
