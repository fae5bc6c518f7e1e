"""Writing a save. It holds the record of play; the position is rebuilt by replaying that."""

import json
from dataclasses import asdict

from euchre.app.model.state import State
from euchre.app.storage.games import activity_data
from euchre.app.storage.upgrades import VERSION


def write_save(state: State) -> str:
    return json.dumps(save_data(state), separators=(",", ":"))


def save_data(state: State) -> dict[str, object]:
    statistics, (heard, last) = state.statistics, state.talk
    records = {"own": statistics.own._asdict(), "walters": statistics.walters._asdict()}
    return {
        "version": VERSION,
        "rev": state.rev,
        "statistics": asdict(statistics) | records,
        "preferences": asdict(state.preferences),
        "names": state.names,
        "talk": {"heard": " ".join(heard), "last": last and last._asdict()},
        "next_rules": state.next_rules.to_json(),
        "game": activity_data(state.own),
        "side": list(map(activity_data, state.side)),
        "left": list(map(activity_data, state.left)),
        "unfiled": state.unfiled,
        "unshelved": dict(state.unshelved),
        "edition": state.edition,
        "learning": state.learning._asdict(),
        "guests": state.guests,
        "asking": state.asking,
    }
