"""A game in play: its hands so far, with every card known."""

from dataclasses import dataclass, replace

from euchre.game.actions import Action
from euchre.game.errors import IllegalActionError
from euchre.game.hand import Deal, Hand
from euchre.game.rules import Rules
from euchre.game.seats import Score, Team, left_of
from euchre.referee.shuffle import deal_of, first_dealer


@dataclass(frozen=True, slots=True)
class Game:
    """Every hand but the last is over."""

    number: int
    hands: tuple[Hand, ...]

    @classmethod
    def start(cls, number: int, rules: Rules) -> "Game":
        return cls(number, (Hand.start(rules, first_dealer(number), deal_of(number, 0)),))

    @property
    def hand(self) -> Hand:
        """The hand on the table."""
        return self.hands[-1]

    @property
    def rules(self) -> Rules:
        return self.hand.table.rules

    @property
    def score(self) -> Score:
        return self.hand.score_after

    @property
    def winner(self) -> Team | None:
        best = max(self.score)
        return self.score.index(best) if best >= self.rules.target else None

    def after(self, action: Action) -> "Game":
        """The game once the seat on turn has acted. Raises IllegalActionError."""
        return self._with(self.hand.after(action))

    def next_hand(self, deal: Deal | None = None) -> "Game":
        """Move the deal to the left. Only a saved game brings its own cards."""
        if not self.hand.over:
            raise IllegalActionError("cannot deal: the hand is not over")
        if self.winner is not None:
            raise IllegalActionError("cannot deal: the game is over")
        deal = deal or deal_of(self.number, len(self.hands))
        hand = Hand.start(self.rules, left_of(self.hand.table.dealer), deal, self.score)
        return replace(self, hands=(*self.hands, hand))

    def taken_back(self, move: int) -> "Game":
        """The game as it stood before this move of the hand on the table."""
        return self._with(self.hand.rewound(move))

    def restarted(self, rules: Rules) -> "Game":
        """The same cards from the beginning, under other rules."""
        first = self.hands[0]
        score = first.score if max(first.score) < rules.target else (0, 0)
        return replace(self, hands=(Hand.start(rules, first.table.dealer, first.deal, score),))

    def _with(self, hand: Hand) -> "Game":
        return replace(self, hands=(*self.hands[:-1], hand))
