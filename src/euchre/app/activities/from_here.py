"""A hand of Look back, played on from one of its decisions."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from euchre.app.model.activity import Activity
from euchre.app.model.playthrough import Playthrough
from euchre.app.model.profile import Profile
from euchre.formats.fields import Fields
from euchre.game.seats import Score
from euchre.ui.parts import Button, Parts, Text, send
from euchre.words.look_back import as_it_was


@dataclass(frozen=True)
class FromHere(Activity):
    move: int = 0
    """The decision that it began at."""
    points: Score | None = None
    """What the hand scored as it was really played."""
    mover: str = ""
    """The name of whoever really held these cards, if that was not the player."""

    key = "from_here"
    name = "the other move"
    is_single = True

    @classmethod
    def read(cls, playthrough: Playthrough, fields: Fields) -> Self:
        points = None if fields.is_null("points") else fields.score("points")
        return cls(playthrough, fields.count("move"), points, fields.text("mover"))

    def saved(self) -> Mapping[str, object]:
        return {"move": self.move, "points": self.points, "mover": self.mover}

    @property
    def banner(self) -> str:
        return f"In {self.mover}’s seat" if self.mover else "Trying another move"

    @property
    def can_take_back(self) -> bool:
        last = self.playthrough.last_decision
        return last is not None and last >= self.move

    def result_parts(self, profile: Profile) -> Parts:
        return [Text(as_it_was(self.points, self.mover))] if self.points else []

    def result_buttons(self, usual: list[Button]) -> list[Button]:
        back = usual[0]._replace(label="Back to Look back") if self.origin else usual[0]
        again = send("play_from_here", source=self.key, hand=0, move=self.move)
        return [back, Button("Try another move", again), usual[-1]]
