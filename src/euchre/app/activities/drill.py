"""A round of a drill: one decision at a time, and then the answer and its reason at once."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from euchre.app.model.activity import Activity, Response
from euchre.app.model.learning import Learning, Recall
from euchre.app.model.playthrough import Playthrough
from euchre.app.model.profile import Profile
from euchre.app.teaching.problems import Search
from euchre.app.teaching.topics import HARDEST
from euchre.app.teaching.tricks import tricks_table
from euchre.coach.judging import Judgement, Verdict, judge
from euchre.formats.fields import Fields
from euchre.game.actions import Action, parse_action
from euchre.game.errors import EuchreError, IllegalActionError
from euchre.game.view import View
from euchre.ui.notes import Note, corner, cross, headed
from euchre.ui.parts import Button, Buttons, Parts, Span, Text, send
from euchre.ui.reply import prompt
from euchre.ui.terms import tappable
from euchre.words.choices import title
from euchre.words.reasons import said

ROUND = 10
# Three right answers lead to harder problems, and a wrong one undoes two of them.
_FORM_PER_LEVEL, _LOST_BY_A_MISS = 3, 2
_BEST_FORM = (HARDEST + 1) * _FORM_PER_LEVEL - 1

_CORNER = corner("Leave", "leave")
_NO_HINT = "Make your best guess. The answer and its reason follow at once."


class Round(NamedTuple):
    """Ten problems."""

    subject: str = ""
    """What `drill` was asked for."""
    topic: str = ""
    """Of the problems that are not the player's own."""
    day: int = 0
    """The ordinal of the date on which it began."""
    own: tuple[str, ...] = ()
    """For each problem, the reference of a mistake of the player's, or else nothing."""
    used: tuple[int, ...] = ()
    """The lines of the reserve that it has asked."""
    move: int = 0
    """Where in its hand the last answer lies."""
    answers: tuple[str, ...] = ()
    right: int = 0
    missed: tuple[str, ...] = ()
    """The ideas behind the problems that were answered wrongly."""

    def own_at(self, number: int) -> str:
        return self.own[number] if number < len(self.own) else ""


@dataclass(frozen=True)
class Drill(Activity):
    round: Round = field(default_factory=Round)
    search: Search | None = field(default=None, compare=False)
    """For the next problem. It is not saved."""

    key = "drill"
    name = "the drill"
    is_single = is_guided = True
    uses_aids = False

    @classmethod
    def read(cls, playthrough: Playthrough, fields: Fields) -> Self | None:
        fits = playthrough.halted or playthrough.players_turn
        return cls(playthrough, _read_round(fields.section("round"))) if fits else None

    def saved(self) -> Mapping[str, object]:
        return {"round": self.round._asdict()}

    @property
    def can_take_back(self) -> bool:
        return False

    def taken_back(self) -> Self:
        raise IllegalActionError(
            "there is nothing to take back: in a drill, your first answer counts"
        )

    def moved(self, action: Action, profile: Profile) -> Response:
        """A right move is made. After a wrong one the cards stay, for the best to be marked."""
        playthrough, current = self.playthrough, self.round
        judgement = judge(playthrough.view, action)
        is_right = _is_right(judgement)
        idea = None if is_right else judgement.idea
        answered = current._replace(
            move=len(playthrough.table.moves),
            answers=(*current.answers, str(action))[:ROUND],
            right=min(current.right + is_right, ROUND),
            missed=(*current.missed, idea) if idea else current.missed,
        )
        return Response(
            replace(self, playthrough=replace(playthrough, halted=True), round=answered),
            is_made=is_right and not playthrough.after(action).hand.over,
            events=(prompt("", "good" if is_right else "refuse"),),
            learning=_learned(profile.learning, current, is_right=is_right),
        )

    def hint(self, profile: Profile) -> Response:
        if self.playthrough.halted:
            return Response(self, events=(prompt(self.cue(profile) or ""),))
        note = Note("Drill", [headed("No hints here.", _NO_HINT)], cross("hint"))
        return Response(self, note=note, events=(prompt(_NO_HINT),))

    def note(self, profile: Profile) -> Note:
        answers, playthrough = len(self.round.answers), self.playthrough
        if not playthrough.halted:
            count = Span(f"{answers + 1} of {ROUND}", "strong")
            line = Text([count, " · ", Span("The hand so far", act=send("so_far"))])
            if not playthrough.table.tricks:
                return Note("Drill", [line], _CORNER, slim=True)
            tricks = tricks_table(playthrough.table, profile.seating_at(playthrough))
            return Note("Drill", [line, tricks], _CORNER)
        label = "See the result" if answers == ROUND else "Next"
        onward = Button(label, send("next_problem"), look="primary")
        if (judgement := self._judged) is None:
            return Note("Drill", [Buttons([onward])], _CORNER, waits=True)
        buttons = Buttons([onward, Button("Show the odds", send("odds"))])
        heading, text = self._verdict(judgement, profile)
        parts: Parts = [headed(heading, tappable(text, judgement.reason.idea)), buttons]
        advice = None if _is_right(judgement) else judgement.best
        return Note("Drill", parts, _CORNER, advice=advice, waits=True)

    def cue(self, profile: Profile) -> str | None:
        return " ".join(self._verdict(judgement, profile)) if (judgement := self._judged) else None

    @property
    def has_work(self) -> bool:
        return self.search is not None and not self.search.is_over

    def worked(self) -> Self:
        return replace(self, search=self.search and self.search.further())

    @property
    def answered(self) -> tuple[View, Action] | None:
        """None also if the save has lost it."""
        if self.playthrough.halted and self.round.answers:
            with suppress(EuchreError):
                view = self.playthrough.hand.view_at(self.round.move, self.playthrough.eyes)
                if (action := parse_action(self.round.answers[-1])) in view.legal:
                    return view, action
        return None

    @property
    def _judged(self) -> Judgement | None:
        return judge(*answered) if (answered := self.answered) else None

    def _verdict(self, judgement: Judgement, profile: Profile) -> tuple[str, str]:
        text = said(judgement.reason, judgement.view, profile.seating_at(self.playthrough).voice)
        if judgement.verdict is Verdict.GOOD:
            return "Right.", text
        heading = "Near enough." if _is_right(judgement) else "Not this time."
        return f"{heading} {title(judgement.best, judgement.view)}", text


def hardness_for(learning: Learning, topic: str) -> int:
    return min(learning.form.get(topic, 0) // _FORM_PER_LEVEL, HARDEST)


def _is_right(judgement: Judgement) -> bool:
    return judgement.verdict is not Verdict.COSTLY


def _learned(learning: Learning, asked: Round, *, is_right: bool) -> Learning:
    if mistake := asked.own_at(len(asked.answers)):
        recall = learning.recalls.get(mistake, Recall()).after(is_right=is_right, today=asked.day)
        return learning._replace(recalls={**learning.recalls, mistake: recall})
    form = learning.form.get(asked.topic, 0) + (1 if is_right else -_LOST_BY_A_MISS)
    return learning._replace(form={**learning.form, asked.topic: max(0, min(form, _BEST_FORM))})


def _read_round(fields: Fields) -> Round:
    answers = fields.texts("answers")[:ROUND]
    return Round(
        fields.text("subject"),
        fields.text("topic"),
        fields.count("day"),
        fields.texts("own"),
        fields.counts("used")[:ROUND],
        fields.count("move"),
        answers,
        fields.count("right", below=len(answers) + 1),
        fields.texts("missed"),
    )
