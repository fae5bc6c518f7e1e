"""What the makers undertook, how a hand came out, and how a game did."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from euchre.game.cards import Suit
from euchre.game.seats import Score, Seat, Team, team_of


@dataclass(frozen=True, slots=True)
class Contract:
    """Who made trumps, in which suit, and whether alone."""

    maker: Seat
    trump: Suit
    alone: bool = False
    lone_defender: Seat | None = None

    @property
    def makers(self) -> Team:
        return team_of(self.maker)

    @property
    def has_trumps(self) -> bool:
        return self.trump is not Suit.NO_TRUMP


class Ending(StrEnum):
    THROWN_IN = "thrown_in"
    REDEAL = "redeal"
    MADE = "made"
    MARCH = "march"
    LONE_MARCH = "lone_march"
    EUCHRE = "euchre"


class Outcome(NamedTuple):
    """How a hand ended."""

    ending: Ending
    scorer: Team | None = None
    points: int = 0
    makers_tricks: int = 0

    @property
    def score(self) -> Score:
        """Each team's points."""
        return (0, self.points) if self.scorer else (self.points, 0)


class Result(NamedTuple):
    """How a game ended."""

    winner: Team | None
    """None for a draw."""
