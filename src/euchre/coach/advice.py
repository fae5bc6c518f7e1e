"""The hint: the Expert's choice, and why, from one seat's View alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from euchre.bots.expert import Option, appraise
from euchre.bots.levels import Level
from euchre.coach.explain import card_of, equals_of, no_choice, reason_for
from euchre.coach.facts import facts_of
from euchre.coach.odds import OddsTable, against, odds_table
from euchre.coach.score import by_the_score, richer_option, score_remark
from euchre.coach.words import Reason, Voice, choice_name, deed, partner_note
from euchre.game.actions import Action
from euchre.game.cards import beats
from euchre.game.table import Phase
from euchre.game.view import View

CATCH_ALL = "catch-all"
# In thousandths of a point: a smaller gap between two options may be the network's own error.
# `python -m euchre.lab.coaching noise` measures it.
NOISE = {Phase.BID: 250, Phase.DISCARD: 150, Phase.PLAY: 150}
# Below this the hint says that the choice is close.
CLOSE = {Phase.BID: 80, Phase.DISCARD: 30, Phase.PLAY: 30}


@dataclass(frozen=True, slots=True)
class Advice:
    action: Action
    title: str
    why: str
    odds: OddsTable


class Case(NamedTuple):
    """What there is to say for the best option."""

    reason: Reason
    remark: str = ""
    """A second sentence: the score tips it, it is close, or another card is its equal."""
    rival: Action | None = None
    """What the reason tells it from. None when there is no real choice."""


def advise(view: View, opponents: Level = Level.NORMAL) -> Advice:
    """What the seat on turn should do. Only the odds depend on who the opponents are."""
    options, voice = appraise(view), Voice.to(view.seat)
    action, case = options[0].action, case_for(view, options)
    why = voice.say(case.reason.draft, case.remark)
    odds = odds_table(view, against(opponents, view, options))
    return Advice(action, voice.say(deed(action, view)), why, odds)


def case_for(view: View, options: Sequence[Option]) -> Case:
    best = options[0]
    if reason := no_choice(view, best.action):
        return Case(reason)
    equals = equals_of(view, best.action)
    runner_up = runner_up_to(view, _passed_over(view, options) or options)
    close = best.worth - runner_up.worth < CLOSE[view.table.phase]
    reason = reason_against(view, best.action, runner_up.action)
    remark = ""
    if close and _is_thrift(view, best.action, runner_up.action):
        remark = "it is close, though, and may well not matter"
    elif close:
        other = _other(view, best.action, runner_up.action)
        remark = f"it is close, though: {other} is about as good"
    elif twins := [action for action in equals if action != best.action]:
        remark = f"{choice_name(twins[0], view)} would do just as well"
    richer = richer_option(view, options)
    if richer and richer.action not in equals:
        if for_the_score := next(by_the_score(view, best.action, richer.action), None):
            return Case(for_the_score, remark, richer.action)
        remark = f"{'it is close, and ' * close}{score_remark(view)}"
    elif close and reason.kind == CATCH_ALL:
        pair = f"{choice_name(best.action, view)} and {_other(view, best.action, runner_up.action)}"
        draft = f"it is close between {pair}, so {deed(best.action, view)}"
        reason, remark = Reason(CATCH_ALL, draft), ""
    return Case(reason, remark, runner_up.action)


def runner_up_to(view: View, options: Sequence[Option]) -> Option:
    """The best option that is not an equal of the first. Of equal cards, the highest."""
    equals = equals_of(view, options[0].action)
    rival = next(option for option in options if option.action not in equals)
    highest = equals_of(view, rival.action)[0]
    return next(option for option in options if option.action == highest)


def _passed_over(view: View, options: Sequence[Option]) -> list[Option]:
    """A card that overtakes partner, then those that would not: they are what it must explain."""
    if not view.table.trick:
        return []
    facts, best = facts_of(view), options[0]
    if not facts.is_ours(facts.best.seat) or not facts.wins(card_of(best.action)):
        return []
    losers = [option for option in options if not facts.wins(card_of(option.action))]
    return [best, *losers] if losers else []


def reason_against(view: View, choice: Action, rival: Action) -> Reason:
    """Why `choice` is better than `rival`, given that it is."""
    odds = f"the odds favour {choice_name(choice, view)} over {_other(view, choice, rival)}"
    draft = f"no simple rule settles this one, but {odds}, so {deed(choice, view)}"
    return reason_for(view, choice, rival) or Reason(CATCH_ALL, draft)


def _is_thrift(view: View, choice: Action, rival: Action) -> bool:
    """Whether the rival just wastes a better card: a habit not to praise, however cheap."""
    if not view.table.trick:
        return False
    facts, card, other = facts_of(view), card_of(choice), card_of(rival)
    return beats(other, card, facts.trump) and facts.wins(card) == facts.wins(other)


def _other(view: View, choice: Action, rival: Action) -> str:
    return choice_name(rival, view) + partner_note(choice, rival)
