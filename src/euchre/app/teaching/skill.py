"""How good the player is, on a scale whose marks are the three computer players."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from math import ceil, floor, hypot, log, sqrt
from pathlib import Path
from typing import NamedTuple

from euchre.bots.levels import Level

YARDSTICK_FILE = Path(__file__).with_name("yardstick.json")
RATINGS = {Level.EASY: 40, Level.NORMAL: 70, Level.EXPERT: 100}
GAMES_TO_RATE = 10
"""With fewer, a rating's range covers more than one level."""
# Student's t for nine degrees of freedom: the range holds the truth 19 times in 20.
_STANDARD_ERRORS = 2.26
_ROUNDED_TO = 5
# A trend compares two runs of games, and a shorter run says nothing.
_SHORTEST_RUN = GAMES_TO_RATE


class Yardstick(NamedTuple):
    """What `python -m euchre.lab.skill` measures."""

    costs: Mapping[str, float]
    """Thousandths of a point that each level gives up per decision."""
    shares: Mapping[str, float]
    """How slips made at random fall among the topics of habits."""

    def rating(self, cost: float) -> int:
        """Beyond Normal it goes by ratios, since a higher cost also scatters more."""
        easy, normal = self.costs[Level.EASY], self.costs[Level.NORMAL]
        low, middle, top = RATINGS.values()
        if cost <= normal:
            return min(round(top - (top - middle) * cost / normal), top)
        if cost <= easy:
            return round(middle - (middle - low) * log(cost / normal, easy / normal))
        return ceil(low * easy / cost)

    def range_of(self, costs: Sequence[int]) -> tuple[int, int] | None:
        """Where the rating lies, from each game's cost per decision. None with too few games."""
        if len(costs) < GAMES_TO_RATE:
            return None
        doubt = _STANDARD_ERRORS * _error(costs)
        low, high = (self.rating(mean(costs) + each) / _ROUNDED_TO for each in (doubt, -doubt))
        return min(floor(low), ceil(high) - 1) * _ROUNDED_TO, ceil(high) * _ROUNDED_TO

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
    earlier, lately = costs[-2 * half : -half], costs[-half:]
    error = hypot(_error(earlier), _error(lately))
    return Trend(half, mean(earlier), mean(lately), abs(mean(lately) - mean(earlier)) > 2 * error)


def _error(costs: Sequence[int]) -> float:
    """The standard error of their mean."""
    middle = mean(costs)
    return sqrt(sum((cost - middle) ** 2 for cost in costs) / (len(costs) - 1) / len(costs))
