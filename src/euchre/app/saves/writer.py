"""Writing a save. It holds the record of play; the position is rebuilt by replaying that."""

import json
from dataclasses import asdict

from euchre.app.json_data import Json
from euchre.app.playthrough import Kind
from euchre.app.saves.games import game_data
from euchre.app.saves.upgrades import VERSION
from euchre.app.state import State


def write_save(state: State) -> str:
    return json.dumps(save_data(state), separators=(",", ":"))


def save_data(state: State) -> Json:
    statistics = state.statistics
    records = {"own": statistics.own._asdict(), "walters": statistics.walters._asdict()}
    return {
        "version": VERSION,
        "rev": state.rev,
        "statistics": asdict(statistics) | records,
        "preferences": asdict(state.preferences),
        "next_rules": state.next_rules.to_json(),
        "game": game_data(state.main),
        "practice": _practice_data(state),
        "daily": state.daily and game_data(state.daily),
        "unfiled": state.unfiled,
        "learning": state.learning,
    }


def _practice_data(state: State) -> Json | None:
    if state.side and state.side.kind is Kind.DAILY:
        return {"kind": Kind.DAILY}
    return game_data(state.side) if state.side else None
