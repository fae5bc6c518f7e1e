"""How good the player is, and how much of the record is luck."""

from collections.abc import Sequence

from euchre.app.model.statistics import LEVELS, RECENT_GAMES, Record, Statistics
from euchre.app.teaching.skill import RATINGS, mean, trend_of, yardstick
from euchre.bots.levels import Level
from euchre.game.seats import Role
from euchre.ui.charts import Reading, line_chart
from euchre.ui.parts import (
    Parts,
    Point,
    Row,
    Scale,
    Section,
    Span,
    Table,
    Text,
    Words,
)
from euchre.words import luck
from euchre.words.phrases import capitalised, counted

_MOST_READINGS = 10
_METHOD = (
    "Each choice is set beside the Expert’s, so the luck of the cards does not come into it. "
    "Choices made after a hint or a take-back do not count."
)


def skill_section(recent: Sequence[int], longer: Sequence[int]) -> Section:
    """From the cost per decision of the recent games, and of a longer run for the trend."""
    title = "How good am I?"
    if not recent:
        return Section(title, [Text(f"Finish a game to find out. {_METHOD}", "soft")])
    cost = mean(recent)
    rating, level = yardstick().rating(cost), yardstick().level(cost)
    side = "below" if rating < RATINGS[level] - 10 else "nearest to"
    standing = f"You rate {rating} out of 100, which is {side} the {level.title()} level."
    basis = f"That is from your last {counted(len(recent), 'game')}"
    if len(recent) < RECENT_GAMES:
        basis += f", and it takes {RECENT_GAMES} to settle"
    marks = "Easy rates {}, Normal {} and Expert {}".format(*RATINGS.values())
    ticks = [Point(name.title(), _place(mark)) for name, mark in RATINGS.items()]
    parts = [
        Text(standing, "lead"),
        Scale(standing, ticks, Point(f"You {rating}", _place(rating))),
        Text(f"{basis}. {marks}. {_METHOD}", "soft"),
        *_trend(longer),
    ]
    return Section(title, parts)


def _place(rating: int) -> float:
    """Normal is in the middle, and the names have room on a phone with the largest text."""
    return max(
        0.5
        + 0.35 * (rating - RATINGS[Level.NORMAL]) / (RATINGS[Level.EXPERT] - RATINGS[Level.NORMAL]),
        0,
    )


def _trend(costs: Sequence[int]) -> Parts:
    trend, rating = trend_of(costs), yardstick().rating
    if trend is None:
        return []
    word = "Improving" if trend.lately < trend.earlier else "Slipping"
    said = (
        f"{word if trend.beyond_chance else 'Steady, as far as these games can show'}: "
        f"{rating(trend.lately)} in your last {trend.games} games, and {rating(trend.earlier)} "
        f"in the {trend.games} before."
    )
    run = max(len(costs) // _MOST_READINGS, 2)
    readings = []
    for ago in reversed(range(0, len(costs) - run + 1, run)):
        value = rating(mean(costs[len(costs) - ago - run : len(costs) - ago]))
        text = f"{ago + 1} to {ago + run} games ago: {value}"
        readings.append(Reading(f"{ago} ago" if ago else "Now", value, text))
    return [Text(said), *line_chart(f"Your rating. {said}", readings, 100)]


def luck_section(statistics: Statistics) -> Section:
    title, own, walters = "Luck or skill?", statistics.own, statistics.walters
    if not statistics.compared:
        empty = "After each game Walter plays the same cards from your seat. The totals go here."
        return Section(title, [Text(empty, "soft")])
    totals, verdict = luck.over_many(
        statistics.compared, own.lead, walters.lead, statistics.gap_squares
    )
    rows = [
        Row([capitalised(role), _calls(own, place), _calls(walters, place)])
        for place, role in enumerate(Role)
    ]
    calls = Table("Calls with the same cards", ["Seat", "You", "Walter"], rows)
    return Section(title, [Text(totals), Text(verdict, "soft"), calls])


def _calls(record: Record, role: int) -> Words:
    return [
        f"{record.made[role]:,} made",
        Span(f"{record.euchred[role]:,} euchred", "small"),
        Span(f"{record.alone[role]:,} alone", "small"),
    ]


def levels_section(statistics: Statistics) -> Section | None:
    if not statistics.played:
        return None
    counts: list[tuple[str, int, int]] = [
        *zip(LEVELS, statistics.played_against, statistics.won_against, strict=True)
    ]
    if unknown := max(statistics.played - sum(statistics.played_against), 0):
        counts.append(
            ("not recorded", unknown, max(statistics.won - sum(statistics.won_against), 0))
        )
    rows = [
        Row([capitalised(level), f"{played:,}", f"{won:,} ({won / played:.0%})" if played else "0"])
        for level, played, won in counts
    ]
    table = Table("By the easiest level faced in each game", ["Level", "Played", "Won"], rows)
    return Section("Against each level", [table])
