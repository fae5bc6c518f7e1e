"""Seats 0 to 3, clockwise. Seats 0 and 2 are team 0; seats 1 and 3 are team 1."""

Seat = int
Team = int
Score = tuple[int, int]
"""A number for each team: points or tricks."""

SEATS = (0, 1, 2, 3)
NAMES = ("You", "Rosa", "Walter", "June")


def left_of(seat: Seat) -> Seat:
    return (seat + 1) % 4


def partner_of(seat: Seat) -> Seat:
    return (seat + 2) % 4


def team_of(seat: Seat) -> Team:
    return seat % 2
