"""How history keeps challenges: a key for each try, so that every change is one write."""

import json
from datetime import date
from functools import lru_cache
from typing import NamedTuple, NoReturn

from euchre.app.storage.shelf import TRIES
from euchre.formats.challenges import Challenge, Terms, challenge_in, write_challenge, write_terms
from euchre.formats.fields import Fields
from euchre.formats.fragments import read_fragment
from euchre.formats.json_files import read_json
from euchre.game.errors import EuchreError, MalformedError
from euchre.game.seats import Score

OWN, BEGUN = "own", "begun"
"""The player's finished try, and one that waits unfinished. Any other goes by its link's check."""
SPENT = "-"
"""In place of a try that was taken up again, or of a link that the player sent."""


def try_key(terms: Terms, whose: str) -> str:
    return f"{TRIES}{write_terms(terms)}:{whose}"


def link_key(challenge: Challenge) -> str:
    return try_key(challenge.terms, write_challenge(challenge).rpartition("-")[2])


class Received(NamedTuple):
    """A friend's try, with what the referee made of it, so that a list replays nothing."""

    arrival: int
    """Counts up through every link that is opened here."""
    day: date | None
    name: str
    score: Score
    helped: int
    link: str

    @classmethod
    def of(cls, challenge: Challenge, arrival: int, day: date) -> "Received":
        _, name, game, helped = challenge
        return cls(arrival, day, name, game.score, len(helped), write_challenge(challenge))

    @classmethod
    def read(cls, text: str) -> "Received":
        """Raises MalformedError."""
        fields = Fields(read_json(text), _refuse)
        return cls(
            fields.count("arrival"),
            fields.day("day"),
            fields.text("name"),
            fields.score("score"),
            fields.count("helped"),
            fields.text("link") or _refuse(),
        )

    def __str__(self) -> str:
        data = self._asdict() | {"day": self.day and self.day.isoformat()}
        return json.dumps(data, separators=(",", ":"))

    def replayed(self) -> Challenge:
        return _replayed(self.link)


@lru_cache(maxsize=1)
def _replayed(link: str) -> Challenge:
    """Look back asks for the same game at every step."""
    try:
        return read_fragment(link, challenge_in)
    except EuchreError:
        _refuse()


def _refuse() -> NoReturn:
    raise MalformedError("that result was damaged in storage: open its link again to mend it")
