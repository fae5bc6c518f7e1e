"""One move beside another, and asking the Expert again with one thing changed."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from euchre.bots.expert import Odds, Option, appraise, choose
from euchre.bots.levels import Level
from euchre.game.actions import Action
from euchre.game.table import Phase
from euchre.game.view import View

# A factor decides when changing it costs the advice this share of its lead. More is asked of the
# score, since the end of a game magnifies every gap without being the reason for any.
SHARE = 1 / 3
SHARE_FOR_SCORE = 2 / 3
# In thousandths of a point: the least loss that counts, and the least if it changes the advice.
MUCH = 100
SLIGHT = 30


@lru_cache(maxsize=32)
def appraised(view: View) -> tuple[Option, ...]:
    """A hint, its odds and each "Why not?" all ask about the same few positions."""
    return appraise(view)


@lru_cache(maxsize=8)
def advised(view: View) -> Action:
    legal = view.legal
    return choose(view, appraised(view)) if len(legal) > 1 else legal[0]


def worths(view: View) -> dict[Action, int]:
    return {option.action: option.worth for option in appraised(view)}


def closeness(view: View) -> int:
    """In thousandths of a point: a smaller gap is not worth a player's thought."""
    return 30 if view.table.phase in (Phase.PLAY, Phase.DISCARD, Phase.GIVE) else 80


class Inquiry(NamedTuple):
    """Why is `choice` better than `rival`?"""

    view: View
    choice: Action
    rival: Action
    opponents: Level = Level.NORMAL
    is_hint: bool = False
    """A hint answers for the whole decision, so any other option may become its rival."""
    first_rival: Action | None = None
    """Where this is a hint's second question, the rival in the first, which sets the aim."""

    def against(self, rival: Action) -> "Inquiry":
        return self._replace(rival=rival)

    @property
    def gap(self) -> int:
        worth = worths(self.view)
        return worth[self.choice] - worth[self.rival]

    @property
    def is_close(self) -> bool:
        return self.gap < closeness(self.view)

    def odds(self, action: Action) -> Odds | None:
        return next(option.odds for option in appraised(self.view) if option.action == action)

    def tipped_by(self, changed: Sequence[View], share: float = SHARE) -> Action | None:
        """The option that gains much on the choice, on average over these Views of one change."""
        then = [worths(view) for view in changed]
        now = worths(self.view)
        common = [action for action in now if then and all(action in worth for worth in then)]
        mean = {action: sum(worth[action] for worth in then) / len(then) for action in common}
        if self.choice not in mean:
            return None
        rivals = [max(mean, key=mean.__getitem__)] * self.is_hint + [self.rival]
        for rival in rivals:
            if rival in mean:
                gap, after = now[self.choice] - now[rival], mean[self.choice] - mean[rival]
                if gap - after >= (SLIGHT if after < 0 else max(MUCH, gap * share)):
                    return rival
        return None

    def hinges_on(self, changed: View | None) -> bool:
        """Whether this one change would cost the choice much of its lead over the rival."""
        pair = self._replace(is_hint=False)
        return changed is not None and pair.tipped_by([changed]) is not None
