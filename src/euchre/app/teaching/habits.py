"""Which kinds of mistake the player makes more often than chance would explain."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from enum import StrEnum, auto
from itertools import islice
from math import comb
from typing import NamedTuple

from euchre.app.model.past import Mistake, PastGame
from euchre.app.model.statistics import RECENT_GAMES
from euchre.app.teaching.skill import yardstick
from euchre.coach.ideas import Idea
from euchre.game.actions import Call, Pass
from euchre.game.seats import Role

# The chance of naming any habit to a player whose slips fall at random.
_FALSE_ALARM = 0.05
# However unlikely, fewer than this is not yet a habit.
_FEWEST = 3
# For a kind too rare to have been measured.
_LEAST_SHARE = 0.005


class Leaning(StrEnum):
    """A way to misjudge a call."""

    TIMID = auto()
    BOLD = auto()
    SHY_OF_LONERS = auto()
    RASH_LONERS = auto()


class Topic(NamedTuple):
    """A kind of mistake: a leaning in the bidding, or else the lesson that it goes against."""

    subject: Leaning | Idea
    role: Role | None = None

    def __str__(self) -> str:
        return f"{self.subject}/{self.role}" if self.role else self.subject


class Instance(NamedTuple):
    game: str
    """The key of a past game."""
    mistake: Mistake


class Habit(NamedTuple):
    topic: Topic
    instances: tuple[Instance, ...]
    """Newest first."""

    @property
    def cost(self) -> int:
        """In thousandths of a point."""
        return sum(mistake.mark.cost for _, mistake in self.instances)

    @property
    def lesson(self) -> Idea:
        """The idea that would have prevented most of it."""
        ideas = [Idea(mistake.mark.idea) for _, mistake in self.instances if mistake.mark.idea]
        return max(ideas, key=ideas.count, default=Idea.COUNT_YOUR_TRICKS)


def topic_of(mistake: Mistake) -> Topic | None:
    match mistake.action, mistake.mark.best:
        case Pass(), Call():
            return Topic(Leaning.TIMID, mistake.role)
        case Call(), Pass():
            return Topic(Leaning.BOLD, mistake.role)
        case Call(alone=False), Call(alone=True):
            return Topic(Leaning.SHY_OF_LONERS)
        case Call(alone=True), Call(alone=False):
            return Topic(Leaning.RASH_LONERS)
    return Topic(Idea(mistake.mark.idea)) if mistake.mark.idea else None


class Survey(NamedTuple):
    """The mistakes of the recent games, and the habits among them."""

    games: Mapping[str, PastGame]
    instances: list[Instance]
    habits: list[Habit]

    @classmethod
    def of(cls, newest_first: Iterable[tuple[str, PastGame]]) -> "Survey":
        games = dict(islice(newest_first, RECENT_GAMES))
        instances = [Instance(key, each) for key, game in games.items() for each in game.mistakes()]
        return cls(games, instances, habits_in(instances, yardstick().shares))


def habits_in(instances: list[Instance], shares: Mapping[str, float]) -> list[Habit]:
    """Costliest first. `shares` says how slips made at random fall among the topics.

    The surest habit is set aside and the rest are tested again, so that one cannot hide another.
    """
    groups: dict[Topic, list[Instance]] = defaultdict(list)
    for instance in instances:
        if topic := topic_of(instance.mistake):
            groups[topic].append(instance)
    share = {topic: max(shares.get(str(topic), 0), _LEAST_SHARE) for topic in groups}
    habits, slips, shares_left = [], len(instances), 1.0
    while doubts := {
        topic: _at_least(len(group), slips, min(share[topic] / shares_left, 1))
        for topic, group in groups.items()
        if len(group) >= _FEWEST
    }:
        surest = min(doubts, key=doubts.__getitem__)
        if doubts[surest] > _FALSE_ALARM / len(shares):
            break
        habits.append(Habit(surest, tuple(groups.pop(surest))))
        slips -= len(habits[-1].instances)
        shares_left = max(shares_left - share[surest], _LEAST_SHARE)
    return sorted(habits, key=lambda habit: -habit.cost)


def _at_least(count: int, tries: int, chance: float) -> float:
    """The binomial tail."""
    return 1 - sum(comb(tries, n) * chance**n * (1 - chance) ** (tries - n) for n in range(count))
