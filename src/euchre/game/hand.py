"""A hand with every card known: the referee's truth, or a deal that a bot has imagined."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Self

from euchre.game.actions import Action
from euchre.game.cards import BENNY, DECK, DECK_WITH_BENNY, Card, Cards
from euchre.game.errors import IllegalActionError, ImpossibleError
from euchre.game.outcome import Result
from euchre.game.record import HandRecord
from euchre.game.rules import STANDARD, TARGETS, Rules
from euchre.game.seats import SEATS, Score, Seat, added, left_of
from euchre.game.table import Table
from euchre.game.variant import HAND_SIZE, variant_of
from euchre.game.view import View

Player = Callable[[View], Action]


@dataclass(frozen=True, slots=True)
class Deal:
    """The pack in order: five cards for each of seats 0 to 3, then the kitty, top card first."""

    cards: Cards

    def __post_init__(self) -> None:
        pack = DECK_WITH_BENNY if BENNY in self.cards else DECK
        if len(self.cards) != len(pack) or set(self.cards) != set(pack):
            raise ImpossibleError(f"a deal must hold each of the {len(pack)} cards once")

    def __str__(self) -> str:
        return " ".join(map(str, self.cards))

    def fits(self, rules: Rules) -> bool:
        """Whether it is of the pack that these rules use."""
        return len(self.cards) == len(variant_of(rules).pack)

    def dealt(self, seat: Seat) -> Cards:
        return self.cards[seat * HAND_SIZE : (seat + 1) * HAND_SIZE]

    @property
    def kitty(self) -> Cards:
        return self.cards[len(SEATS) * HAND_SIZE :]

    @property
    def up(self) -> Card:
        return self.kitty[0]


@dataclass(frozen=True, slots=True)
class Hand(HandRecord):
    """A record with no gaps, which can therefore be played on."""

    score: Score = (0, 0)

    @classmethod
    def start(
        cls, rules: Rules, dealer: Seat, deal: Deal, score: Score = (0, 0), hands_played: int = 0
    ) -> Self:
        if not deal.fits(rules):
            size = len(variant_of(rules).pack)
            raise ImpossibleError(
                f"these rules use {size} cards, and the deal has {len(deal.cards)}"
            )
        table = Table.start(rules, dealer, deal.up)
        return cls(table, tuple(map(deal.dealt, SEATS)), deal.kitty, score, hands_played)

    @classmethod
    def dealt_again(cls, record: HandRecord) -> Self:
        """A hand whose four holdings are known, from its start.

        It keeps its score, unless a file's game is one that cannot be played here.
        """
        table = record.table
        known = (*sum(record.dealt, ()), table.up, *record.drawn, *record.kitty)
        deal = Deal(tuple(dict.fromkeys((*known, *table.variant.pack))))
        rules, score = table.rules, record.score or (0, 0)
        if rules.target in TARGETS and table.variant.deals_at(score, record.hands_played):
            return cls.start(rules, table.dealer, deal, score, record.hands_played)
        return cls.start(replace(rules, target=STANDARD.target), table.dealer, deal)

    @property
    def deal(self) -> Deal:
        return Deal(sum((*self.dealt, self.kitty), ()))

    @property
    def score_after(self) -> Score:
        """The score as it stands: a hand adds nothing until it is over."""
        return added(self.score, self.table.points)

    @property
    def result(self) -> Result | None:
        """How the game ends, if it ends with this hand."""
        return self.table.variant.result(self.score_after, self.hands_played_after)

    @property
    def view_on_turn(self) -> View:
        return self.view(self.table.turn)

    def after(self, action: Action) -> Self:
        """The hand once the seat on turn has acted. Raises RefusedError."""
        view = self.view_on_turn.after(action)
        return replace(
            self,
            table=view.table,
            discard=view.discard or self.discard,
            drawn=self.kitty[1 : 1 + len(view.table.put_under)],
            given=view.given or self.given,
            makers_discard=view.makers_discard or self.makers_discard,
        )

    def after_all(self, actions: Iterable[Action]) -> Self:
        hand = self
        for action in actions:
            hand = hand.after(action)
        return hand

    def played_out(self, player: Player) -> Self:
        """The hand at its end, with `player` choosing for every seat."""
        hand = self
        while not hand.over:
            hand = hand.after(player(hand.view_on_turn))
        return hand

    def following(self, deal: Deal) -> Self:
        """The next hand of the game. The deal moves left, except after a redeal."""
        if not self.over:
            raise IllegalActionError("cannot deal: the hand is not over")
        if self.result:
            raise IllegalActionError("cannot deal: the game is over")
        dealer = self.table.dealer if self.table.redealt else left_of(self.table.dealer)
        return self.start(self.table.rules, dealer, deal, self.score_after, self.hands_played_after)
