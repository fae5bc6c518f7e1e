"""Scores, Stats, Settings and sharing."""

from collections.abc import Mapping
from dataclasses import replace

from euchre.app.links import write_link
from euchre.app.panels.scores import about_main_game, game_sheet
from euchre.app.panels.settings import rules_line, settings_json
from euchre.app.panels.stats import stats_json
from euchre.app.request import Request
from euchre.app.scene import events
from euchre.app.sitting import Answer, Command, Sitting
from euchre.app.statistics import Statistics
from euchre.game.rules import STANDARD
from euchre.referee.shuffle import write_number


def scores(sitting: Sitting, _: Request) -> Answer:
    return Answer(sitting, panel=game_sheet(sitting.state))


def stats(sitting: Sitting, _: Request) -> Answer:
    return Answer(sitting, panel=stats_json(sitting.state.statistics))


def reset_stats(sitting: Sitting, request: Request) -> Answer:
    return stats(sitting.at(replace(sitting.state, statistics=Statistics())), request)


def settings(sitting: Sitting, _: Request) -> Answer:
    return Answer(sitting, panel=settings_json(sitting.state))


def set_(sitting: Sitting, request: Request) -> Answer:
    state, key, value = sitting.state, request.text("key"), request.value("value")
    if key in STANDARD.to_json():
        return _under(sitting, {key: value})
    preferences = state.preferences.having(key, value)
    return settings(sitting.at(replace(state, preferences=preferences)), request)


def standard_rules(sitting: Sitting, _: Request) -> Answer:
    return _under(sitting, STANDARD.to_json())


def share(sitting: Sitting, _: Request) -> Answer:
    game = sitting.state.main.game
    text = (
        "This number settled the first dealer and every deal of this game before a card was "
        "played. The score and the play cannot change them. Anyone who opens the link gets the "
        f"same cards and rules, as practice. {rules_line(game.rules)}"
    )
    text = about_main_game(sitting.state, text)
    fragment = write_link(game.number, game.rules)
    panel = {"number": write_number(game.number), "fragment": fragment, "text": text}
    return Answer(sitting, panel=panel)


def _under(sitting: Sitting, changes: Mapping[str, object]) -> Answer:
    state = sitting.state.under(changes)
    restarted = state.match != sitting.state.match
    said = "The game starts again on the same cards, with the new rules."
    happened = (events.jumped(state.match, said),) if restarted else ()
    return Answer(sitting.at(state), happened, panel=settings_json(state))


COMMANDS: dict[str, Command] = {
    "scores": scores,
    "stats": stats,
    "reset_stats": reset_stats,
    "settings": settings,
    "set": set_,
    "standard_rules": standard_rules,
    "share": share,
}
