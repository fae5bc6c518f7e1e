"""A network's forward pass in whole numbers, the same under every Python.

Each row of weights is packed into one big integer, 32 bits to a unit, so that a single addition
or multiplication works on the whole row.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import compress, count
from math import prod
from operator import mul
from struct import pack

FRACTION_BITS = 10
ONE = 1 << FRACTION_BITS
STORED_ZERO = 128
SURE = 1 << 16
"""A chance of one."""

_UNIT_BYTES = 4
_SIGN = 8 * _UNIT_BYTES - 1


class Layer:
    """A matrix of weights, with a row for each input. No layer has a bias.

    A row is packed each time that it is used, since packed rows take four times the memory.
    """

    def __init__(self, stored: bytes | memoryview, units: int, divisor: int) -> None:
        self.stored = stored
        """A byte for each weight, which is (byte - STORED_ZERO) / divisor."""
        self.units = units
        self.divisor = divisor
        self._ones = packed([1] * units)

    def of_inputs(self, inputs: Iterable[int]) -> list[int]:
        """The units when the inputs at these places are on."""
        return [ONE * unit // self.divisor for unit in self.sums(inputs)]

    def sums(self, inputs: Iterable[int]) -> Sequence[int]:
        """The same, as sums of stored weights."""
        return self._weighted([(place, 1) for place in inputs])

    def of_units(self, levels: list[int]) -> list[int]:
        """The units, given those of the layer before, which are rectified on the way in."""
        sums = self._weighted([pair for pair in enumerate(levels) if pair[1] > 0])
        return [unit // self.divisor for unit in sums]

    @cached_property
    def columns(self) -> list[list[int]]:
        """Each unit's stored weights."""
        columns = (self.stored[unit :: self.units] for unit in range(self.units))
        return [[weight - STORED_ZERO for weight in column] for column in columns]

    def _weighted(self, levels: list[tuple[int, int]]) -> Sequence[int]:
        """The sum of the rows at these places, each times its level."""
        stored, units = self.stored, self.units
        spread = bytearray(units * _UNIT_BYTES)
        total = -STORED_ZERO * sum(level for _, level in levels) * self._ones
        for place, level in levels:
            spread[::_UNIT_BYTES] = stored[place * units : (place + 1) * units]
            total += level * int.from_bytes(spread, "little")
        return _unpacked(total, self._ones, units)


Network = Sequence[Layer]


def packed(numbers: Sequence[int]) -> int:
    return int.from_bytes(pack(f"<{len(numbers)}I", *numbers), "little")


def _unpacked(numbers: int, ones: int, count: int) -> Sequence[int]:
    # Lifting every number above zero undoes the borrows between them; the XOR lowers it again.
    signs = ones << _SIGN
    signed = ((numbers + signs) ^ signs).to_bytes(count * _UNIT_BYTES, "little")
    return memoryview(signed).cast("i")


def logits(network: Network, inputs: bytearray) -> list[int]:
    units = network[0].of_inputs(compress(count(), inputs))
    for layer in network[1:]:
        units = layer.of_units(units)
    return units


def logits_of_cases(
    network: Network,
    always: Iterable[int],
    sometimes: Sequence[tuple[int, Iterable[int]]],
    cases: int,
    outputs: Iterable[int],
    step: int,
) -> list[list[int]]:
    """Some of a small network's outputs, in steps of so much, and in many cases at once.

    Here it is the cases that are packed. The inputs `always` are on in them all. Each of
    `sometimes` is a 1 or a 0 for each case, and the further inputs that are on where it is 1.
    """
    ones = packed([1] * cases)
    signs, levels = ones << _SIGN, [ones, *(where for where, _ in sometimes)]
    rows = map(network[0].sums, (always, *(inputs for _, inputs in sometimes)))
    columns: Sequence[Sequence[int]] = list(zip(*rows, strict=True))
    for layer in network[1:]:
        lit = list(filter(None, levels))
        lifted = [sum(map(mul, compress(column, levels), lit), signs) for column in columns]
        levels = [unit & (unit & signs) - ((unit & signs) >> _SIGN) for unit in lifted]
        columns = layer.columns
    divisor = prod(layer.divisor for layer in network) * step
    sums = (sum(map(mul, columns[output], levels)) for output in outputs)
    return [[ONE * logit // divisor for logit in _unpacked(each, ones, cases)] for each in sums]


def chance_of(logit: int) -> int:
    """The logistic function, out of SURE. `math.exp` may differ in its last bit by platform."""
    bits, halvings = 40, 14
    # exp(-x) is (1 - x / 2**halvings) squared that many times, to well within one part in SURE.
    power = max((1 << bits) - (abs(logit) << (bits - FRACTION_BITS - halvings)), 0)
    for _ in range(halvings):
        power = power * power >> bits
    lesser = SURE * power // ((1 << bits) + power)
    return SURE - lesser if logit > 0 else lesser
