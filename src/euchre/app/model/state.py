"""Everything that is saved, as one value."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from euchre.app.model.activity import Activity
from euchre.app.model.past import PastGame
from euchre.app.model.playthrough import Playthrough
from euchre.app.model.profile import Profile
from euchre.app.model.seating import Seating
from euchre.app.model.statistics import Statistics
from euchre.game.rules import Rules, parse_rules
from euchre.words.voice import Voice

Kind = TypeVar("Kind", bound=Activity)


@dataclass(frozen=True)
class State(Profile):
    """It holds one activity of each kind at most, so a kind finds its own."""

    own: Activity
    """The player's own game."""
    side: tuple[Activity, ...] = ()
    """Those begun since it was on the table, in order. The last is on the table now."""
    left: tuple[Activity, ...] = ()
    """Those that were left unfinished, and wait to be asked for."""
    rev: int = 0
    """Goes up whenever the table changes."""
    unfiled: tuple[str, ...] = ()
    """Finished games, written as history keeps them, until history holds them."""
    unshelved: tuple[tuple[str, str], ...] = ()
    """Tries at challenges, each after its key, until history holds them."""
    edition: int | None = None
    """Which stored history is this save's, until any other has been cleared away."""

    @property
    def activities(self) -> tuple[Activity, ...]:
        return (*self.left, self.own, *self.side)

    @property
    def activity(self) -> Activity:
        """The one on the table."""
        return self.side[-1] if self.side else self.own

    @property
    def playthrough(self) -> Playthrough:
        return self.activity.playthrough

    @property
    def seating(self) -> Seating:
        return self.seating_at(self.playthrough)

    @property
    def voice(self) -> Voice:
        return self.seating.voice

    def find(self, kind: type[Kind]) -> Kind | None:
        return next((each for each in self.activities if isinstance(each, kind)), None)

    def playing(self, playthrough: Playthrough) -> "State":
        """With the game on the table moved on."""
        return self.having(self.activity.at(playthrough))

    def having(self, activity: Activity) -> "State":
        """With this in the place of its kind, and counted and kept in the same step."""
        playthrough, state = activity.playthrough, self
        if playthrough.scored and not playthrough.kept:
            opponents = self.seating_at(playthrough).opponents
            playthrough = playthrough.noted(playthrough.note._replace(opponents=opponents))
        if playthrough.result and not playthrough.kept:
            finished = str(PastGame.of(activity.key, playthrough))
            state = replace(self, unfiled=(*self.unfiled, finished))
            playthrough = replace(playthrough, kept=True)
        activity, state = activity.at(playthrough).counted(state)

        def swapped(each: Activity) -> Activity:
            return activity if each.key == activity.key else each

        side, left = tuple(map(swapped, self.side)), tuple(map(swapped, self.left))
        return replace(state, own=swapped(self.own), side=side, left=left)

    def starting(self, activity: Activity) -> "State":
        """With this on the table. Another of its kind goes, but still counts if it was decided."""
        state, old = self, self.find(type(activity))
        if old and old.playthrough.decided and not old.is_single:
            state = self.having(old.at(old.playthrough.finished()))
        return state.resuming(activity)

    def resuming(self, activity: Activity) -> "State":
        if activity.key == self.own.key:
            return replace(self.leaving(len(self.side)), own=activity)
        side = (*(_put_away(each) for each in self.side if each.key != activity.key), activity)
        left = tuple(each for each in self.left if each.key != activity.key)
        return replace(self, side=side, left=left)

    def leaving(self, steps: int = 1) -> "State":
        stays = len(self.side) - steps
        left = tuple(_put_away(it) for it in (*self.left, *self.side[stays:]) if it.is_under_way)
        return replace(self, side=self.side[:stays], left=left)

    def afresh(self) -> "State":
        """Without statistics, finished games or challenges. Whatever is in play stays."""
        side = tuple(each for each in self.side if not each.playthrough.result)
        return replace(
            self.leaving(0), side=side, statistics=Statistics(), unfiled=(), unshelved=()
        )

    @property
    def ruled(self) -> Activity:
        """The game that the rules in Settings are for."""
        return self.activity if self.activity.follows_settings else self.own

    @property
    def rules_to_set(self) -> Rules:
        """Those that Settings shows. A shared game's may differ from the player's own."""
        return self.ruled.playthrough.game.rules if self.ruled.can_restart else self.next_rules

    def under(self, changes: Mapping[str, object]) -> "State":
        """New rules wait for the next game, but for a game that has yet to get going."""
        state = replace(self, next_rules=parse_rules({**self.next_rules.to_json(), **changes}))
        for game in (self.own, self.ruled):
            before = game.playthrough.game.rules
            rules = parse_rules({**before.to_json(), **changes})
            if game.can_restart and rules != before:
                state = state.having(game.restarted(rules))
        return state


def _put_away(activity: Activity) -> Activity:
    return activity.at(activity.playthrough.covered())
