"""Where problems come from: hands that four Experts play while the player thinks.

A rare kind can take too long to turn up, so `reserve.txt` holds some that were found beforehand
in the same way. `python -m euchre.lab.drills` writes it.
"""

from collections import defaultdict
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import NamedTuple

from euchre.app.model.playthrough import Notes
from euchre.app.model.shorthand import read_hand, write_hand
from euchre.app.teaching.disguise import from_seat, in_other_suits
from euchre.app.teaching.topics import Topic, answer_kind, hardness, may_come_up
from euchre.coach.ideas import Area
from euchre.coach.inquiry import advised
from euchre.game.chance import Chance
from euchre.game.hand import Deal, Hand
from euchre.game.rules import STANDARD, Rules
from euchre.game.seats import SEATS
from euchre.game.variant import variant_of

RESERVE = Path(__file__).with_name("reserve.txt")

_HOUSE_RULES = Rules(defend_alone=True, farmers_hand=True, go_under=True, partners_best=True)
# Below this, the score seldom changes a decision.
_LATE = 6
# A search gives up after so many moves, to spare the battery.
_MOST_MOVES = 600


class Problem(NamedTuple):
    kind: str
    hardness: int
    hand: Hand
    """With the player to move."""


class Search(NamedTuple):
    """Looks for one problem, a move at a time."""

    topic: Topic
    kind: str
    hardness: int
    seed: str
    hand: Hand | None = None
    moves: int = 0
    found: Hand | None = None

    @property
    def is_over(self) -> bool:
        return self.found is not None or self.moves >= _MOST_MOVES

    def further(self) -> "Search":
        hand, problem = played_on(self.topic, self.hand, f"{self.seed}/{self.moves}")
        is_wanted = problem and (problem.kind, problem.hardness) == (self.kind, self.hardness)
        found = problem.hand if problem and is_wanted else None
        return self._replace(hand=hand, moves=self.moves + 1, found=found)


def played_on(topic: Topic, hand: Hand | None, seed: str) -> tuple[Hand, Problem | None]:
    """The hand, or else a new one, after the Expert's move, and the problem that the move was."""
    if hand is None or not may_come_up(topic, hand.table):
        hand = _dealt(topic, Chance(seed))
    view = hand.view_on_turn
    if len(view.legal) == 1:
        return hand.after(view.legal[0]), None
    kind = answer_kind(topic, view)
    problem = Problem(kind, hardness(view), from_seat(hand, view.seat)) if kind else None
    return hand.after(advised(view)), problem


def kinds_in(topic: Topic) -> list[str]:
    return sorted(_reserve()[topic])


def from_reserve(wanted: Search, used: Collection[int]) -> tuple[int, Hand]:
    """The nearest in hardness, in other suits, and its line. A used-up kind gives way."""
    chance, kinds = Chance(wanted.seed), _reserve()[wanted.topic]
    unused = [(kind, line) for kind in kinds for line in kinds[kind] if line.number not in used]
    _, line = min(
        chance.shuffled(unused),
        key=lambda each: (each[0] != wanted.kind, abs(each[1].hardness - wanted.hardness)),
    )
    return line.number, in_other_suits(_read(wanted.topic, line.text), chance)


def reserve_line(topic: Topic, problem: Problem) -> str:
    hand = problem.hand
    # Shorthand cannot spell a hand with no move, so the answer is written too.
    moves = write_hand(hand.after(advised(hand.view_on_turn)), Notes(), with_deal=True)
    return ",".join(map(str, (topic, problem.kind, problem.hardness, *hand.score, moves)))


class _Line(NamedTuple):
    number: int
    hardness: int
    text: str


@cache
def _reserve() -> dict[str, dict[str, list[_Line]]]:
    """By topic, and then by kind."""
    lines: dict[str, dict[str, list[_Line]]] = defaultdict(lambda: defaultdict(list))
    for number, line in enumerate(RESERVE.read_text("utf-8").splitlines()):
        topic, kind, level, text = line.split(",", 3)
        lines[topic][kind].append(_Line(number, int(level), text))
    return lines


def _read(topic: Topic, text: str) -> Hand:
    ours, theirs, moves = text.split(",")
    dealer, deal, actions, _ = read_hand(moves)
    assert deal, "the reserve is written with its deals"
    hand = Hand.start(_rules_for(topic), dealer, deal, (int(ours), int(theirs)))
    return hand.after_all(actions[:-1])


def _dealt(topic: Topic, chance: Chance) -> Hand:
    rules = _rules_for(topic)
    score = chance.below(_LATE), chance.below(_LATE)
    if topic is Area.SCORE:
        score = _LATE + chance.below(rules.target - _LATE), chance.below(rules.target)
    deal = Deal(tuple(chance.shuffled(variant_of(rules).pack)))
    return Hand.start(rules, chance.below(len(SEATS)), deal, score)


def _rules_for(topic: Topic) -> Rules:
    return _HOUSE_RULES if topic is Area.HOUSE_RULES else STANDARD
