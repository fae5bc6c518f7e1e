"""Seats 0 to 3, clockwise. Seats 0 and 2 are team 0; seats 1 and 3 are team 1."""

from enum import StrEnum

Seat = int
Team = int
Score = tuple[int, int]
"""A number for each team: points or tricks."""

SEATS = (0, 1, 2, 3)
OWNER = 0
"""Where the device's owner sits, unless a seating says otherwise."""
NAMES = ("You", "Rosa", "Walter", "June")
"""Until they are given others."""


class Role(StrEnum):
    """A seat's place in the bidding, in the order of speaking."""

    FIRST_SEAT = "first seat"
    SECOND_SEAT = "second seat"
    """The dealer's partner."""
    THIRD_SEAT = "third seat"
    DEALER = "dealer"


_ROLES = tuple(Role)


def role_of(seat: Seat, dealer: Seat) -> Role:
    return _ROLES[(seat - left_of(dealer)) % 4]


def left_of(seat: Seat) -> Seat:
    return (seat + 1) % 4


def partner_of(seat: Seat) -> Seat:
    return (seat + 2) % 4


def team_of(seat: Seat) -> Team:
    return seat % 2


def added(score: Score, points: Score) -> Score:
    return score[0] + points[0], score[1] + points[1]
