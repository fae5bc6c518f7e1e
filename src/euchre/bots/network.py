"""The learned weights, and their forward pass in whole numbers, the same under every Python.

Each row of weights is packed into one big integer, 32 bits to a unit, so that a single addition
or multiplication works on the whole row.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

WEIGHTS_FILE = Path(__file__).with_name("weights.bin")
"""A line of JSON, then each layer's low bytes and high bytes. A layer's last row is its bias."""
FRACTION_BITS = 9
ONE = 1 << FRACTION_BITS
STORED_ZERO = 0x8080
"""Added to each stored weight. Most then share one high byte, which compresses well."""
SURE = 1 << 16
"""A chance of one."""

_UNIT_BYTES = 4


class Layer:
    """A matrix of weights, with a row for each input."""

    def __init__(self, low: bytes, high: bytes, units: int) -> None:
        self._size = units * _UNIT_BYTES
        spread = bytearray(len(low) * _UNIT_BYTES)
        spread[0::_UNIT_BYTES], spread[1::_UNIT_BYTES] = low, high
        ones = int.from_bytes((1).to_bytes(_UNIT_BYTES, "little") * units, "little")
        zero = STORED_ZERO * ones
        *self._rows, self._bias = (
            int.from_bytes(spread[start : start + self._size], "little") - zero
            for start in range(0, len(spread), self._size)
        )
        self._signs = ones << (8 * _UNIT_BYTES - 1)

    def of_switches(self, active: Iterable[int]) -> list[int]:
        """The units, when the inputs listed are one and the rest are zero."""
        return self._unpack(sum(map(self._rows.__getitem__, active), self._bias))

    def of_units(self, levels: list[int]) -> list[int]:
        """The units, given those of the layer before, which are rectified on the way in."""
        products = [level * row for level, row in zip(levels, self._rows, strict=True) if level > 0]
        return [unit >> FRACTION_BITS for unit in self._unpack(sum(products, ONE * self._bias))]

    def _unpack(self, packed: int) -> list[int]:
        # Lifting every unit above zero undoes the borrows between them; the XOR lowers it again.
        signed = (packed + self._signs) ^ self._signs
        return memoryview(signed.to_bytes(self._size, "little")).cast("i").tolist()


Network = tuple[Layer, ...]


@dataclass(frozen=True, slots=True)
class Learned:
    """All that training produced."""

    bidding: Network
    play: Network
    wins: list[list[int]]
    """A stakes.WinTable."""


def read_header(data: bytes) -> tuple[Any, bytes]:
    """The line of JSON, and the bytes after it."""
    line, _, planes = data.partition(b"\n")
    return json.loads(line), planes


@cache
def learned() -> Learned:
    header, planes = read_header(WEIGHTS_FILE.read_bytes())
    networks: dict[str, list[Layer]] = {"bidding": [], "play": []}
    start = 0
    for name, layers in networks.items():
        for rows, units in header[name]:
            middle, end = start + rows * units, start + 2 * rows * units
            layers.append(Layer(planes[start:middle], planes[middle:end], units))
            start = end
    return Learned(tuple(networks["bidding"]), tuple(networks["play"]), header["wins"])


def logits(network: Network, active: Iterable[int]) -> list[int]:
    units = network[0].of_switches(active)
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
