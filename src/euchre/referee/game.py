"""A game in play: its hands so far, with every card known."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from euchre.game.actions import Action
from euchre.game.hand import Deal, Hand, Player
from euchre.game.outcome import Result
from euchre.game.rules import Rules
from euchre.game.seats import Score, Team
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
    def result(self) -> Result | None:
        """None until the game is over."""
        return self.hand.result

    @property
    def winner(self) -> Team | None:
        return self.result.winner if self.result else None

    def after(self, action: Action) -> "Game":
        """The game once the seat on turn has acted. Raises RefusedError."""
        return self._with(self.hand.after(action))

    def next_hand(self, deal: Deal | None = None) -> "Game":
        """Move the deal to the left. Only a saved game brings its own cards."""
        deal = deal or deal_of(self.number, self.hand.hands_played_after)
        return replace(self, hands=(*self.hands, self.hand.following(deal)))

    def played_out(self, player: Player, deals: Iterable[Deal] = ()) -> "Game":
        """The game at its end. Its later hands come from `deals`, and then from its number."""
        game, dealing = self._with(self.hand.played_out(player)), iter(deals)
        while not game.result:
            game = game.next_hand(next(dealing, None))
            game = replace(game, hands=(*game.hands[:-1], game.hand.played_out(player)))
        return game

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
