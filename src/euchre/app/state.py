"""Everything that is saved, as one value."""

from dataclasses import dataclass, field, replace

from euchre.app.match import Match
from euchre.app.preferences import Preferences
from euchre.app.statistics import Statistics, tallied
from euchre.game.rules import STANDARD, Rules


@dataclass(frozen=True, slots=True)
class State:
    main: Match
    side: Match | None = None
    """A replayed deal or the guided hand. The main game waits until it is left."""
    preferences: Preferences = field(default_factory=Preferences)
    next_rules: Rules = STANDARD
    statistics: Statistics = field(default_factory=Statistics)
    rev: int = 0
    """Goes up whenever the table changes."""

    @property
    def match(self) -> Match:
        """The one on the table."""
        return self.side or self.main

    def playing(self, match: Match) -> "State":
        """With the match on the table moved on, and counted in the same step."""
        if self.side:
            return replace(self, side=match)
        statistics, match = tallied(self.statistics, match)
        return replace(self, main=match, statistics=statistics)

    def welcomed(self) -> "State":
        """Without the line for newcomers."""
        return replace(self, preferences=replace(self.preferences, welcome=False))

    def under(self, rules: Rules) -> "State":
        """New rules wait for the next game, unless the player has yet to act in this one."""
        if rules == self.next_rules:
            return self
        main = self.main
        if self.rules_apply_now:
            game = main.game.restarted(rules)
            main = Match(main.kind, game, hands_counted=main.hands_counted)
        return replace(self, main=main, next_rules=rules)

    @property
    def rules_apply_now(self) -> bool:
        return not (self.main.begun or self.main.result_counted) and self.main.winner is None
