"""What a screen is made of. web/js/screens/draw.js draws each part, and knows no screen."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

Icon = Literal[
    "back", "bars", "book", "calendar", "cap", "cards", "clock", "close", "copy", "dots",
    "folder", "keyboard", "level", "link", "next", "save", "skipBack", "skipOn", "sliders",
    "star", "tick", "undo", "warning",
]  # fmt: skip

# What a control does

Send = Mapping[str, object]
"""A command. An answer with a screen shows it; one with none goes back to the table."""


def send(command: str, /, **fields: object) -> Send:
    return {"command": command, **fields}


class Copy(NamedTuple):
    text: str
    done: str
    """What to say once it is on the clipboard."""


class Share(NamedTuple):
    """Hands text or a link to the device's share sheet. Offer it only if `Page.can_share`."""

    text: str | None = None
    url: str | None = None


class ShareFile(NamedTuple):
    """Hands a file to the device's share sheet."""

    name: str
    text: str
    done: str
    failed: str


class Visit(NamedTuple):
    """Leaves for another page of the site."""

    href: str


class PickFile(NamedTuple):
    """Asks for a file, and sends it with `open_file`."""


class GoBack(NamedTuple):
    """Closes this screen."""


Act = Send | Copy | Share | ShareFile | Visit | PickFile | GoBack

# Words


class Span(NamedTuple):
    """Words set apart within a line. With an `act` they can be tapped, as a term can."""

    text: str
    style: Literal[
        "strong", "big", "line", "small", "remark", "numeral", "key", "unseen",
        "gold", "good", "close", "costly", "quiet",
    ] | None = None  # fmt: skip
    """"line", "small" and "remark" take a line of their own. From "gold" on they are badges."""
    act: Act | None = None
    icon: Icon | None = None
    suit: str | None = None
    """A pip before the words."""
    card: str | None = None
    """A card's rank and suit, drawn small before the words."""


Words = str | Sequence[str | Span]

# Parts


class Text(NamedTuple):
    words: Words
    tone: Literal["soft", "lead", "callout", "empty", "ticket", "footnote"] | None = None


class Section(NamedTuple):
    title: str
    parts: "Parts"


class Fold(NamedTuple):
    """A section that is shut until its title is tapped. A redraw leaves it as the player has it."""

    title: str
    parts: "Parts"
    open: bool = False


class Button(NamedTuple):
    label: str
    act: Act
    icon: Icon | None = None
    look: Literal["primary", "bare"] | None = None
    """A bare button shows its icon alone."""
    disabled: bool = False
    """It is dimmed but still acts, so that the answer can say why not."""
    pressed: bool | None = None
    """For a button that is on or off, such as a star."""
    focus: bool = False
    """Whether the keyboard starts here."""


class Buttons(NamedTuple):
    buttons: Sequence[Button | None]
    look: Literal["row", "tiles", "lines", "steps", "tools"] = "row"


class Figure(NamedTuple):
    label: str
    value: str
    note: str | None = None


class Figures(NamedTuple):
    figures: Sequence[Figure]


class Row(NamedTuple):
    cells: Sequence[Words]
    """The first is the row's heading."""
    act: Act | None = None
    label: str | None = None
    """The name of the button that a row with an `act` ends in."""
    marked: bool = False


class Table(NamedTuple):
    caption: str
    columns: Sequence[str]
    rows: Sequence[Row]
    look: Literal["sheet", "keys", "calendar", "tricks"] | None = None


class Item(NamedTuple):
    words: Words
    act: Act | None = None
    badge: Span | None = None
    beside: Button | None = None
    """A second thing to do with it, such as a star."""
    current: bool = False
    """The item is marked, and kept in view."""
    parts: "Parts" = ()
    by_keys: bool = False
    """Tab passes it by, as the screen's `keys` reach it."""


class Items(NamedTuple):
    name: str
    items: Sequence[Item]
    look: Literal["boxes", "lines", "bullets", "problems"] = "boxes"


class Face(NamedTuple):
    """A card. `ui.cards.face_of` makes one."""

    id: str
    label: str
    mark: str | None = None
    act: Act | None = None
    chosen: bool = False
    disabled: bool = False
    caption: str | None = None


class Cards(NamedTuple):
    name: str
    faces: Sequence[Face | None]
    """None is an empty place."""
    trump: str | None = None
    look: Literal["hand", "picker", "trick"] = "hand"
    """A picker has six plain faces to a line, and a trick has large ones."""
    act: Act | None = None
    """Makes them all one button."""


