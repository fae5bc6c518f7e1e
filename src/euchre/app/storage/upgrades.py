"""From each format of the save to the next. Damage is left as it is, for the reader to report."""

from collections.abc import Callable
from contextlib import suppress

from euchre.bots.levels import Level
from euchre.formats.json_files import read_json
from euchre.game.errors import MalformedError

Json = dict[str, object]

OWN_GAME = "counted"
"""The kind of the save's `game`."""


def _to_version_2(data: Json, _: int) -> Json:
    """A hand now says from which move it was taken back, and names the figures of its marks."""
    preferences = data.get("preferences")
    level = preferences.get("opponents") if isinstance(preferences, dict) else None
    faced = {"opponents": level} if level in list(Level) else {}

    def upgraded_mark(mark: object) -> object:
        if not isinstance(mark, list):
            return mark
        named = dict(zip(("move", "cost", "lost", "kept"), mark, strict=False))
        return named | {"costly": bool(named.get("lost"))}

    def upgraded_hand(hand: object) -> object:
        if not isinstance(hand, dict):
            return hand
        taken_back = {"taken_back_to": 0} if hand.get("taken_back") else {}
        return _each(hand, "marks", upgraded_mark) | taken_back | faced

    games = {key: it for key in ("game", "practice") if isinstance(it := data.get(key), dict)}
    return data | {key: _each(game, "hands", upgraded_hand) for key, game in games.items()}


def _to_version_3(data: Json, spare_number: int) -> Json:
    """Several games can wait, Learn's progress is no longer text, and a switch is a choice."""
    preferences = data.get("preferences")
    if isinstance(preferences, dict) and isinstance(was := preferences.get("auto_finish"), bool):
        data = data | {"preferences": preferences | {"auto_finish": "sure" if was else "never"}}
    game, practice, daily, learning = map(data.get, ("game", "practice", "daily", "learning"))
    if isinstance(learning, str):
        with suppress(MalformedError):
            learning = read_json(learning or "{}")
    side = []
    if _kind(game) == "numbered":
        # A game opened by its number used to take the place of the player's own.
        side.append(game)
        game = {"number": spare_number, "rules": data.get("next_rules"), "hands": [{}]}
    if isinstance(daily, dict):
        daily = daily | {"kind": "daily"}
    if _kind(practice) == "daily" and daily:
        practice, daily = daily, None
    if isinstance(practice, dict) and isinstance(learning, dict):
        practice = practice | {"round": learning.get("round")}
    return data | {
        "game": game,
        "side": side if practice is None else [*side, practice],
        "left": [] if daily is None else [daily],
        "learning": learning,
    }


def _kind(game: object) -> object:
    return game.get("kind") if isinstance(game, dict) else None


def _each(data: Json, key: str, upgrade: Callable[[object], object]) -> Json:
    return data | {key: list(map(upgrade, it))} if isinstance(it := data.get(key), list) else data


UPGRADES: tuple[Callable[[Json, int], Json], ...] = (_to_version_2, _to_version_3)
"""Each is given a number for a new game, should it need one."""
VERSION = len(UPGRADES) + 1
