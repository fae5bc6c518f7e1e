"""Who sits where."""

from typing import NamedTuple

from euchre.app.model.names import distinct_names
from euchre.bots.levels import Level
from euchre.formats.fields import Fields
from euchre.game.seats import NAMES, OWNER, SEATS, Seat, partner_of, team_of
from euchre.words.voice import Voice


class Seating(NamedTuple):
    names: tuple[str, ...]
    people: tuple[Seat, ...]
    """The computer plays the other seats."""
    eyes: Seat
    """Whose side the table is seen from."""
    opponents: Level
    is_covered: bool = False
    """Everyone is looking, so nobody is "you"."""

    @property
    def voice(self) -> Voice:
        return Voice(self.names, None if self.is_covered else self.eyes, side=team_of(self.eyes))

    @property
    def clockwise(self) -> tuple[Seat, ...]:
        """The seats by their places on the page, from the bottom."""
        return SEATS[self.eyes :] + SEATS[: self.eyes]

    def place_of(self, seat: Seat) -> int:
        return self.clockwise.index(seat)

    def level_of(self, seat: Seat) -> Level:
        """A person's partner always plays its best, and so does the Expert in a person's seat."""
        is_ours = seat in self.people or partner_of(seat) in self.people
        return Level.EXPERT if is_ours else self.opponents


def people_data(people: tuple[Seat, ...], names: tuple[str, ...] | None) -> dict[str, object]:
    """As a game is stored. Nothing is written for the owner's usual table."""
    return {"people": people, "names": names} if names else {}


def read_people(fields: Fields) -> tuple[tuple[Seat, ...], tuple[str, ...] | None]:
    if fields.is_null("names"):
        return (OWNER,), None
    people, names = fields.counts("people", below=len(SEATS)), fields.texts("names")
    seated = tuple(sorted({OWNER, *people}))
    sound = distinct_names((*names, *NAMES[len(names) :]), first=seated)
    return fields.mended(people, seated), fields.mended(names, sound)
