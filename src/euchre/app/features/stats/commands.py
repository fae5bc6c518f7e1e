"""Stats: the seven figures, which judge nobody, and the way to those that do."""

from euchre.app.model.statistics import Statistics
from euchre.app.request import Request
from euchre.app.session import Answer, Session
from euchre.app.table import events
from euchre.game.errors import IllegalActionError
from euchre.ui.dialogs import Question
from euchre.ui.parts import (
    Button,
    Buttons,
    Figure,
    Figures,
    Parts,
    Screen,
    send,
)
from euchre.words.phrases import counted

_RESET = Question(
    "Reset your progress?",
    "This clears every figure, and all your past games, starred hands, challenges and days played, "
    "for good. Your settings, your lessons and the games in play stay.",
    "Clear it all",
    "Keep it",
)


def stats(session: Session, _: Request) -> Answer:
    return Answer(session, _screen(session))


def reset_stats(session: Session, request: Request) -> Answer:
    if not request.is_confirmed:
        return Answer(session, request.asking(_RESET))
    cleared = session.replaced(session.state.afresh(), {}, request)
    if cleared is None:
        raise IllegalActionError("nothing can be reset while the game is not being saved")
    screen = _screen(cleared)._replace(news="Your stats and past games are cleared.")
    has_moved = cleared.state.activity != session.state.activity
    return Answer(cleared, screen, (events.jumped(cleared.state),) * has_moved)


def _screen(session: Session) -> Screen:
    further = [
        Button("Past games", send("past_games"), "clock"),
        Button("How am I playing?", send("how_am_i_playing"), "cap"),
        Button("Reset progress", send("reset_stats"), "undo"),
    ]
    parts: Parts = [_figures(session.state.statistics), Buttons(further, "lines")]
    return Screen("stats", "Stats", parts, refresh=send("stats"))


def _figures(statistics: Statistics) -> Figures:
    played, won = statistics.played, statistics.won
    sweeps = counted(statistics.lone_sweeps, "sweep") if statistics.lone_hands_won else None
    figures = (
        ("Games played", played, f"{statistics.drawn:,} drawn" if statistics.drawn else None),
        ("Games won", won, f"{won / played:.0%}" if won else None),
        ("Current streak", statistics.streak, None),
        ("Longest streak", statistics.longest_streak, None),
        ("Euchres made", statistics.euchres_made, None),
        ("Euchres suffered", statistics.euchres_suffered, None),
        ("Lone hands won", statistics.lone_hands_won, sweeps),
    )
    return Figures([Figure(label, f"{count:,}", note) for label, count, note in figures])
