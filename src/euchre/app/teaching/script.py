"""What a lesson is made of. The real engine checks its moves like any play."""

from typing import NamedTuple

from euchre.game.actions import Action, parse_action
from euchre.game.cards import DECK, parse_cards
from euchre.game.chance import Chance
from euchre.game.hand import Deal, Hand
from euchre.game.rules import STANDARD
from euchre.game.seats import SEATS, Score, Seat
from euchre.game.variant import HAND_SIZE
from euchre.words.voice import Voice

LEARNER, LEFT, PARTNER, RIGHT = SEATS


class Step(NamedTuple):
    """One decision of the player's. A text names a seat as {left}, {partner} or {right}."""

    title: str
    question: str
    answers: str
    """The moves that are right, such as "play JH, play JD"."""
    why: str
    """Said after a wrong move, and after a right one unless `meanwhile` is."""
    replies: str = ""
    """The other seats' moves, up to the next step."""
    meanwhile: str | None = None
    """Shown while they reply, with no stop to read it."""
    is_shown: bool = False
    """Whether the answer glows from the start, and not only after a miss."""


class Exercise(NamedTuple):
    """One hand of a lesson."""

    dealer: Seat
    cards: str
    """The player's five, the turned-up card, and what the script needs of seats 1, 2 and 3."""
    opening: str
    """The moves before the player's first."""
    steps: tuple[Step, ...]
    closing: str | None = None
    """Said at the result. Without it the hand is not played out, but stops at the last step."""
    score: Score = (0, 0)

    @property
    def start(self) -> Hand:
        hand = Hand.start(STANDARD, self.dealer, self._deal(), self.score)
        return hand.after_all(actions_in(self.opening))

    @property
    def script(self) -> list[tuple[Step, tuple[Action, ...]]]:
        """For each move after the opening, the step that it belongs to and what it may be."""
        return [
            (step, allowed)
            for step in self.steps
            for allowed in (actions_in(step.answers), *zip(actions_in(step.replies)))
        ]

    def _deal(self) -> Deal:
        """Cards that are not listed are dealt at random, but the same each time."""
        own, kitty, *others = map(parse_cards, self.cards.split("|"))
        held = [own, *others, *[()] * (len(SEATS) - 1 - len(others))]
        listed = set(kitty).union(*held)
        rest = Chance(self.cards).shuffled([card for card in DECK if card not in listed])
        dealt = [(*cards, *(rest.pop() for _ in range(HAND_SIZE - len(cards)))) for cards in held]
        return Deal((*sum(dealt, ()), *kitty, *rest))


class Lesson(NamedTuple):
    key: str
    """What the save knows it by."""
    title: str
    summary: str
    """What to remember."""
    exercises: tuple[Exercise, ...]


def named(text: str, voice: Voice) -> str:
    return text.format(left=voice.name(LEFT), partner=voice.name(PARTNER), right=voice.name(RIGHT))


def actions_in(text: str) -> tuple[Action, ...]:
    return tuple(map(parse_action, filter(None, text.split(", "))))
