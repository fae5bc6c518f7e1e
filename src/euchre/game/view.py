"""One seat's knowledge of a hand, and the one source of what it may do."""

from dataclasses import dataclass, replace

from euchre.game.actions import PASS, Action, Call, Discard, Play
from euchre.game.cards import Card, Cards, playable
from euchre.game.refusals import Cause, Refusal, RefusedError
from euchre.game.seats import Score, Seat
from euchre.game.table import Move, Phase, Table


@dataclass(frozen=True, slots=True)
class View:
    """All that one seat may know. Computer players and hints are given nothing else."""

    table: Table
    seat: Seat
    dealt: Cards
    score: Score = (0, 0)
    """The teams' points before this hand."""
    discard: Card | None = None
    """Known to the dealer alone."""
    hands_played: int = 0
    """How many hands of the game came before this one."""

    @property
    def held(self) -> Cards:
        table = self.table
        taken = (table.up,) if table.picked_up and self.seat == table.dealer else ()
        gone = {self.discard, *(card for _, card in table.played)}
        return tuple(card for card in (*self.dealt, *taken) if card not in gone)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move so far, naming the face-down cards that this seat saw."""
        return named_moves(self.table, self.discard)

    @property
    def on_turn(self) -> bool:
        return self.table.turn == self.seat and self.table.phase is not Phase.OVER

    @property
    def legal(self) -> tuple[Action, ...]:
        """Every action that this seat may take now: none, unless it is on turn."""
        if not self.on_turn:
            return ()
        table, held = self.table, self.held
        if table.phase is Phase.PLAY:
            return tuple(map(Play, playable(held, table.led, table.made.trump)))
        options = _options(table, held)
        return tuple(action for action in options if not refusal_holding(held, table, action))

    def refusal(self, action: Action) -> Refusal | None:
        """Why this seat may not do this now, or None if it may."""
        if self.on_turn:
            return refusal_holding(self.held, self.table, action)
        over = self.table.phase is Phase.OVER
        return Refusal(Cause.WRONG_PHASE if over else Cause.OUT_OF_TURN, self.table, action)

    def after(self, action: Action) -> "View":
        """What this seat knows once the seat on turn, itself or another, has acted."""
        if not self.on_turn:
            return replace(self, table=self.table.after(action))
        if refusal := self.refusal(action):
            raise RefusedError(refusal)
        discard = action.card if isinstance(action, Discard) else self.discard
        return replace(self, table=self.table.after(action), discard=discard)


def named_moves(table: Table, discard: Card | None) -> tuple[Move, ...]:
    return tuple(
        Move(move.seat, Discard(discard)) if isinstance(move.action, Discard) else move
        for move in table.moves
    )


def refusal_holding(held: Cards, table: Table, action: Action) -> Refusal | None:
    """Why the seat on turn may not do this while it holds these cards."""
    if refusal := table.refusal(action):
        return refusal
    cause = _objection(held, table, action)
    return Refusal(cause, table, action, held) if cause else None


def _objection(held: Cards, table: Table, action: Action) -> Cause | None:
    match action:
        case Call(suit) if table.must_hold_trump and all(card.suit is not suit for card in held):
            return Cause.MUST_HOLD_TRUMP
        case Play(card) | Discard(card) if card not in held:
            return Cause.NOT_HELD
        case Play(card) if card not in playable(held, table.led, table.made.trump):
            return Cause.MUST_FOLLOW
    return None


def _options(table: Table, held: Cards) -> list[Action]:
    """The actions of the right kind, before play begins."""
    if table.phase is Phase.DISCARD:
        return [*map(Discard, held)]
    return [PASS, *(Call(suit, alone) for suit in table.open_suits for alone in (False, True))]
