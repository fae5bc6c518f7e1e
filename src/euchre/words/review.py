"""The coach's word on a move that was made: its mark, and the reason."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from euchre.coach.claims import Reason
from euchre.coach.ideas import Idea
from euchre.coach.judging import Judgement, Verdict, judge
from euchre.coach.review import view_of
from euchre.game.actions import Action
from euchre.game.record import HandRecord
from euchre.game.view import View
from euchre.words.choices import choice_name
from euchre.words.cost import points
from euchre.words.phrases import listed, sentence
from euchre.words.reasons import said
from euchre.words.voice import Voice


class Remark(NamedTuple):
    """A Judgement in words."""

    verdict: Verdict
    text: str
    better: Action | None = None
    cost: int = 0
    """Thousandths of a point given up."""
    idea: Idea | None = None

    @property
    def label(self) -> str:
        return cost_label(self.cost) if self.verdict is Verdict.COSTLY else self.verdict.title()


def cost_label(cost: int) -> str:
    return f"Costly: about {points(cost)}"


def remark(judgement: Judgement, voice: Voice) -> Remark:
    view, action, best, verdict, cost, *_ = judgement
    reason, better = judgement.reason, choice_name(best, view, beside=action)
    if verdict is Verdict.GOOD:
        return Remark(verdict, in_its_words(reason, view, voice), None, cost, reason.idea)
    opinion = "was better" if verdict is Verdict.COSTLY else "may be a shade better"
    text = f"{sentence(f'{better} {opinion}')} {_from_the_coach(reason, view, voice)}"
    return Remark(verdict, text, best, cost, reason.idea)


def remark_on(record: HandRecord, move: int, voice: Voice) -> Remark:
    """For one of `coach.review.decisions`."""
    view = view_of(record, move)
    if view is None:
        raise ValueError(f"move {move} cannot be judged: the seat's cards are not known")
    return remark(judge(view, record.moves[move].action), voice)


def summary(remarks: Iterable[Judgement | Remark]) -> str:
    """How a hand's decisions went, in a sentence."""
    judged = list(remarks)
    if not judged:
        return "There was no decision to judge."
    counts = Counter(each.verdict for each in judged)
    if counts[Verdict.GOOD] == len(judged):
        return "No mistakes: every decision was good."
    tally = listed(f"{counts[verdict]} {verdict}" for verdict in Verdict if counts[verdict])
    if not counts[Verdict.COSTLY]:
        return f"No mistakes: {tally}."
    cost = sum(each.cost for each in judged if each.verdict is Verdict.COSTLY)
    return f"Decisions: {tally}, giving up about {points(cost)}."


def in_its_words(reason: Reason, view: View, voice: Voice) -> str:
    text = said(reason, view, voice)
    return f"“{text}”" if view.seat != voice.reader else text


def _from_the_coach(reason: Reason, view: View, voice: Voice) -> str:
    speaker = f"The coach, in {voice.whose(view.seat)} seat: " * (view.seat != voice.reader)
    return speaker + in_its_words(reason, view, voice)
