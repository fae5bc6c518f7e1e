"""When a card gains on another: how the unseen cards must lie, and what comes of it."""

from enum import StrEnum, auto
from typing import NamedTuple

from euchre.coach.claims import Claim
from euchre.game.cards import Card, Suit
from euchre.game.seats import Seat


class Lie(StrEnum):
    HAS = auto()
    LACKS = auto()
    HAS_ONE = auto()
    HAS_SEVERAL = auto()
    CAN_TRUMP = auto()
    CANNOT_TRUMP = auto()


class Layout(NamedTuple):
    """About a card or a suit. Of two seats, either has it or can, or else neither."""

    lie: Lie
    seats: tuple[Seat, ...]
    what: Card | Suit


class Gain(StrEnum):
    NOW = auto()
    LATER = auto()
    PARTNER_NOW = auto()
    PARTNER_LATER = auto()


class Fate(StrEnum):
    BEATEN = auto()
    TRUMPED = auto()


class GainsIf(Claim):
    """Most of the likely deals on which the card gains on its rival have this layout."""

    layout: Layout
    gain: Gain | None
    earner: Card | None
    """The seat's card that takes the extra trick."""
    rival: Card
    fate: Fate | None
    """What becomes of the rival on those deals, if it looks like a winner."""
