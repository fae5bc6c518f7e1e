"""Everything that is saved, as one value."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from euchre.app.playthrough import Playthrough
from euchre.app.preferences import Preferences
from euchre.app.statistics import Statistics, tallied
from euchre.game.rules import STANDARD, Rules, parse_rules


@dataclass(frozen=True, slots=True)
class State:
    main: Playthrough
    side: Playthrough | None = None
    """A replayed deal or the guided hand. The main game waits until it is left."""
    preferences: Preferences = field(default_factory=Preferences)
    next_rules: Rules = STANDARD
    statistics: Statistics = field(default_factory=Statistics)
    rev: int = 0
    """Goes up whenever the table changes."""

    @property
    def playthrough(self) -> Playthrough:
        """The one on the table."""
        return self.side or self.main

    def playing(self, playthrough: Playthrough) -> "State":
        """With the playthrough on the table moved on, and counted in the same step."""
        if self.side:
            return replace(self, side=playthrough)
        statistics, playthrough = tallied(self.statistics, playthrough)
        return replace(self, main=playthrough, statistics=statistics)

    def welcomed(self) -> "State":
        """Without the line for newcomers."""
        return replace(self, preferences=replace(self.preferences, welcome=False))

    def under(self, changes: Mapping[str, object]) -> "State":
        """New rules wait for the next game, unless this one has yet to get going."""
        main, rules = self.main, parse_rules({**self.rules_to_set.to_json(), **changes})
        if self.rules_apply_now and rules != main.game.rules:
            main = Playthrough(
                main.kind, main.game.restarted(rules), hands_counted=main.hands_counted
            )
        next_rules = parse_rules({**self.next_rules.to_json(), **changes})
        return replace(self, main=main, next_rules=next_rules)

    @property
    def rules_to_set(self) -> Rules:
        """Those that Settings shows. A shared game's may differ from the player's own."""
        return self.main.game.rules if self.rules_apply_now else self.next_rules

    @property
    def rules_apply_now(self) -> bool:
        """Whether the game can start again with nothing lost: no move of ours, and no point."""
        return not (self.main.begun or self.main.result_counted or any(self.main.game.score))
