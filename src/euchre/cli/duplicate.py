"""Duplicate play: each deal from both sides of the table, so that the luck of the cards cancels."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from statistics import NormalDist, fmean, stdev

from euchre.game.cards import DECK
from euchre.game.chance import Chance
from euchre.game.hand import Deal, Hand, Player
from euchre.game.rules import Rules
from euchre.game.seats import SEATS, Team, team_of
from euchre.referee.game import Game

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
        ends = [self._first_hand(number).played_out(self._seated(number, team)) for team in (0, 1)]
        return fmean(e.score_after[team] - e.score_after[1 - team] for team, e in enumerate(ends))

    def game(self, number: int) -> float:
        """The share that the player wins of one game played from both sides."""
        return fmean(self._share(number, team) for team in (0, 1))

    def _share(self, number: int, team: Team) -> float:
        deals = (self._deal(number, hand) for hand in count(1))
        game = Game(0, (self._first_hand(number),)).played_out(self._seated(number, team), deals)
        return game.winner == team

    def _first_hand(self, number: int) -> Hand:
        return Hand.start(self.rules, number % len(SEATS), self._deal(number, 0))

    def _deal(self, number: int, hand: int) -> Deal:
        return Deal(tuple(Chance(f"arena/{self.seed}/{number}/{hand}").shuffled(DECK)))

    def _seated(self, number: int, team: Team) -> Player:
        # The player and its partner change places each time that the deal has gone round.
        pair = (self.player, self.partner)[:: -1 if number // len(SEATS) % 2 else 1]
        seats = [pair[seat // 2] if team_of(seat) == team else self.rival for seat in SEATS]
        return lambda view: seats[view.seat](view)


def interval(results: Sequence[float]) -> tuple[float, float]:
    """The mean, and half the width of its 95% interval."""
    return fmean(results), _WIDTH_OF_95 * stdev(results) / len(results) ** 0.5
