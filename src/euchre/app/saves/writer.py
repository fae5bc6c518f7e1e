"""Writing a save. It holds the record of play; the position is rebuilt by replaying that."""

import json
from collections.abc import Callable
from dataclasses import asdict

from euchre.app.json_data import Json
from euchre.app.saves.games import game_data
from euchre.app.state import State

UPGRADES: tuple[Callable[[Json], Json], ...] = ()
"""Any change to the format adds a function here. The first turns version 1 into version 2."""


def current_version() -> int:
    return len(UPGRADES) + 1


def write_save(state: State) -> str:
    return json.dumps(save_data(state), separators=(",", ":"))


def save_data(state: State) -> Json:
    return {
        "version": current_version(),
        "rev": state.rev,
        "statistics": asdict(state.statistics),
        "preferences": asdict(state.preferences),
        "next_rules": state.next_rules.to_json(),
        "game": game_data(state.main),
        "practice": game_data(state.side) if state.side else None,
    }
