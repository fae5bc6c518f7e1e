"""What is the player's own, whatever is being played."""

from dataclasses import dataclass, field
from typing import TypeVar

from euchre.app.model.learning import Learning
from euchre.app.model.playthrough import Playthrough
from euchre.app.model.preferences import Preferences
from euchre.app.model.seating import Seating
from euchre.app.model.statistics import Statistics
from euchre.game.rules import STANDARD, Rules
from euchre.game.seats import NAMES
from euchre.words.talk.memory import Memory


@dataclass(frozen=True, kw_only=True)
class Profile:
    preferences: Preferences = field(default_factory=Preferences)
    names: tuple[str, ...] = NAMES
    talk: Memory = field(default_factory=Memory)
    next_rules: Rules = STANDARD
    statistics: Statistics = field(default_factory=Statistics)
    learning: Learning = field(default_factory=Learning)
    asking: str = ""
    """The link of the hand last told to Ask."""
    guests: tuple[str | None, ...] = ()
    """The people who last shared the device, by seat, with None for the computer."""

    def seating_at(self, playthrough: Playthrough) -> Seating:
        opponents = playthrough.opponents or self.preferences.opponents
        names = playthrough.names or self.names
        return Seating(
            names, playthrough.people, playthrough.eyes, opponents, playthrough.is_covered
        )


AnyProfile = TypeVar("AnyProfile", bound=Profile)
