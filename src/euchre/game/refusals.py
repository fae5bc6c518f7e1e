"""Why a move cannot be, as data. `euchre.words.refusals` puts it into words."""

from enum import StrEnum, auto
from typing import TYPE_CHECKING, NamedTuple

from euchre.game.actions import Action
from euchre.game.cards import Card, Cards
from euchre.game.errors import IllegalActionError
from euchre.game.seats import SEATS

if TYPE_CHECKING:
    from euchre.game.table import Table


class Cause(StrEnum):
    # Plain to the whole table.
    OUT_OF_TURN = auto()
    WRONG_PHASE = auto()
    STUCK = auto()
    NOT_THE_UP_SUIT = auto()
    TURNED_DOWN = auto()
    MUST_GO_ALONE = auto()
    MUST_KEEP_UP_CARD = auto()
    RULE_IS_OFF = auto()
    NOT_FIRST_TURN = auto()
    ALREADY_UNDER = auto()
    NOT_THREE_ALIKE = auto()
    BLIND_CALL = auto()
    TRUMPS_ARE_NAMED = auto()
    # Plain to whoever sees the mover's cards.
    MUST_HOLD_TRUMP = auto()
    MUST_FOLLOW = auto()
    NOT_HELD = auto()
    NO_FARMERS_HAND = auto()
    # Found in an account of a hand, from where else a card is known to be.
    PLAYED_TWICE = auto()
    DISCARDED = auto()
    PUT_UNDER = auto()
    NOT_IN_THE_PACK = auto()
    NOT_PICKED_UP = auto()
    DEALERS_CARD = auto()
    SHOWED_OUT = auto()
    LIES_ELSEWHERE = auto()
    FACE_DOWN = auto()


class Refusal(NamedTuple):
    """An action that is not allowed to the seat on turn at this table."""

    cause: Cause
    table: "Table"
    action: Action
    held: Cards = ()
    """The mover's cards, where they bear on the cause."""
    card: Card | None = None
    """The card at fault, where it is known to lie elsewhere."""


Place = int
"""A seat, or one of these."""
KITTY, TURNED_UP, OUT_OF_THE_PACK = range(len(SEATS), len(SEATS) + 3)


class Misplaced(NamedTuple):
    """A card that cannot have been dealt to a place."""

    card: Card
    place: Place
    already: Place | None
    """Where else it lies, or None if the place is full."""


class RefusedError(IllegalActionError):
    """A refused action was taken all the same."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(f"cannot {refusal.action}: {refusal.cause}")
        self.refusal = refusal
