"""How good the player is, on a scale whose marks are the three computer players."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from euchre.bots.levels import Level

YARDSTICK_FILE = Path(__file__).with_name("yardstick.json")
RATINGS = {Level.EASY: 40, Level.NORMAL: 70, Level.EXPERT: 100}
# A trend compares two runs of games, and a shorter run says nothing.
_SHORTEST_RUN = 5


class Yardstick(NamedTuple):
    """What `python -m euchre.lab.skill` measures."""

    costs: Mapping[str, float]
    """Thousandths of a point that each level gives up per decision."""
    shares: Mapping[str, float]
    """How slips made at random fall among the topics of habits."""

    def rating(self, cost: float) -> int:
        """Straight lines between the levels, and on down to 0 at twice Easy's cost."""
        marks = [(self.costs[level], RATINGS[level]) for level in reversed(RATINGS)]
        for (low, top), (high, bottom) in pairwise([*marks, (2 * self.costs[Level.EASY], 0)]):
            if cost <= high:
                return min(round(top + (bottom - top) * (cost - low) / (high - low)), top)
        return 0

    def level(self, cost: float) -> Level:
        """The nearest."""
        rating = self.rating(cost)
        return min(RATINGS, key=lambda level: abs(RATINGS[level] - rating))


@cache
def yardstick() -> Yardstick:
    data = json.loads(YARDSTICK_FILE.read_bytes())
    return Yardstick(data["costs"], data["shares"])


class Trend(NamedTuple):
    """The later half of some games beside the earlier half."""

    games: int
    """In each half."""
    earlier: float
    lately: float
    beyond_chance: bool


def mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def trend_of(costs: Sequence[int]) -> Trend | None:
    """From each game's cost per decision, oldest first."""
    half = len(costs) // 2
    if half < _SHORTEST_RUN:
        return None
    earlier, lately = runs = costs[-2 * half : -half], costs[-half:]
    squares = sum(sum(cost**2 for cost in run) - half * mean(run) ** 2 for run in runs)
    error = sqrt(max(squares, 0) / (half - 1) / half)
    return Trend(half, mean(earlier), mean(lately), abs(mean(lately) - mean(earlier)) > 2 * error)
