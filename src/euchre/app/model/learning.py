"""How far the player has got in the course and the drills."""

from collections.abc import Mapping
from typing import NamedTuple

from euchre.formats.fields import Fields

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


class Learning(NamedTuple):
    lessons: tuple[str, ...] = ()
    """The keys of those finished."""
    hands: Mapping[str, int] = {}
    """How many hands are finished, of each lesson that is under way."""
    form: Mapping[str, int] = {}
    """By topic. It rises with a right answer and falls with a wrong one."""
    recalls: Mapping[str, Recall] = {}
    """By the reference of a mistake."""

    @classmethod
    def read(cls, fields: Fields) -> "Learning":
        hands, form, recalls = map(fields.section, ("hands", "form", "recalls"))
        return cls(
            fields.texts("lessons"),
            {lesson: hands.count(lesson) for lesson in hands},
            {topic: form.count(topic) for topic in form},
            {mistake: Recall(*recalls.counts(mistake, 2)) for mistake in recalls},
        )
