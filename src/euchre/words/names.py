"""The people at the player's table, and how a sentence speaks of them."""

from euchre.game.seats import NAMES, SEATS, Score, Seat

PLAYER, ROSA, PARTNER, JUNE = SEATS
US, THEM = 0, 1
TEAMS = ("You and Walter", "Rosa and June")
TEAM_LABELS = ("You & Walter", "Rosa & June")


def does(seat: Seat, verb: str) -> str:
    """As in "You deal" and "Rosa deals"."""
    ending = "es" if verb.endswith(("s", "o")) else "s"
    return f"{NAMES[seat]} {verb}{'' if seat == PLAYER else ending}"


def is_(seat: Seat) -> str:
    return "You are" if seat == PLAYER else f"{NAMES[seat]} is"


def whom(seat: Seat) -> str:
    """A name for the middle of a sentence."""
    return "you" if seat == PLAYER else NAMES[seat]


def score_line(score: Score) -> str:
    return f"{TEAMS[US]} {score[US]}, {TEAMS[THEM]} {score[THEM]}"
