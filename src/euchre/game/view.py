"""One seat's knowledge of a hand, and the one source of what it may do."""

from dataclasses import dataclass, replace
from itertools import combinations

from euchre.game.actions import (
    CARDS_UNDER,
    DEFEND,
    PASS,
    REDEAL,
    Action,
    Call,
    Discard,
    Give,
    GoUnder,
    Play,
)
from euchre.game.cards import LOW_RANKS, Card, Cards
from euchre.game.refusals import Cause, Refusal, RefusedError, public_refusal, refusal_holding
from euchre.game.seats import Score, Seat
from euchre.game.table import Move, Phase, Table


@dataclass(frozen=True, slots=True)
class View:
    """All that one seat may know. Computer players and hints are given nothing else."""

    table: Table
    seat: Seat
    dealt: Cards
    """Empty while the dealer must name trumps blind."""
    score: Score = (0, 0)
    """The teams' points before this hand."""
    discard: Card | None = None
    """Known to the dealer alone."""
    hands_played: int = 0
    """How many hands of the game came before this one."""
    drawn: Cards = ()
    """Known to the seat that went under."""
    given: Card | None = None
    """Partner's best, known to the giver and the maker."""
    makers_discard: Card | None = None
    """Made after partner's best, and known to the maker alone."""

    @property
    def held(self) -> Cards:
        table = self.table
        cards = self.dealt + self.drawn if self.seat == table.went_under else self.dealt
        if self.seat == table.dealer and table.picked_up:
            cards += (table.up,)
        gone = {self.discard, self.makers_discard, *table.put_under}
        gone.update(card for _, card in table.played)
        if self.given and self.seat == table.made.maker:
            cards += (self.given,)
        else:
            gone.add(self.given)
        return tuple(card for card in cards if card not in gone)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move so far, naming the face-down cards that this seat saw."""
        return named_moves(self.table, self.discard, self.given, self.makers_discard)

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
            return tuple(map(Play, table.ranking.playable(held, table.led)))
        options = _options(table, held)
        return tuple(action for action in options if not refusal_holding(held, table, action))

    def refusal(self, action: Action) -> Refusal | None:
        """Why this seat may not do this now, or None if it may."""
        if self.on_turn:
            return refusal_holding(self.held, self.table, action)
        over = self.table.phase is Phase.OVER
        return Refusal(Cause.WRONG_PHASE if over else Cause.OUT_OF_TURN, self.table, action)

    def after(self, action: Action) -> "View":
        """What this seat knows once the seat on turn, itself or another, has acted.

        Raises RefusedError. An action does not say what is drawn from the kitty, or seen after a
        blind call.
        """
        refusal = self.refusal(action) if self.on_turn else public_refusal(self.table, action)
        if refusal:
            raise RefusedError(refusal)
        view = replace(self, table=self.table.after(action))
        match action:
            case Give(card) if self.on_turn or self.seat == self.table.made.maker:
                return replace(view, given=card)
            case Discard(card) if self.on_turn and self.table.partner_gave:
                return replace(view, makers_discard=card)
            case Discard(card) if self.on_turn:
                return replace(view, discard=card)
        return view


def named_moves(
    table: Table, discard: Card | None, given: Card | None, makers_discard: Card | None
) -> tuple[Move, ...]:
    moves = list(table.moves)
    for index, (seat, action) in enumerate(moves):
        if isinstance(action, Discard):
            moves[index] = Move(seat, Discard(discard))
        elif isinstance(action, Give):
            moves[index], discard = Move(seat, Give(given)), makers_discard
    return tuple(moves)


def _options(table: Table, held: Cards) -> list[Action]:
    """The actions of the right kind, before play begins."""
    match table.phase:
        case Phase.DISCARD:
            return [*map(Discard, held)]
        case Phase.GIVE:
            return [*map(Give, held)]
        case Phase.DEFEND:
            return [PASS, DEFEND]
    calls = (Call(suit, alone) for suit in table.open_suits for alone in (False, True))
    low = sorted(card for card in held if card.rank in LOW_RANKS)
    return [PASS, *calls, REDEAL, *map(GoUnder, combinations(low, CARDS_UNDER))]
