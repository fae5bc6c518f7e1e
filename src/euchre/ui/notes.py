"""The slip of paper above the hand. It holds one thing at a time, so the table keeps its room."""

from typing import NamedTuple

from euchre.game.actions import Action
from euchre.game.cards import Cards
from euchre.ui.parts import Parts, Span, Text, Words, send
from euchre.ui.scene import Control, Slip


class Note(NamedTuple):
    name: str
    """What a screen reader calls it: "Hint"."""
    parts: Parts
    corner: Control | None = None
    advice: Action | None = None
    """Its card or button is marked."""
    cards: Cards = ()
    """Other cards of the player's to mark."""
    waits: bool = False
    """Play stops, and no bid is offered, until it has gone."""
    slim: bool = False
    """A single line, which leaves the status its place."""
    picked: Cards | None = None
    """The player is choosing cards to go under, and has chosen these."""

    @property
    def slip(self) -> Slip:
        name, parts, corner, *_ = self
        return Slip(name=name, look="slim" if self.slim else "long", parts=parts, corner=corner)


def corner(label: str, command: str) -> Control:
    return Control(label=label, look="", tap={"command": send(command)})


def cross(name: str, command: str | None = "close_note") -> Control:
    """Only for putting a note away. Escape presses it too."""
    sent = send(command) if command else None
    return Control(label=f"Close the {name}", look="closer", tap={"command": sent})


def headed(title: str, words: Words, *, is_close: bool = False) -> Text:
    """A note's first paragraph. `is_close` marks a choice with little in it."""
    mark: list[str | Span] = [Span("Close call", "close"), " "] if is_close else []
    rest = [words] if isinstance(words, str) else words
    return Text([Span(title, "strong"), " ", *mark, *rest])
