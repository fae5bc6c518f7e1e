"""Today's deal: the same eight hands for everyone on a date."""

import re
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from euchre.app.history.past import PastGame
from euchre.app.history.shelf import DAYS, Shelf
from euchre.app.history.shorthand import read_hand
from euchre.app.playthrough import Kind, Playthrough
from euchre.app.state import State
from euchre.game.rules import STANDARD
from euchre.game.seats import Score
from euchre.referee.game import Game
from euchre.referee.shuffle import draw_number

RULES = replace(STANDARD, hands=8)
OPPONENTS = "normal"

_RESULT = re.compile(r"([0-9]{1,2})-([0-9]{1,2}) ([0-9]{1,2})(?: ([0-9]{1,2})-([0-9]{1,2}))?")


def deal_of_the_day(day: date) -> Playthrough:
    game = Game.start(draw_number(f"day/{day.isoformat()}"), RULES)
    return Playthrough(Kind.DAILY, game, opponents=OPPONENTS, day=day)


class DayResult(NamedTuple):
    """A day's first try. It is kept apart from its game, so that the calendar outlives that."""

    score: Score
    aided: int
    """The hands in which a hint or a take-back was used."""
    walters: Score | None

    @classmethod
    def of(cls, game: PastGame) -> "DayResult":
        notes = [read_hand(hand).notes for hand in game.hands]
        aided = sum(bool(note.hinted) or note.taken_back for note in notes)
        return cls(game.score, aided, game.walters)

    def __str__(self) -> str:
        walters = " {}-{}".format(*self.walters) if self.walters else ""
        return "{}-{} {}{}".format(*self.score, self.aided, walters)


def day_key(day: date) -> str:
    return f"{DAYS}{day.isoformat()}"


def result_on(day: date, shelf: Shelf) -> DayResult | None:
    written = _RESULT.fullmatch(shelf.texts.get(day_key(day), ""))
    if not written:
        return None
    ours, theirs, aided, *walters = (int(each) for each in written.groups() if each)
    return DayResult((ours, theirs), aided, (walters[0], walters[1]) if walters else None)


def first_try(state: State, shelf: Shelf, day: date) -> DayResult | None:
    """The save knows it before history does, and also when history cannot be written."""
    daily = state.daily
    if daily and daily.day == day and daily.result:
        return DayResult.of(PastGame.of(daily)._replace(walters=daily.walters))
    return result_on(day, shelf)
