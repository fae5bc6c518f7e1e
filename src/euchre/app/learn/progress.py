"""How far the player has got. The save holds it as text, since the start has no need of it."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from euchre.app.saves.fields import Fields
from euchre.app.session import Session
from euchre.app.state import State
from euchre.formats.json_files import read_json
from euchre.game.errors import MalformedError

ROUND = 10
# The days to wait after each right answer in a row. One more, and it is learned.
INTERVALS = (1, 3, 7)
RUN_TO_LEARN = len(INTERVALS) + 1


class Recall(NamedTuple):
    """When one of the player's mistakes is to be asked again."""

    run: int = 0
    """Right answers in a row."""
    due: int = 0
    """A date's ordinal."""

    @property
    def is_learned(self) -> bool:
        return self.run >= RUN_TO_LEARN

    def is_due(self, today: int) -> bool:
        return not self.is_learned and self.due <= today

    def after(self, *, is_right: bool, today: int) -> "Recall":
        """A right answer ahead of its day proves little, so it changes nothing."""
        if not is_right:
            return Recall(0, today)
        if not self.is_due(today):
            return self
        return Recall(self.run + 1, today + (*INTERVALS, 0)[self.run])


LEARNED = Recall(RUN_TO_LEARN)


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


class Progress(NamedTuple):
    lessons: tuple[str, ...]
    """The keys of those finished."""
    form: Mapping[str, int]
    """By topic. It rises with a right answer and falls with a wrong one."""
    recalls: Mapping[str, Recall]
    """By the reference of a mistake."""
    round: Round

    @classmethod
    def of(cls, state: State) -> "Progress":
        """A value that is unsound takes its default."""
        data = None
        with suppress(MalformedError):
            data = read_json(state.learning or "{}")
        fields = Fields(data, lambda: None)
        form, recalls = fields.section("form"), fields.section("recalls")
        return cls(
            _texts(fields, "lessons"),
            {topic: form.count(topic) for topic in form},
            {mistake: Recall(*recalls.counts(mistake, 2)) for mistake in recalls},
            _round(fields.section("round")),
        )

    def kept_in(self, session: Session) -> Session:
        text = json.dumps(self._asdict() | {"round": self.round._asdict()}, separators=(",", ":"))
        return session.at(replace(session.state, learning=text))


def _round(fields: Fields) -> Round:
    answers = _texts(fields, "answers")[:ROUND]
    return Round(
        fields.text("subject"),
        fields.text("topic"),
        fields.count("day"),
        _texts(fields, "own"),
        fields.counts("used")[:ROUND],
        fields.count("move"),
        answers,
        fields.count("right", below=len(answers) + 1),
        _texts(fields, "missed"),
    )


def _texts(fields: Fields, key: str) -> tuple[str, ...]:
    return tuple(item for item in fields.items(key) if isinstance(item, str))
