"""The Stats dialog."""

from math import ceil, floor, sqrt
from typing import NamedTuple

from euchre.app.json_data import Json, grid
from euchre.app.statistics import Statistics
from euchre.game.seats import NAMES, SEATS
from euchre.words.phrases import counted


class Odds(NamedTuple):
    """How many cards of a kind one seat is dealt in one hand."""

    mean: float
    variance: float

    def usual(self, hands: int) -> str:
        """Two standard deviations each way: where about 19 counts in 20 fall."""
        middle, spread = self.mean * hands, 2 * sqrt(self.variance * hands)
        return f"{max(ceil(middle - spread), 0):,} to {floor(middle + spread):,}"


# Five cards of 24, of which four are aces.
ACES = Odds(5 / 6, 5 * (1 / 6) * (5 / 6) * (19 / 23))
# Five cards of the 23 not turned up. Both bowers are among them, unless a jack is up: 1 time in 6.
_BOWERS_A_HAND = (2 - 1 / 6) * 5 / 23
_BOTH_BOWERS = (5 / 6) * (5 / 23) * (4 / 22)
BOWERS = Odds(_BOWERS_A_HAND, _BOWERS_A_HAND + 2 * _BOTH_BOWERS - _BOWERS_A_HAND**2)

_DEALS_NOTE = (
    "The bowers counted are those of the turned-up suit, so no bid can sway the count. By the "
    "exact odds each player is dealt 55 bowers in 138 hands, and 5 aces in 6. Fair dealing lands "
    "in the usual range about 19 times in 20."
)
_TREND_GAMES = 4
# Thousandths of a point: a smaller change from game to game is only the luck of the cards.
_STEADY = 5


def stats_json(statistics: Statistics) -> Json:
    played, won = statistics.played, statistics.won
    figures = (
        ("Games played", played, None),
        ("Games won", won, f"{round(100 * won / played)}%" if played else None),
        ("Current streak", statistics.streak, None),
        ("Longest streak", statistics.longest_streak, None),
        ("Euchres made", statistics.euchres_made, None),
        ("Euchres suffered", statistics.euchres_suffered, None),
        ("Lone hands won", statistics.lone_hands_won, counted(statistics.lone_sweeps, "sweep")),
    )
    return {
        "figures": [
            {"label": label, "value": f"{n:,}", "note": note} for label, n, note in figures
        ],
        "cost": _cost(statistics),
        "deals": _deals(statistics),
        "dealsNote": _DEALS_NOTE,
    }


def _deals(statistics: Statistics) -> Json:
    hands = statistics.hands
    rows = [[NAMES[s], f"{statistics.bowers[s]:,}", f"{statistics.aces[s]:,}"] for s in SEATS]
    rows.append(["By the odds", f"{BOWERS.mean * hands:,.1f}", f"{ACES.mean * hands:,.1f}"])
    rows.append(["Usual range", BOWERS.usual(hands), ACES.usual(hands)])
    return grid(f"Dealt in {counted(hands, 'hand')}", ["Player", "Bowers", "Aces"], rows)


def _cost(statistics: Statistics) -> Json:
    costs = statistics.costs
    points = [
        {"label": str(game), "value": cost / 1000, "text": f"Game {game}: {cost / 1000:.3f} points"}
        for game, cost in enumerate(costs, start=statistics.played - len(costs) + 1)
    ]
    top = max(ceil(max(costs, default=0) / 100), 1) / 10
    return {"title": "Cost per decision", "text": _trend(costs), "max": top, "points": points}


def _trend(costs: tuple[int, ...]) -> str:
    if not costs:
        return "Finish a game to see how many points your choices give away. Lower is better."
    if len(costs) < _TREND_GAMES:
        return f"In your last game you gave away {_rate(costs[-1])}. Lower is better."
    half = len(costs) // 2
    earlier, lately = sum(costs[-2 * half : -half]) / half, sum(costs[-half:]) / half
    word = "Better lately" if lately < earlier else "Costlier lately"
    return (
        f"{'Steady' if abs(lately - earlier) < _STEADY else word}. Your last {half} games gave "
        f"away {_rate(lately)}, and the {half} before gave away {_rate(earlier)}."
    )


def _rate(cost: float) -> str:
    """Easier to picture than thousandths of a point."""
    if cost < 1:
        return "nothing"
    return f"1 point in {counted(max(round(1000 / cost), 1), 'decision')}"
