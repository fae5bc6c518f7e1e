"""The Stats dialog."""

from math import ceil, floor, sqrt
from typing import NamedTuple

from euchre.app.screens.charts import Reading, line_chart
from euchre.app.screens.parts import (
    Button,
    Buttons,
    Figure,
    Figures,
    Parts,
    PickFile,
    Row,
    Screen,
    Section,
    Table,
    Text,
    send,
)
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
_BACKUPS = (
    Text(
        "A backup is one file with your game, stats and settings. It opens in any browser.", "soft"
    ),
    Buttons([Button("Back up", send("back_up"), "save"), Button("Restore", PickFile(), "folder")]),
)
_RESET = (
    Text("This clears every figure for good. Your settings and the game in play stay.", "soft"),
    Buttons([Button("Reset progress", send("reset_stats"), confirm="Tap again to reset progress")]),
)


def backups_screen() -> Screen:
    return Screen("backups", "Back up or restore", _BACKUPS)


def stats_screen(statistics: Statistics) -> Screen:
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
    parts: Parts = [
        Figures([Figure(label, f"{count:,}", note) for label, count, note in figures]),
        _cost(statistics),
        Section("Is the deal fair?", [_deals(statistics), Text(_DEALS_NOTE, "soft")]),
        Section("Keep it safe", _BACKUPS),
        Section("Start afresh", _RESET),
    ]
    return Screen("stats", "Stats", parts, refresh=send("stats"))


def _deals(statistics: Statistics) -> Table:
    hands = statistics.hands
    rows = [[NAMES[s], f"{statistics.bowers[s]:,}", f"{statistics.aces[s]:,}"] for s in SEATS]
    rows.append(["By the odds", f"{BOWERS.mean * hands:,.1f}", f"{ACES.mean * hands:,.1f}"])
    rows.append(["Usual range", BOWERS.usual(hands), ACES.usual(hands)])
    columns = ["Player", "Bowers", "Aces"]
    return Table(f"Dealt in {counted(hands, 'hand')}", columns, [Row(row) for row in rows])


def _cost(statistics: Statistics) -> Section:
    costs, title = statistics.costs, "Cost per decision"
    readings = [
        Reading(str(game), cost / 1000, f"Game {game}: {cost / 1000:.3f} points")
        for game, cost in enumerate(costs, start=statistics.played - len(costs) + 1)
    ]
    top = max(ceil(max(costs, default=0) / 100), 1) / 10
    chart = line_chart(f"{title}. {_trend(costs)}", readings, top) if costs else []
    return Section(title, [Text(_trend(costs), "soft"), *chart])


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
