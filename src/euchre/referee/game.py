"""A game in play: its hands so far, with every card known."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from euchre.game.actions import Action
from euchre.game.cards import Cards
from euchre.game.hand import Deal, Hand, Player
from euchre.game.outcome import Result
from euchre.game.rules import Rules
from euchre.game.seats import Score, Team
from euchre.game.variant import variant_of
from euchre.referee.shuffle import deal_of, first_dealer

Shuffle = Callable[[int, Cards, int], Deal]
"""The deal for a hand of the game, from a pack, after so many redeals of that hand."""


@dataclass(frozen=True, slots=True)
class Game:
    """Every hand but the last is over. One that was dealt again stays among them."""

    number: int
    hands: tuple[Hand, ...]

    @classmethod
    def start(cls, number: int, rules: Rules) -> "Game":
        deal = deal_of(number, 0, variant_of(rules).pack)
        return cls(number, (Hand.start(rules, first_dealer(number), deal),))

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
        """Only a saved game brings its own cards."""
        deal = deal or self.deal_due()
        return replace(self, hands=(*self.hands, self.hand.following(deal)))

    def played(self, player: Player, shuffle: Shuffle | None = None) -> Iterator["Game"]:
        """The game at the end of each hand, with `player` choosing for every seat."""
        game = self
        while True:
            game = replace(game, hands=(*game.hands[:-1], game.hand.played_out(player)))
            yield game
            if game.result:
                return
            game = game.next_hand(game.deal_due(shuffle))

    def played_out(self, player: Player, shuffle: Shuffle | None = None) -> "Game":
        *_, end = self.played(player, shuffle)
        return end

    def deal_due(self, shuffle: Shuffle | None = None) -> Deal:
        """The next hand's cards: those of the game's number, unless another shuffle is given."""
        shuffle = shuffle or partial(deal_of, self.number)
        hand = self.hand.hands_played_after
        return shuffle(hand, self.hand.table.variant.pack, self.redeals_of(hand))

    def redeals_of(self, hand: int) -> int:
        """How many times the game's first hand (0), or a later one, has been dealt again."""
        return sum(each.hands_played == hand and each.table.redealt for each in self.hands)

    def taken_back(self, move: int) -> "Game":
        """The game as it stood before this move of the hand on the table."""
        return self._with(self.hand.rewound(move))

    def restarted(self, rules: Rules) -> "Game":
        """From the beginning under other rules: on the same cards, unless the pack differs."""
        first, variant = self.hands[0], variant_of(rules)
        score = first.score if variant.deals_at(first.score, 0) else (0, 0)
        deal = first.deal if first.deal.fits(rules) else deal_of(self.number, 0, variant.pack)
        return replace(self, hands=(Hand.start(rules, first.table.dealer, deal, score),))

    def _with(self, hand: Hand) -> "Game":
        return replace(self, hands=(*self.hands[:-1], hand))
