"""From each format of the save to the next. Damage is left as it is, for the reader to report."""

from collections.abc import Callable

from euchre.app.json_data import Json
from euchre.app.preferences import CHOICES


def _to_version_2(data: Json) -> Json:
    """A hand now says from which move it was taken back, and names the figures of its marks."""
    preferences = data.get("preferences")
    level = preferences.get("opponents") if isinstance(preferences, dict) else None
    faced = {"opponents": level} if level in CHOICES["opponents"] else {}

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

    games = {key: data[key] for key in ("game", "practice") if isinstance(data.get(key), dict)}
    return data | {key: _each(game, "hands", upgraded_hand) for key, game in games.items()}


def _each(data: Json, key: str, upgrade: Callable[[object], object]) -> Json:
    return data | {key: list(map(upgrade, data[key]))} if isinstance(data.get(key), list) else data


UPGRADES: tuple[Callable[[Json], Json], ...] = (_to_version_2,)
VERSION = len(UPGRADES) + 1
