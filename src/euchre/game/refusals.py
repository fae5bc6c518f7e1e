"""Why a move cannot be, as data. `euchre.words.refusals` puts it into words."""

from enum import StrEnum, auto
from typing import NamedTuple

from euchre.game.actions import (
    PASS,
    Action,
    Call,
    Defend,
    Discard,
    Give,
    GoUnder,
    Pass,
    Play,
    Redeal,
)
from euchre.game.cards import NO_TRUMP, SUITS, Card, Cards
from euchre.game.errors import IllegalActionError
from euchre.game.seats import SEATS
from euchre.game.table import Phase, Table


class Cause(StrEnum):
    # Plain to the whole table.
    OUT_OF_TURN = auto()
    WRONG_PHASE = auto()
    STUCK = auto()
    NOT_THE_UP_SUIT = auto()
    TURNED_DOWN = auto()
    NO_TRUMP_TOO_EARLY = auto()
    MUST_GO_ALONE = auto()
    MUST_KEEP_UP_CARD = auto()
    RULE_IS_OFF = auto()
    NOT_FIRST_TURN = auto()
    ALREADY_UNDER = auto()
    NOT_THREE_ALIKE = auto()
    NOT_THREE_LOW = auto()
    BLIND_CALL = auto()
    TRUMPS_ARE_NAMED = auto()
    # Plain to whoever sees the mover's cards.
    MUST_HOLD_TRUMP = auto()
    MUST_FOLLOW = auto()
    NOT_HELD = auto()
    TOO_GOOD_TO_REDEAL = auto()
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
    table: Table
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


def public_refusal(table: Table, action: Action) -> Refusal | None:
    """Why the action is not allowed, if anyone could tell without seeing a hand."""
    cause = _objection(table, action)
    return Refusal(cause, table, action) if cause else None


def refusal_holding(held: Cards, table: Table, action: Action) -> Refusal | None:
    """Why the seat on turn may not do this while it holds these cards."""
    if refusal := public_refusal(table, action):
        return refusal
    cause = _objection_holding(held, table, action)
    return Refusal(cause, table, action, held) if cause else None


def _objection_holding(held: Cards, table: Table, action: Action) -> Cause | None:
    match action:
        case Call(suit) if table.must_hold_trump and suit is not NO_TRUMP:
            return None if any(card.suit is suit for card in held) else Cause.MUST_HOLD_TRUMP
        case Play(card) | Discard(card) | Give(card) if card not in held:
            return Cause.NOT_HELD
        case GoUnder(cards) if not set(cards) <= set(held):
            return Cause.NOT_HELD
        case Redeal() if not table.variant.may_redeal(held):
            return Cause.TOO_GOOD_TO_REDEAL
        case Play(card) if card not in table.ranking.playable(held, table.led):
            return Cause.MUST_FOLLOW
    return None


def _objection(table: Table, action: Action) -> Cause | None:
    match table.phase, action:
        case (Phase.PLAY, Play()) | (Phase.GIVE, Give()) | (Phase.DEFEND, Defend() | Pass()):
            return None
        case Phase.BID, Pass() | Call() | Redeal() | GoUnder():
            return _objection_to_bid(table, action)
        case Phase.GO_ALONE, Pass() | Call():
            allowed = action in (PASS, Call(table.made.trump, alone=True))
            return None if allowed else Cause.TRUMPS_ARE_NAMED
        case Phase.DISCARD, Discard(card):
            kept = card == table.up and table.rules.keep_up_card and not table.partner_gave
            return Cause.MUST_KEEP_UP_CARD if kept else None
    return Cause.WRONG_PHASE


def _objection_to_bid(table: Table, action: Action) -> Cause | None:
    if table.blind:
        return None if action in [Call(suit) for suit in SUITS] else Cause.BLIND_CALL
    match action:
        case Pass():
            return Cause.STUCK if table.stuck else None
        case Call(suit) if suit not in table.variant.trumps:
            return Cause.RULE_IS_OFF
        case Call(suit) if suit not in table.open_suits:
            if suit is NO_TRUMP:
                return Cause.NO_TRUMP_TOO_EARLY
            return Cause.NOT_THE_UP_SUIT if table.round == 1 else Cause.TURNED_DOWN
        case Call(_, alone):
            return Cause.MUST_GO_ALONE if table.must_go_alone and not alone else None
    return _objection_to_new_cards(table, action)


def _objection_to_new_cards(table: Table, action: Action) -> Cause | None:
    """To a redeal, or to going under."""
    if not (table.rules.go_under if isinstance(action, GoUnder) else table.variant.redeal_aces):
        return Cause.RULE_IS_OFF
    if table.round == 2 or table.went_under == table.turn:
        return Cause.NOT_FIRST_TURN
    if not isinstance(action, GoUnder):
        return None
    if table.went_under is not None:
        return Cause.ALREADY_UNDER
    if table.variant.may_go_under(action.cards):
        return None
    return Cause.NOT_THREE_LOW if table.rules.mixed_under else Cause.NOT_THREE_ALIKE
