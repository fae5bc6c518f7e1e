"""Duplicate play: each deal from both sides of the table, so that the luck of the cards cancels."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean, stdev

from euchre.game.actions import Action
from euchre.game.cards import DECK
from euchre.game.chance import Chance
from euchre.game.hand import Deal, Hand
from euchre.game.rules import Rules
from euchre.game.seats import SEATS, Score, team_of
from euchre.game.view import View

Player = Callable[[View], Action]

_WIDTH_OF_95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Duel:
    """A player and its partner against two of a rival."""

    player: Player
    partner: Player
    rival: Player
    rules: Rules
    seed: str

    def hand(self, number: int) -> float:
        """The player's net points from one deal, at 0-0, as the mean of both sides."""
        scores = [self._play(number, 0, team, (0, 0)) for team in (0, 1)]
        return fmean(score[team] - score[1 - team] for team, score in enumerate(scores))

    def game(self, number: int) -> float:
        """The share that the player wins of one game played from both sides."""
        return fmean(self._wins(number, team) for team in (0, 1))

    def _wins(self, number: int, team: int) -> bool:
        score, deals = (0, 0), 0
        while max(score) < self.rules.target:
            score = self._play(number, deals, team, score)
            deals += 1
        return score[team] >= self.rules.target

    def _play(self, number: int, deals: int, team: int, score: Score) -> Score:
        # The player and its partner change places each time that the deal has gone round.
        pair = (self.player, self.partner)[:: -1 if number // len(SEATS) % 2 else 1]
        seats = [pair[seat // 2] if team_of(seat) == team else self.rival for seat in SEATS]
        deal = Deal(tuple(Chance(f"arena/{self.seed}/{number}/{deals}").shuffled(DECK)))
        hand = Hand.start(self.rules, (number + deals) % len(SEATS), deal, score)
        while not hand.over:
            hand = hand.after(seats[hand.table.turn](hand.view_on_turn))
        return hand.score_after


def interval(results: Sequence[float]) -> tuple[float, float]:
    """The mean, and half the width of its 95% interval."""
    return fmean(results), _WIDTH_OF_95 * stdev(results) / len(results) ** 0.5
