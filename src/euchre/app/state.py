"""Everything that is saved, as one value."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from euchre.app.playthrough import Kind, Playthrough
from euchre.app.preferences import Preferences
from euchre.app.statistics import Statistics, tallied
from euchre.game.rules import STANDARD, Rules, parse_rules
from euchre.game.seats import Score
from euchre.referee.game import Game

# More wait only when history cannot be written, and then the save must not grow without end.
MOST_UNFILED = 5


@dataclass(frozen=True, slots=True)
class State:
    main: Playthrough
    side: Playthrough | None = None
    """Practice, or a day's deal. The main game waits until it is left."""
    preferences: Preferences = field(default_factory=Preferences)
    next_rules: Rules = STANDARD
    statistics: Statistics = field(default_factory=Statistics)
    rev: int = 0
    """Goes up whenever the table changes."""
    daily: Playthrough | None = None
    """The latest first try at a day's deal. While it is on the table it is `side` too."""
    unfiled: tuple[str, ...] = ()
    """Finished games, written as history keeps them, until history holds them."""
    learning: str = ""
    """Progress in the course and the drills, as `learn.progress` writes it."""

    @property
    def playthrough(self) -> Playthrough:
        """The one on the table."""
        return self.side or self.main

    @property
    def opponents(self) -> str:
        """The level that plays against the player now."""
        return self.playthrough.opponents or self.preferences.opponents

    def playing(self, playthrough: Playthrough) -> "State":
        """With the playthrough on the table moved on, and counted and kept in the same step."""
        if playthrough.scored and not playthrough.kept:
            playthrough = playthrough.noted(playthrough.note._replace(opponents=self.opponents))
        statistics, playthrough = tallied(self.statistics, playthrough)
        state = replace(self, statistics=statistics)
        if playthrough.result and not playthrough.kept:
            from euchre.app.history.past import PastGame

            unfiled = (*self.unfiled, str(PastGame.of(playthrough)))[-MOST_UNFILED:]
            state, playthrough = replace(state, unfiled=unfiled), replace(playthrough, kept=True)
        return state.beside(playthrough) if self.side else replace(state, main=playthrough)

    def beside(self, side: Playthrough) -> "State":
        """With this on the table while the main game waits."""
        return replace(self, side=side, daily=side if side.kind is Kind.DAILY else self.daily)

    def starting(self, main: Playthrough) -> "State":
        """With a new main game on the table. One left in its deciding trick still counts."""
        state = replace(self, side=None)
        if self.main.decided:
            state = state.playing(self.main.finished())
        return replace(state, main=main)

    def afresh(self) -> "State":
        """Without statistics or finished games. Whatever is in play stays."""
        daily = self.daily if self.daily and not self.daily.result else None
        side = daily if self.side and self.side.kind is Kind.DAILY else self.side
        return replace(self, statistics=Statistics(), unfiled=(), daily=daily, side=side)

    def compared(self, game: Game, walters: Score) -> "State":
        """With Walter's points noted beside a finished game, if it is still at hand."""

        def noted(each: Playthrough) -> Playthrough:
            return replace(each, walters=walters) if each.game == game else each

        side, daily = (each and noted(each) for each in (self.side, self.daily))
        return replace(self, main=noted(self.main), side=side, daily=daily)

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
