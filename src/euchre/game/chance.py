"""A seeded random stream that is the same under every version of Python."""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

Item = TypeVar("Item")

_BLOCK_BITS = 256
# With this much to spare, a draw is almost never thrown back.
_SPARE_BITS = 32


class Chance:
    """SHA-256 of the seed and a counter, spent on exactly uniform draws."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._blocks = 0
        # Always uniform over range(self._span).
        self._pool = 0
        self._span = 1

    def below(self, bound: int) -> int:
        """A whole number from 0 to bound - 1, each as likely as the next."""
        while True:
            while self._span >> _SPARE_BITS < bound:
                self._refill()
            self._pool, draw = divmod(self._pool, bound)
            self._span //= bound
            if self._pool < self._span:
                return draw
            self._pool, self._span = 0, 1

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        """A Fisher-Yates shuffle."""
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            pick = self.below(last + 1)
            result[last], result[pick] = result[pick], result[last]
        return result

    def _refill(self) -> None:
        block = sha256(f"{self._seed}/{self._blocks}".encode()).digest()
        self._blocks += 1
        self._pool = self._pool << _BLOCK_BITS | int.from_bytes(block, "big")
        self._span <<= _BLOCK_BITS
