"""How good the player is, and how much of the record is luck."""

from collections.abc import Sequence

from euchre.app.model.statistics import LEVELS, Record, Statistics
from euchre.app.teaching.skill import GAMES_TO_RATE, RATINGS, mean, trend_of, yardstick
from euchre.bots.levels import Level
from euchre.game.seats import Role
from euchre.ui.charts import Reading, line_chart
from euchre.ui.parts import (
    Fold,
    Parts,
    Point,
    Row,
    Scale,
    Span,
    Table,
    Text,
    Words,
)
from euchre.words import luck
from euchre.words.phrases import capitalised, counted

_MOST_READINGS = 10
_SHORTEST_READING = 5
_METHOD = (
    "Each choice is set beside the Expert’s, so the luck of the cards does not come into it. "
    "Choices made after a hint or a take-back do not count."
)
_STANDINGS = {
    Level.EASY: "You know the game, and have plenty still to gain.",
    Level.NORMAL: "You play a sound game.",
    Level.EXPERT: "You play a strong game.",
}
_BEGINNING = "You are finding your feet, and every game helps."


def standing(costs: Sequence[int]) -> Parts:
    """From the cost per decision of each recent game."""
    scale = yardstick()
    if (within := scale.range_of(costs)) is None:
        more = counted(GAMES_TO_RATE - len(costs), "more game" if costs else "game")
        wait = f"A few games prove little. Finish {more}, mostly without hints, for a fair rating."
        return [Text("It is too soon to say.", "lead"), Text(wait)]
    low, high = within
    opinion = _STANDINGS[scale.level(mean(costs))] if high >= RATINGS[Level.EASY] else _BEGINNING
    figures = f"between {low} and {high}" if low else f"under {high}"
    said = f"Your last {len(costs)} games put you {figures}, where the Expert is 100."
    ticks = [Point(name.title(), _place(mark)) for name, mark in RATINGS.items()]
    pointer, band = Point("You", _place((low + high) // 2)), [_place(low), _place(high)]
    return [Text(opinion, "lead"), Text(said), Scale(said, ticks, pointer, band)]


def method_fold() -> Fold:
    marks = "Easy rates {}, Normal {} and the Expert {}.".format(*RATINGS.values())
    return Fold("How you are rated", [Text(f"{_METHOD} {marks}")])


def _place(rating: int) -> float:
    """Normal is in the middle, and the names have room on a phone with the largest text."""
    return max(
        0.5
        + 0.35 * (rating - RATINGS[Level.NORMAL]) / (RATINGS[Level.EXPERT] - RATINGS[Level.NORMAL]),
        0,
    )


def trend_fold(costs: Sequence[int]) -> Fold | None:
    trend, rating = trend_of(costs), yardstick().rating
    if trend is None:
        return None
    word = "Improving" if trend.lately < trend.earlier else "Slipping"
    said = (
        f"{word if trend.beyond_chance else 'Steady, as far as these games can show'}: "
        f"{rating(trend.lately)} in your last {trend.games} games, and {rating(trend.earlier)} "
        f"in the {trend.games} before."
    )
    run = max(len(costs) // _MOST_READINGS, _SHORTEST_READING)
    readings = []
    for ago in reversed(range(0, len(costs) - run + 1, run)):
        value = rating(mean(costs[len(costs) - ago - run : len(costs) - ago]))
        text = f"{ago + 1} to {ago + run} games ago: {value}"
        readings.append(Reading(f"{ago} ago" if ago else "Now", value, text))
    chart = line_chart(f"Your rating. {said}", readings, 100)
    return Fold("Am I improving?", [Text(said), *chart])


def luck_fold(statistics: Statistics, partner: str) -> Fold:
    title, own, walters = "Luck or skill?", statistics.own, statistics.walters
    if not statistics.compared:
        empty = (
            f"After each game {partner} plays the same cards from your seat. The totals go here."
        )
        return Fold(title, [Text(empty, "soft")])
    totals, verdict = luck.over_many(
        statistics.compared, own.lead, walters.lead, statistics.gap_squares, partner
    )
    rows = [
        Row([capitalised(role), _calls(own, place), _calls(walters, place)])
        for place, role in enumerate(Role)
    ]
    calls = Table("Calls with the same cards", ["Seat", "You", partner], rows)
    return Fold(title, [Text(totals), Text(verdict, "soft"), calls])


def _calls(record: Record, role: int) -> Words:
    return [
        f"{record.made[role]:,} made",
        Span(f"{record.euchred[role]:,} euchred", "small"),
        Span(f"{record.alone[role]:,} alone", "small"),
    ]


def levels_fold(statistics: Statistics) -> Fold | None:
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
    return Fold("Against each level", [table])
