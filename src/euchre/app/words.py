"""The small pieces that sentences are made of."""

from collections.abc import Iterable
from typing import Any

from euchre.coach.words import capitalised, listed
from euchre.game.cards import Card
from euchre.game.seats import NAMES, Score, Seat

Json = dict[str, Any]
"""An object that goes to the page or into a save. web/js/scene.d.ts gives the page's shapes."""

PLAYER = 0
PARTNER = 2
US, THEM = 0, 1
TEAMS = ("You and Walter", "Rosa and June")
TEAM_LABELS = ("You & Walter", "Rosa & June")


def does(seat: Seat, verb: str) -> str:
    """As in "You deal" and "Rosa deals"."""
    ending = "es" if verb.endswith("s") else "s"
    return f"{NAMES[seat]} {verb}{'' if seat == PLAYER else ending}"


def is_(seat: Seat) -> str:
    return "You are" if seat == PLAYER else f"{NAMES[seat]} is"


def whom(seat: Seat) -> str:
    """A name for the middle of a sentence."""
    return "you" if seat == PLAYER else NAMES[seat]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def the_cards(cards: Iterable[Card]) -> str:
    return listed(f"the {card.name}" for card in cards)


def score_line(score: Score) -> str:
    return f"{TEAMS[US]} {score[US]}, {TEAMS[THEM]} {score[THEM]}"


def grid(caption: str, columns: list[str], rows: list[list[str]]) -> Json:
    return {"caption": caption, "columns": columns, "rows": rows}


def sentence(text: str) -> str:
    """With a capital and a full stop, as the engine's own messages have neither."""
    return capitalised(text) + ("" if text.endswith((".", "?", "!")) else ".")
