"""One seat's knowledge of a hand, and the one source of what it may do."""

from dataclasses import dataclass, replace

from euchre.game.actions import PASS, Action, Call, Discard, Play
from euchre.game.cards import Card, Cards, Suit, playable, suit_of
from euchre.game.errors import IllegalActionError, RenegeError
from euchre.game.seats import Score, Seat
from euchre.game.table import Phase, Table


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

    @property
    def held(self) -> Cards:
        table = self.table
        taken = (table.up,) if table.picked_up and self.seat == table.dealer else ()
        gone = {self.discard, *(card for _, card in table.played)}
        return tuple(card for card in (*self.dealt, *taken) if card not in gone)

    @property
    def on_turn(self) -> bool:
        return self.table.turn == self.seat and self.table.phase is not Phase.OVER

    @property
    def legal(self) -> tuple[Action, ...]:
        """Every action that this seat may take now: none, unless it is on turn."""
        table = self.table
        if not self.on_turn:
            return ()
        if table.phase is Phase.PLAY:
            return tuple(map(Play, playable(self.held, table.led, table.made.trump)))
        if table.phase is Phase.DISCARD:
            kept = table.up if table.rules.keep_up_card else None
            return tuple(Discard(card) for card in self.held if card != kept)
        ways = (True,) if table.must_go_alone else (False, True)
        calls = [Call(s, alone) for s in table.open_suits if self.may_name(s) for alone in ways]
        return tuple(calls) if table.stuck else (PASS, *calls)

    def may_name(self, suit: Suit) -> bool:
        """False where a caller must hold a card printed in the suit, and this seat has none."""
        return not self.table.must_hold_trump or any(card.suit is suit for card in self.dealt)

    def check(self, action: Action) -> None:
        """Raise an IllegalActionError that names the cause, unless the action is legal."""
        if action in self.legal:
            return
        self.table.check(action)
        if not self.on_turn:
            raise IllegalActionError(f"cannot {action}: it is seat {self.table.turn}'s turn")
        if isinstance(action, Call):
            raise IllegalActionError(
                f"cannot {action}: a caller must hold a card printed in {action.suit.plural}"
            )
        if isinstance(action, Play) and action.card in self.held:
            led = suit_of(self.table.trick[0].card, self.table.made.trump)
            choices = " or ".join(map(str, self.legal))
            raise RenegeError(f"cannot {action}: {led.plural} were led, so {choices}")
        held = " ".join(map(str, self.held))
        raise IllegalActionError(f"cannot {action}: seat {self.seat} holds {held}")

    def after(self, action: Action) -> "View":
        """What this seat knows once the seat on turn, itself or another, has acted."""
        if not self.on_turn:
            return replace(self, table=self.table.after(action))
        self.check(action)
        discard = action.card if isinstance(action, Discard) else self.discard
        return replace(self, table=self.table.after(action), discard=discard)
