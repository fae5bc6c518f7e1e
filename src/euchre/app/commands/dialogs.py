"""Scores, Stats, Settings and sharing."""

from collections.abc import Mapping
from dataclasses import replace

from euchre.app.panels.scores import about_main_game, game_sheet
from euchre.app.panels.settings import rules_line, settings_json
from euchre.app.panels.stats import stats_json
from euchre.app.request import Request
from euchre.app.scene import events
from euchre.app.session import Answer, Command, Session
from euchre.app.statistics import Statistics
from euchre.formats.links import write_link
from euchre.game.rules import STANDARD
from euchre.referee.shuffle import write_number


def scores(session: Session, _: Request) -> Answer:
    return Answer(session, panel=game_sheet(session.state))


def stats(session: Session, _: Request) -> Answer:
    return Answer(session, panel=stats_json(session.state.statistics))


def reset_stats(session: Session, request: Request) -> Answer:
    return stats(session.at(replace(session.state, statistics=Statistics())), request)


def settings(session: Session, _: Request) -> Answer:
    return Answer(session, panel=settings_json(session.state))


def set_(session: Session, request: Request) -> Answer:
    state, key, value = session.state, request.text("key"), request.value("value")
    if key in STANDARD.to_json():
        return _under(session, {key: value})
    preferences = state.preferences.having(key, value)
    return settings(session.at(replace(state, preferences=preferences)), request)


def standard_rules(session: Session, _: Request) -> Answer:
    return _under(session, STANDARD.to_json())


def share(session: Session, _: Request) -> Answer:
    game = session.state.main.game
    text = (
        "This number settled the first dealer and every deal of this game before a card was "
        "played. The score and the play cannot change them. Anyone who opens the link gets the "
        f"same cards and rules, as practice. {rules_line(game.rules)}"
    )
    text = about_main_game(session.state, text)
    fragment = write_link(game.number, game.rules)
    panel = {"number": write_number(game.number), "fragment": fragment, "text": text}
    return Answer(session, panel=panel)


def _under(session: Session, changes: Mapping[str, object]) -> Answer:
    state = session.state.under(changes)
    restarted = state.playthrough != session.state.playthrough
    said = "The game starts again on the same cards, with the new rules."
    happened = (events.jumped(state.playthrough, said),) if restarted else ()
    return Answer(session.at(state), happened, panel=settings_json(state))


COMMANDS: dict[str, Command] = {
    "scores": scores,
    "stats": stats,
    "reset_stats": reset_stats,
    "settings": settings,
    "set": set_,
    "standard_rules": standard_rules,
    "share": share,
}
