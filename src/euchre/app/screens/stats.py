"""Stats: the seven figures, and then what they leave unsaid."""

from collections.abc import Sequence

from euchre.app.history.habits import Survey
from euchre.app.screens.fair_deal import fair_deal_section
from euchre.app.screens.habits import habits_section
from euchre.app.screens.parts import (
    Button,
    Buttons,
    Figure,
    Figures,
    PickFile,
    Screen,
    Section,
    Text,
    send,
)
from euchre.app.screens.skill import levels_section, luck_section, skill_section
from euchre.app.statistics import Statistics
from euchre.words.phrases import counted

_BACKUP = (
    "A backup is one file with your game, past games, stats and settings. It opens in any browser."
)
_BACKUPS = (
    Text(_BACKUP, "soft"),
    Buttons([Button("Back up", send("back_up"), "save"), Button("Restore", PickFile(), "folder")]),
)
_WIPED = (
    "This clears every figure, and all your past games, starred hands and days played, for good. "
    "Your settings and the game in play stay."
)
_RESET = (
    Text(_WIPED, "soft"),
    Buttons(
        [
            Button(
                "Reset progress",
                send("reset_stats"),
                confirm="Tap again to reset progress",
            )
        ]
    ),
)


def backups_screen() -> Screen:
    return Screen("backups", "Back up or restore", _BACKUPS)


def stats_screen(statistics: Statistics, survey: Survey, past_costs: Sequence[int]) -> Screen:
    parts = [
        _figures(statistics),
        habits_section(survey),
        # History reaches further back, unless it began lately or has had to make room.
        skill_section(statistics.costs, max(statistics.costs, past_costs, key=len)),
        luck_section(statistics),
        levels_section(statistics),
        fair_deal_section(statistics),
        Section("Keep it safe", _BACKUPS),
        Section("Start afresh", _RESET),
    ]
    return Screen("stats", "Stats", parts, refresh=send("stats"))


def _figures(statistics: Statistics) -> Figures:
    played, won = statistics.played, statistics.won
    figures = (
        ("Games played", played, f"{statistics.drawn:,} drawn" if statistics.drawn else None),
        ("Games won", won, f"{won / played:.0%}" if played else None),
        ("Current streak", statistics.streak, None),
        ("Longest streak", statistics.longest_streak, None),
        ("Euchres made", statistics.euchres_made, None),
        ("Euchres suffered", statistics.euchres_suffered, None),
        ("Lone hands won", statistics.lone_hands_won, counted(statistics.lone_sweeps, "sweep")),
    )
    return Figures([Figure(label, f"{count:,}", note) for label, count, note in figures])
