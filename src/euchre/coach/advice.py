"""The hint: the Expert's choice, and why, from one seat's View alone.

Each reason is found in the canonical suits, so that it is the same in any others.
"""

from typing import NamedTuple

from euchre.bots.levels import Level
from euchre.coach.claims import Reason, because, general
from euchre.coach.explain import FIGURES, explained, with_the_known_card, without_a_choice
from euchre.coach.facts import equals_of
from euchre.coach.inquiry import Inquiry, advised
from euchre.coach.relabelled import relabelled
from euchre.coach.score import no_need_to_go_alone
from euchre.coach.temptation import other_cards, tempting
from euchre.game.actions import Action
from euchre.game.relabelling import canonical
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
    view, back = canonical(view)
    return relabelled(_case_for(view, back.inverse.action(action), opponents), back)


def why_not(view: View, action: Action, opponents: Level = Level.NORMAL) -> Reason:
    """Why the advised move is better than this one."""
    best = advised(view)
    view, back = canonical(view)
    q = Inquiry(view, back.inverse.action(best), back.inverse.action(action), opponents)
    return relabelled(_why_not(q), back)


def _case_for(view: View, action: Action, opponents: Level) -> Advice:
    if nothing := without_a_choice(view, action):
        return Advice(action, with_the_known_card(view, action, nothing))
    first, *also = tempting(view, action)
    q = Inquiry(view, action, first, opponents, is_hint=True)
    reason, rival = explained(q, also)
    if reason.having(general.ByTheOdds):
        others = (explained(q.against(other)) for other in other_cards(view, action, rival))
        found = (each for each in others if not each[0].having(FIGURES))
        reason, rival = next(found, (reason, rival))
    reason = with_the_known_card(view, action, reason)
    return Advice(action, reason, rival, q.against(rival).is_close)


def _why_not(q: Inquiry) -> Reason:
    reason = without_a_choice(q.view, q.choice)
    if reason is None and q.rival in equals_of(q.view, q.choice):
        reason = because(None, general.AsGood(q.choice))
    if reason and q.rival != q.choice:
        return with_the_known_card(q.view, q.choice, reason)
    return reason or no_need_to_go_alone(q) or explained(q)[0]
