"""Today's deal: the same eight hands for everyone on a date."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import NamedTuple, Self

from euchre.app.model.activity import Activity
from euchre.app.model.past import PastGame
from euchre.app.model.playthrough import Playthrough
from euchre.app.model.shorthand import read_hand
from euchre.app.model.state import State
from euchre.app.storage.shelf import DAYS, Shelf
from euchre.formats.challenges import Terms
from euchre.formats.fields import Fields
from euchre.game.errors import EuchreError
from euchre.game.seats import Score
from euchre.referee.game import Game
from euchre.ui.parts import Button, send
from euchre.words.dates import long_date

_RESULT = re.compile(r"([0-9]{1,2})-([0-9]{1,2}) ([0-9]{1,2})(?: ([0-9]{1,2})-([0-9]{1,2}))?")


class Daily(Activity):
    """The first try at a day's deal."""

    key = "daily"
    name = "today’s deal"
    banner = "Deal of the day"
    listed_as = "Day’s deal"
    remark = ""
    is_first_try = True

    @classmethod
    def of(cls, day: date) -> Self:
        terms = Terms.of_the_day(day)
        game = Game.start(terms.number, terms.rules)
        return cls(Playthrough(game, opponents=terms.opponents, day=day))

    @classmethod
    def read(cls, playthrough: Playthrough, fields: Fields) -> Self | None:
        return cls(playthrough) if playthrough.day else None

    @classmethod
    def filed_with(cls, game: PastGame) -> Mapping[str, str]:
        return {day_key(game.day): str(DayResult.of(game))} if game.day else {}

    @property
    def terms(self) -> Terms:
        return Terms.of_the_day(self.playthrough.day or date.min)

    @property
    def title(self) -> str:
        return f"the deal of {long_date(self.playthrough.day)}"

    def result_buttons(self, usual: list[Button]) -> list[Button]:
        if not self.playthrough.result:
            return usual
        return [*usual, Button("Your result", send("daily", played=str(self.playthrough.day)))]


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
    at_hand, games = state.find(Daily), []
    if at_hand and (played := at_hand.playthrough).result:
        games.append(PastGame.of(Daily.key, played)._replace(walters=played.walters))
    for text in state.unfiled:
        with suppress(EuchreError):
            games.append(PastGame.read(text))
    results = (DayResult.of(game) for game in games if (game.kind, game.day) == (Daily.key, day))
    return next(results, None) or result_on(day, shelf)
