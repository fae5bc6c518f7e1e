"""What Python answers a command with."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from euchre.ui.parts import Screen
from euchre.ui.scene import Scene

Sound = Literal["deal", "bid", "card", "trick", "good", "bad", "win", "lose", "refuse"]

Writes = Mapping[str, str | None]
"""Texts to store by key, in order. None deletes."""


class Flight(TypedDict):
    id: str | None
    """None is a card face down."""
    path: Sequence[str]
    """By "seat-1", "pile-1", "middle", or the id of a card that was showing."""
    beats: float
    delay: float


class GameEvent(TypedDict):
    type: str
    """A "jump" is drawn without motion, and a "prompt" is only words."""
    say: str
    """For the screen reader, which is told each once and in order."""
    aloud: NotRequired[bool]
    """Whether "Read aloud" speaks it."""
    sound: NotRequired[Sound | None]
    seat: NotRequired[int]
    flights: NotRequired[Sequence[Flight]]
    beats: NotRequired[float]
    """How long it holds up play."""
    cheer: NotRequired[float]
    """Throw confetti after this many beats."""


class File(TypedDict):
    name: str
    text: str


class Reply(TypedDict):
    """Bad input never raises: it sets `error`."""

    scene: Scene
    resting: Scene | None
    """To be stored for the next visit in place of `scene`, which shows what is private."""
    events: Sequence[GameEvent]
    """What led to this Scene, in order."""
    save: str | None
    """To be stored before anything is drawn. None when nothing has changed or may be stored."""
    store: Writes | None
    """Keys to write after the save. The page answers with `stored`."""
    setAside: bool
    """The stored text was damaged, and is to be kept under another key before it is replaced."""
    quiet: bool
    """Nobody asked and the table has not changed, so there is nothing to draw."""
    ignored: bool
    """The command came too late, and nothing was done."""
    error: str | None
    """Why the command was refused. Nothing has changed."""
    notice: str | None
    file: File | None
    """To be saved as a download."""
    screen: Screen | None
    background: bool
    """The page is to send `background` when nothing else waits."""


class Needs(TypedDict):
    """The page is to send the command again, with `stored`: the keys that begin with these."""

    needs: Sequence[str]


class Tries(TypedDict):
    """The page is to write all or none, and send the command again with `written`."""

    tries: Writes
    save: str
    """Written last. Until it is, the others mean nothing."""


def prompt(say: str, sound: Sound | None = None) -> GameEvent:
    return GameEvent(type="prompt", say=say, sound=sound)
