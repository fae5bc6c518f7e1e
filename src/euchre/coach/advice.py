"""The hint: the Expert's choice, and why, from one seat's View alone."""

from typing import NamedTuple

from euchre.bots.levels import Level
from euchre.coach.claims import Reason, because, general
from euchre.coach.explain import explained, finished, no_choice
from euchre.coach.facts import equals_of
from euchre.coach.inquiry import Inquiry, advised
from euchre.coach.score import no_need_to_go_alone
from euchre.coach.temptation import tempting
from euchre.game.actions import Action
from euchre.game.view import View


class Advice(NamedTuple):
    action: Action
    reason: Reason
    rival: Action | None = None
    """What the reason tells it from. None when there is no real choice."""
    close: bool = False
    """Whether the rival is about as good."""


def advise(view: View, opponents: Level = Level.NORMAL) -> Advice:
    """What the seat on turn should do. Only quoted odds depend on who the opponents are."""
    return case_for(view, advised(view), opponents)


def case_for(view: View, action: Action, opponents: Level = Level.NORMAL) -> Advice:
    """What there is to say for a move that is the best, or near it."""
    if nothing := no_choice(view, action):
        return Advice(action, finished(view, action, because(None, nothing)))
    first, *also = tempting(view, action)
    q = Inquiry(view, action, first, opponents, is_hint=True)
    reason, rival = explained(q, also)
    return Advice(action, reason, rival, q.against(rival).is_close)


def why_not(view: View, action: Action, opponents: Level = Level.NORMAL) -> Reason:
    """Why the advised move is better than this one."""
    best = advised(view)
    if no_choice(view, action) or action in equals_of(view, best):
        claim = no_choice(view, action) or general.AsGood(best)
        return finished(view, best, because(None, claim))
    q = Inquiry(view, best, action, opponents)
    return no_need_to_go_alone(q) or explained(q)[0]
