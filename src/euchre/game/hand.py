"""A hand with every card known: the referee's truth, or a deal that a bot has guessed."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from euchre.game.actions import Action, Discard
from euchre.game.cards import DECK, Card, Cards
from euchre.game.errors import ImpossibleError
from euchre.game.rules import Rules
from euchre.game.seats import SEATS, Score, Seat
from euchre.game.table import HAND_SIZE, Phase, Table
from euchre.game.view import View


@dataclass(frozen=True, slots=True)
class Deal:
    """The pack in order: five cards for each of seats 0 to 3, then the kitty, top card first."""

    cards: Cards

    def __post_init__(self) -> None:
        if len(self.cards) != len(DECK) or set(self.cards) != set(DECK):
            raise ImpossibleError("a deal must hold each of the 24 cards once")

    def __str__(self) -> str:
        return " ".join(map(str, self.cards))

    def dealt(self, seat: Seat) -> Cards:
        return self.cards[seat * HAND_SIZE : (seat + 1) * HAND_SIZE]

    @property
    def kitty(self) -> Cards:
        return self.cards[len(SEATS) * HAND_SIZE :]

    @property
    def up(self) -> Card:
        return self.kitty[0]


@dataclass(frozen=True, slots=True)
class Hand:
    """A deal and what has been done with it."""

    deal: Deal
    table: Table
    score: Score = (0, 0)
    """The teams' points before this hand."""
    discard: Card | None = None

    @classmethod
    def start(cls, rules: Rules, dealer: Seat, deal: Deal, score: Score = (0, 0)) -> "Hand":
        return cls(deal, Table.start(rules, dealer, deal.up), score)

    @property
    def over(self) -> bool:
        return self.table.phase is Phase.OVER

    @property
    def actions(self) -> tuple[Action, ...]:
        """The record of the hand, with the discard named. Replaying it rebuilds the hand."""
        return tuple(
            Discard(self.discard) if isinstance(action, Discard) else action
            for _, action in self.table.moves
        )

    @property
    def score_after(self) -> Score:
        points = self.table.points
        return self.score[0] + points[0], self.score[1] + points[1]

    def view(self, seat: Seat) -> View:
        discard = self.discard if seat == self.table.dealer else None
        return View(self.table, seat, self.deal.dealt(seat), self.score, discard)

    @property
    def view_on_turn(self) -> View:
        return self.view(self.table.turn)

    def after(self, action: Action) -> "Hand":
        """The hand once the seat on turn has acted. Raises IllegalActionError."""
        self.view_on_turn.check(action)
        discard = action.card if isinstance(action, Discard) else self.discard
        return replace(self, table=self.table.after(action), discard=discard)

    def after_all(self, actions: Iterable[Action]) -> "Hand":
        hand = self
        for action in actions:
            hand = hand.after(action)
        return hand

    def rewound(self, moves: int = 0) -> "Hand":
        """This hand as it stood after its first `moves` actions."""
        start = Hand.start(self.table.rules, self.table.dealer, self.deal, self.score)
        return start.after_all(self.actions[:moves])
