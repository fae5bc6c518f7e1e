"""Who sits where."""

from typing import NamedTuple

from euchre.bots.levels import Level
from euchre.game.seats import SEATS, Seat, partner_of
from euchre.words.voice import Voice


class Seating(NamedTuple):
    names: tuple[str, ...]
    people: tuple[Seat, ...]
    """The computer plays the other seats."""
    eyes: Seat
    """Whose side the table is seen from."""
    opponents: Level

    @property
    def voice(self) -> Voice:
        return Voice(self.names, self.eyes)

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
