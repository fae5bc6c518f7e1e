"""Writing a save. It holds the record of play; the position is rebuilt by replaying that."""

import json
from collections.abc import Callable
from dataclasses import asdict

from euchre.app.playthrough import Notes, Playthrough
from euchre.app.state import State
from euchre.app.words import Json
from euchre.game.hand import Hand

UPGRADES: tuple[Callable[[Json], Json], ...] = ()
"""Any change to the format adds a function here. The first turns version 1 into version 2."""


def current_version() -> int:
    return len(UPGRADES) + 1


def write_save(state: State) -> str:
    return json.dumps(save_data(state), separators=(",", ":"))


def save_data(state: State) -> Json:
    # The most precious parts come first, as they are the last that a cut would reach.
    return {
        "version": current_version(),
        "rev": state.rev,
        "statistics": asdict(state.statistics),
        "preferences": asdict(state.preferences),
        "next_rules": state.next_rules.to_json(),
        "game": _playthrough(state.main),
        "practice": _playthrough(state.side) if state.side else None,
    }


def _playthrough(playthrough: Playthrough) -> Json:
    first = playthrough.game.hands[0]
    return {
        "kind": playthrough.kind,
        "number": playthrough.game.number,
        "rules": playthrough.game.rules.to_json(),
        "dealer": first.table.dealer,
        "score": first.score,
        "hands_counted": playthrough.hands_counted,
        "result_counted": playthrough.result_counted,
        "showing": playthrough.showing,
        "hands": list(map(_hand, playthrough.game.hands, playthrough.notes)),
    }


def _hand(hand: Hand, notes: Notes) -> Json:
    return {"deal": str(hand.deal), "actions": list(map(str, hand.actions)), **notes._asdict()}