class Point(NamedTuple):
    label: str
    place: float
    """From 0 to 1: up a chart, or along a scale."""


class Chart(NamedTuple):
    """A line through the points. Put the figures in words beside it, for those who cannot see."""

    name: str
    points: Sequence[Point]
    ticks: Sequence[Point] = ()
    across: str | None = None
    """What the points' labels count."""


class Scale(NamedTuple):
    name: str
    ticks: Sequence[Point]
    pointer: Point | None = None
    band: Sequence[float] | None = None
    """The two places between which the pointer may truly lie."""


class Progress(NamedTuple):
    label: str
    done: int
    total: int


class Option(NamedTuple):
    label: Words
    act: Send
    chosen: bool = False
    felt: str | None = None
    """The table colour to paint it in."""


class Choice(NamedTuple):
    label: str
    options: Sequence[Option]
    help: str | None = None


class Switch(NamedTuple):
    label: str
    on: bool
    act: Send
    help: str | None = None


class Field(NamedTuple):
    """A line to type in. Its button sends `act`, with what was typed under `key`."""

    label: str
    key: str
    button: str
    act: Send


class Box(NamedTuple):
    label: str
    key: str
    value: str
    placeholder: str
    longest: int


class Form(NamedTuple):
    """Lines to type in. Any change sends `act` at once, with each line under its `key`."""

    boxes: Sequence[Box]
    act: Send


class Selected(NamedTuple):
    """Text that is ready to be copied by hand."""

    label: str
    text: str


class Holding(NamedTuple):
    name: str
    label: str
    faces: Sequence[Face]
    tag: str | None = None
    portrait: str | None = None
    moved: bool = False
    out: bool = False
    played: Face | None = None
    """Its card in the trick. A chosen one has won."""


class Board(NamedTuple):
    """A table with the cards face up."""

    seats: Sequence[Holding]
    kitty: Holding
    played_heading: str
    standing: Words
    trump: str | None = None


class Cell(NamedTuple):
    """One move in a grid: a bid in a word, or a card."""

    label: str
    act: Send
    text: str | None = None
    suit: str | None = None
    card: str | None = None
    note: str | None = None
    trump: bool = False
    won: bool = False
    costly: bool = False


class GridRow(NamedTuple):
    label: str
    numeral: str
    cells: Sequence[Cell | None]


class Grid(NamedTuple):
    """A column for each seat, and a row for each round of bids or each trick."""

    name: str
    columns: Sequence[str]
    rows: Sequence[GridRow]
    look: Literal["bids", "tricks"]


Part = (
    Text | Section | Fold | Buttons | Figures | Table | Items | Cards | Chart | Scale | Progress
    | Choice | Switch | Field | Form | Selected | Board | Grid
)  # fmt: skip
Parts = Sequence[Part | None]
"""None keeps the place of a part that comes and goes, so that those after it keep the focus."""


class Screen(NamedTuple):
    name: str
    """A screen of this name that is already open is redrawn in place. Any other opens on top."""
    title: str
    parts: Parts
    foot: Buttons | None = None
    """Stays in view while the parts scroll."""
    stage: Board | None = None
    """Stays in view too, above the parts or beside them."""
    size: Literal["small", "sheet", "tall"] = "sheet"
    """Use "tall" if the parts grow and shrink, so that nothing moves under a finger."""
    refresh: Send | None = None
    """Describes it again, when it is uncovered or the game has changed beneath it."""
    more: Send | None = None
    """Sent at once, behind any play, to fill the screen in by another step."""
    keys: Mapping[str, Send] | None = None
    news: str | None = None
    """Shown and read out: what has just been done."""
    spoken: str | None = None
    """Only read out."""
    afresh: bool = False
    """Redraw from the top, as for the next page of a list."""
    alone: bool = False
    """Close every other screen."""
    gives_way: bool = False
    """The next screen takes its place, as with the menu."""


def to_json(value: object) -> object:
    """As the page reads it: each part names its kind, and leaves out what is None."""
    if isinstance(value, dict):
        return {key: to_json(each) for key, each in value.items()}
    if not isinstance(value, list | tuple):
        return value
    if (names := getattr(value, "_fields", None)) is None:
        return list(map(to_json, value))
    fields = {key: to_json(it) for key, it in zip(names, value, strict=True) if it is not None}
    return {"kind": type(value).__name__, **fields}
