"""Which kinds of mistake the player makes more often than chance would explain."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum, auto
from itertools import chain, islice
from math import exp, lgamma, log
from typing import NamedTuple

from euchre.app.model.past import Mistake, PastGame
from euchre.app.model.statistics import RECENT_GAMES
from euchre.app.teaching.skill import yardstick
from euchre.coach.ideas import Area, Idea
from euchre.game.actions import Call, Pass
from euchre.game.seats import Role

GAMES_SURVEYED = 100
"""The mildest leaning needs so many to show. `python -m euchre.lab.skill check` measures it."""

# The chance of naming any habit to a player whose slips fall at random.
_FALSE_ALARM = 0.05
# However unlikely, fewer than this is not yet a habit.
_FEWEST = 3
# For a kind too rare to have been measured.
_LEAST_SHARE = 0.005
# A habit is mended when so few recent cases would be less likely than this.
_MENDED = 0.005


class Leaning(StrEnum):
    """A way to misjudge a call."""

    TIMID = auto()
    BOLD = auto()
    SHY_OF_LONERS = auto()
    RASH_LONERS = auto()


_IN_EACH_SEAT = (Leaning.TIMID, Leaning.BOLD)


class Topic(NamedTuple):
    """A kind of mistake: a leaning in the bidding, or else the lesson that it goes against."""

    subject: Leaning | Idea
    role: Role | None = None
    """Where a leaning shows in one seat alone."""

    @property
    def area(self) -> Area:
        if isinstance(self.subject, Idea):
            return self.subject.area
        return Area.CALLING if self.subject in _IN_EACH_SEAT else Area.ALONE

    def share(self, shares: Mapping[str, float]) -> float:
        """Of slips made at random. A leaning across the seats has that of all four."""
        own = (it for key, it in shares.items() if str(self) in (key, key.partition("/")[0]))
        return max(sum(own), _LEAST_SHARE)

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
    games: int
    """How many of the latest it was found in."""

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
    """The latest games, and the habits in them."""

    games: Mapping[str, PastGame]
    recent: list[Instance]
    """The mistakes of the last few."""
    habits: list[Habit]

    @classmethod
    def of(cls, newest_first: Iterable[tuple[str, PastGame]]) -> "Survey":
        games = dict(islice(newest_first, GAMES_SURVEYED))
        by_game = [[Instance(key, each) for each in it.mistakes()] for key, it in games.items()]
        return cls(
            games, list(chain(*by_game[:RECENT_GAMES])), habits_in(by_game, yardstick().shares)
        )

    @property
    def costs(self) -> Counter[Area | None]:
        """Thousandths of a point, by the area of the idea that would have saved them."""
        costs = Counter[Area | None]()
        for _, mistake in self.recent:
            costs[area_of(mistake)] += mistake.mark.cost
        return costs


def area_of(mistake: Mistake) -> Area | None:
    return topic.area if (topic := topic_of(mistake)) else None


def habits_in(games: Sequence[Sequence[Instance]], shares: Mapping[str, float]) -> list[Habit]:
    """From each game's mistakes, newest first. The costliest is first, and each is named once.

    The recent games show a new habit, and all of them a mild one, unless it has since been mended.
    """
    spans = dict.fromkeys((min(len(games), RECENT_GAMES), len(games)))
    recent, named = set(chain(*games[:RECENT_GAMES])), {}
    for span in spans:
        slips = list(chain(*games[:span]))
        for topic, cases in _beyond_chance(slips, shares, _FALSE_ALARM / len(spans)):
            old = sum(case not in recent for case in cases)
            if not old or _log_at_least(old, len(cases), 1 - RECENT_GAMES / span) > log(_MENDED):
                named[topic.subject] = Habit(topic, tuple(cases), span)
    return sorted(named.values(), key=lambda habit: -habit.cost / habit.games)


def _beyond_chance(
    slips: list[Instance], shares: Mapping[str, float], false_alarm: float
) -> Iterator[tuple[Topic, list[Instance]]]:
    """The surest is set aside and the rest are tested again, so that one cannot hide another."""
    groups: dict[Topic, list[Instance]] = defaultdict(list)
    for slip in slips:
        if topic := topic_of(slip.mistake):
            for each in dict.fromkeys((topic, Topic(topic.subject))):
                groups[each].append(slip)
    slips_left, shares_left = len(slips), 1.0
    while doubts := {
        topic: _log_at_least(len(group), slips_left, topic.share(shares) / shares_left)
        for topic, group in groups.items()
        if len(group) >= _FEWEST
    }:
        surest = min(doubts, key=doubts.__getitem__)
        if doubts[surest] > log(false_alarm / (len(shares) + len(_IN_EACH_SEAT))):
            return
        yield surest, groups[surest]
        whole = Topic(surest.subject)
        slips_left -= len(groups[whole])
        shares_left = max(shares_left - whole.share(shares), _LEAST_SHARE)
        groups = {topic: it for topic, it in groups.items() if topic.subject != whole.subject}


def _log_at_least(count: int, tries: int, chance: float) -> float:
    """The binomial tail. Plain habits are far too unlikely to be told apart but by logarithms."""
    if chance >= 1:
        return 0
    terms = [
        lgamma(tries + 1) - lgamma(n + 1) - lgamma(tries - n + 1)
        + n * log(chance) + (tries - n) * log(1 - chance)
        for n in range(count, tries + 1)
    ]  # fmt: skip
    top = max(terms)
    return top + log(sum(exp(term - top) for term in terms))
