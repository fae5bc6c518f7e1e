"""What a move cost, judged on what its seat could know at the time."""

from enum import StrEnum
from typing import NamedTuple

from euchre.bots.calibration import noise
from euchre.bots.levels import Level
from euchre.bots.players import choose
from euchre.coach.advice import case_for, why_not
from euchre.coach.claims import Reason
from euchre.coach.facts import equals_of
from euchre.coach.ideas import Idea
from euchre.coach.inquiry import advised, appraised, closeness, worths
from euchre.game.actions import Action
from euchre.game.view import View

_THOUSAND = 1000


class Verdict(StrEnum):
    GOOD = "good"
    CLOSE = "close"
    COSTLY = "costly"


class Judgement(NamedTuple):
    """The figures take one appraisal. The reason takes more, and is found only when it is read."""

    view: View
    action: Action
    best: Action
    verdict: Verdict
    cost: int = 0
    """Thousandths of a point given up."""
    swing: int = 0
    """Thousandths of the chance to win the game given up."""
    stake: int = 0
    """Thousandths of that chance gained, where a sound club player's move would be costly."""

    @property
    def reason(self) -> Reason:
        """For a good move, the case for it. For any other, why the best one is better."""
        if self.verdict is Verdict.GOOD:
            return case_for(self.view, self.action).reason
        return why_not(self.view, self.action)

    @property
    def idea(self) -> Idea | None:
        return self.reason.idea


def judge(view: View, action: Action) -> Judgement:
    best = advised(view)
    cost, swing = _loss(view, best, action)
    if cost > noise(view):
        return Judgement(view, action, best, Verdict.COSTLY, cost, swing)
    if cost >= closeness(view):
        return Judgement(view, action, best, Verdict.CLOSE, cost, swing)
    club_cost, stake = _loss(view, action, choose(view, Level.NORMAL))
    return Judgement(
        view, action, best, Verdict.GOOD, cost, swing, stake * (club_cost > noise(view))
    )


def margin(view: View) -> int:
    """Thousandths of a point by which the advised move leads every move that is not its equal."""
    worth, best = worths(view), advised(view)
    equals = equals_of(view, best)
    return min((worth[best] - worth[other] for other in worth if other not in equals), default=0)


def _loss(view: View, better: Action, worse: Action) -> tuple[int, int]:
    """In thousandths: of a point, and of the chance to win the game."""
    if worse in equals_of(view, better):
        return 0, 0
    options = {option.action: option for option in appraised(view)}
    swing = round((options[better].winning - options[worse].winning) * _THOUSAND)
    return max(options[better].worth - options[worse].worth, 0), max(swing, 0)
