"""The table as the page draws it. Every string is finished text, and each `look` is for the CSS.

A seat is given by its place: 0 is at the bottom, and the others follow clockwise.
"""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from euchre.ui.parts import Buttons, Parts, Send


class Tap(TypedDict, total=False):
    """What a control does: it sends the command and says the words. Words alone are a refusal."""

    command: Send | None
    say: str
    meanwhile: str
    """Said if the answer is slow to come."""


class Card(TypedDict):
    id: str
    """A rank and a suit, as in "TD", or "B" for the Benny."""
    label: str
    mark: str | None


class PlayedCard(Card):
    seat: int
    look: str


class HeldCard(TypedDict):
    id: str | None
    """None while it is face down."""
    label: str
    mark: NotRequired[str | None]
    look: str
    tap: Tap
    lift: Sequence[str] | None
    """A first tap only lifts it. These are said then, and if another puts it back."""
    chosen: NotRequired[bool]
    """While several are being chosen, whether this is one."""


class UpCard(TypedDict):
    id: str
    place: Literal["kitty", "reminder"] | None
    faceUp: bool
    label: str
    caption: str | None


class Team(TypedDict):
    name: str
    score: int
    unit: str
    tricks: str | None
    pips: int | None
    """How many show on its six and four, in a game that is scored on them."""


class Plaque(TypedDict):
    heading: str | None
    title: str
    text: str
    label: str


class Pile(TypedDict):
    text: str
    label: str | None
    """With a label, it is a button that shows the last trick."""


class Seat(TypedDict):
    name: str
    portrait: str
    """A picture in web/art."""
    label: str
    look: str
    cards: int
    tag: str | None
    suit: str | None
    bubble: str | None
    pile: Pile | None


class Control(TypedDict):
    label: str
    look: str
    tap: Tap


class Bid(Control):
    detail: str | None
    suit: str | None
    key: str | None


class Tick(TypedDict):
    label: str
    fixed: bool
    """A rule has ticked it. Otherwise only the player does."""
    buttons: Sequence[Bid]
    """While it is ticked, these stand in for the others."""


class Choices(TypedDict):
    name: str
    reason: str | None
    buttons: Sequence[Bid]
    tick: Tick | None


class Slip(TypedDict):
    """A note, as it is drawn."""

    name: str
    look: Literal["slim", "long"]
    parts: Parts
    corner: Control | None


class Result(TypedDict):
    title: str
    look: str
    parts: Parts
    buttons: Buttons


class Talk(TypedDict):
    seat: int
    text: str


class Taps(TypedDict):
    hint: Tap
    lastTrick: Tap
    sound: Tap


class Theme(TypedDict):
    """The preferences that the page acts on."""

    felt: str
    text_size: str
    four_colour: bool
    sound: bool
    read_aloud: bool
    letter_keys: bool


class Scene(TypedDict):
    """All that is needed to draw the table, even before Python is up."""

    rev: int
    """Goes up whenever the table changes."""
    phase: str
    pause: int | None
    """Unless it is None, the page sends `advance`, and shows the reply after so many ms."""
    beat: int
    """Milliseconds for a card to cross the table."""
    status: str
    paused: str | None
    """The status while the page holds up play."""
    summary: str
    """The whole table in words."""
    teams: Sequence[Team]
    plaque: Plaque
    trump: str | None
    seats: Sequence[Seat]
    talk: Talk | None
    """It is left out where there is no room. An event announces it."""
    upCard: UpCard
    trick: Sequence[PlayedCard]
    hand: Sequence[HeldCard]
    choices: Choices | None
    cover: Control | None
    """The one button that uncovers a hand, where people share the device."""
    is_covered: bool
    """Nothing that was said of a hand may stay in the page."""
    note: Slip | None
    lastTrick: Slip | None
    result: Result | None
    taps: Taps
    preferences: Theme
