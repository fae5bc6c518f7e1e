"""The course, and finding a hand's place in it."""

from functools import cache
from typing import NamedTuple

from euchre.app.teaching.bidding_lessons import ROUND_TWO, THE_DISCARD, THE_SCORE, WHEN_TO_CALL
from euchre.app.teaching.first_hand import FIRST_HAND
from euchre.app.teaching.play_lessons import DEFENDING, GOING_ALONE, LEADING, STOPPING_A_LONER
from euchre.app.teaching.script import Exercise, Lesson, Step, actions_in
from euchre.game.actions import Action
from euchre.game.hand import Hand

LESSONS = (
    FIRST_HAND,
    WHEN_TO_CALL,
    ROUND_TWO,
    THE_DISCARD,
    LEADING,
    DEFENDING,
    GOING_ALONE,
    STOPPING_A_LONER,
    THE_SCORE,
)


class Place(NamedTuple):
    """Where a hand stands in the course."""

    lesson: Lesson
    exercise: Exercise
    moves: int
    """How many have been made since its opening."""

    @property
    def number(self) -> int:
        """Of the exercise within its lesson, from 1."""
        return self.lesson.exercises.index(self.exercise) + 1

    @property
    def is_last(self) -> bool:
        return self.number == len(self.lesson.exercises)

    @property
    def step(self) -> Step:
        """The one that the next move belongs to, or else the last."""
        script = self.exercise.script
        return script[min(self.moves, len(script) - 1)][0]

    @property
    def allowed(self) -> tuple[Action, ...]:
        """What the next move may be. None once the script has run out, and play is free."""
        script = self.exercise.script
        return script[self.moves][1] if self.moves < len(script) else ()


def place_of(hand: Hand) -> Place:
    """A hand is known by its deal, so a save need say no more. Raises KeyError for any other."""
    lesson, exercise = _by_deal()[hand.rewound()]
    return Place(lesson, exercise, len(hand.actions) - len(actions_in(exercise.opening)))


def follows_script(hand: Hand) -> bool:
    if hand.rewound() not in _by_deal():
        return False
    exercise = place_of(hand).exercise
    opening = actions_in(exercise.opening)
    made = zip(hand.actions[len(opening) :], exercise.script, strict=False)
    return hand.actions[: len(opening)] == opening and all(it in among for it, (_, among) in made)


@cache
def _by_deal() -> dict[Hand, tuple[Lesson, Exercise]]:
    return {each.start.rewound(): (lesson, each) for lesson in LESSONS for each in lesson.exercises}
