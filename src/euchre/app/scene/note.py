"""The slip of paper above the hand. It holds one thing at a time, so the table keeps its room."""

from typing import TYPE_CHECKING, NamedTuple

from euchre.app.json_data import Json
from euchre.game.actions import Action
from euchre.game.cards import Cards

if TYPE_CHECKING:
    from euchre.app.screens.parts import Parts, Send, Text, Words


class Corner(NamedTuple):
    """The button in a note's corner."""

    label: str
    command: "Send | None"
    is_cross: bool = False
    """Only for putting the note away. Escape presses it too."""


class Note(NamedTuple):
    name: str
    """What a screen reader calls it: "Hint"."""
    parts: "Parts"
    corner: Corner | None = None
    advice: Action | None = None
    """Its card or button is marked, and "Go alone" is set to suit it."""
    cards: Cards = ()
    """Other cards of the player's to mark."""
    waits: bool = False
    """Play stops, and no bid is offered, until it has gone."""
    slim: bool = False
    """A single line, which leaves the status its place."""


def cross(name: str, command: str | None = "close_note") -> Corner:
    return Corner(f"Close the {name.lower()}", {"command": command} if command else None, True)


def headed(title: str, words: "Words", *, is_close: bool = False) -> "Text":
    """A note's first paragraph. `is_close` marks a choice with little in it."""
    from euchre.app.screens.parts import Span, Text

    mark: list[str | Span] = [Span("Close call", "close"), " "] if is_close else []
    rest = [words] if isinstance(words, str) else words
    return Text([Span(title, "strong"), " ", *mark, *rest])


def note_json(note: Note) -> Json:
    from euchre.app.screens.parts import to_json

    return outline_json(note, to_json(note.parts))


def outline_json(note: Note, parts: list[Json]) -> Json:
    corner = note.corner and {
        "label": note.corner.label,
        "look": "closer" if note.corner.is_cross else "",
        "tap": {"command": note.corner.command},
    }
    look = "slim" if note.slim else "long"
    return {"name": note.name, "look": look, "parts": parts, "corner": corner}
