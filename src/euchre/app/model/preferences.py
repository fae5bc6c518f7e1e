"""How the player likes the table. Unlike a rule, a preference applies at once."""

from dataclasses import dataclass, replace
from typing import Any

from euchre.bots.levels import Level
from euchre.game.errors import MalformedError, quoted


@dataclass(frozen=True, slots=True)
class Preferences:
    opponents: Level = Level.NORMAL
    speed: str = "normal"
    felt: str = "green"
    text_size: str = "normal"
    sound: bool = True
    talk: bool = True
    read_aloud: bool = False
    four_colour: bool = False
    tap_to_lift: bool = False
    letter_keys: bool = True
    auto_finish: str = "never"
    play_ahead: bool = False
    elbow_coach: bool = False

    def having(self, key: str, value: object) -> "Preferences":
        if key not in self.__dataclass_fields__:
            raise MalformedError(f"there is no setting called {quoted(key)}")
        if key in CHOICES and value not in CHOICES[key]:
            raise MalformedError(f"{key} must be {' or '.join(CHOICES[key])}, not {quoted(value)}")
        if key not in CHOICES and not isinstance(value, bool):
            raise MalformedError(f"{key} must be true or false, not {quoted(value)}")
        change: dict[str, Any] = {key: Level(str(value)) if key == "opponents" else value}
        return replace(self, **change)


CHOICES: dict[str, tuple[str, ...]] = {
    "opponents": tuple(Level),
    "speed": ("slow", "normal", "fast"),
    "felt": ("green", "blue", "red", "slate", "plum"),
    "text_size": ("normal", "large", "largest"),
    "auto_finish": ("never", "sure", "forced"),
}
"""The values of each preference that is not a switch."""
