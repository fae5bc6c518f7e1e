"""Duplicate play: each deal from both sides of the table, so that the luck of the cards cancels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean, stdev

from euchre.game.cards import Cards
from euchre.game.hand import Deal, Hand, Player
from euchre.game.rules import Rules
from euchre.game.seats import SEATS, Team, team_of
from euchre.game.variant import variant_of
from euchre.referee.game import Game
from euchre.referee.shuffle import shuffled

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
        return fmean(self._net_points(number, team) for team in (0, 1))

    def game(self, number: int) -> float:
        """The share that the player wins of one game played from both sides. A draw is half."""
        return fmean(self._share(number, team) for team in (0, 1))

    def _net_points(self, number: int, team: Team) -> int:
        score = next(game.score for game in self._play(number, team) if not game.hand.table.redealt)
        return score[team] - score[1 - team]

    def _share(self, number: int, team: Team) -> float:
        *_, game = self._play(number, team)
        return 0.5 if game.winner is None else game.winner == team

    def _play(self, number: int, team: Team) -> Iterator[Game]:
        def shuffle(hand: int, pack: Cards, redeals: int) -> Deal:
            return shuffled(f"arena/{self.seed}/{number}/{hand}", pack, redeals)

        first = Hand.start(
            self.rules, number % len(SEATS), shuffle(0, variant_of(self.rules).pack, 0)
        )
        return Game(number, (first,)).played(self._seated(number, team), shuffle)

    def _seated(self, number: int, team: Team) -> Player:
        # The player and its partner change places each time that the deal has gone round.
        pair = (self.player, self.partner)[:: -1 if number // len(SEATS) % 2 else 1]
        seats = [pair[seat // 2] if team_of(seat) == team else self.rival for seat in SEATS]
        return lambda view: seats[view.seat](view)


def interval(results: Sequence[float]) -> tuple[float, float]:
    """The mean, and half the width of its 95% interval."""
    return fmean(results), _WIDTH_OF_95 * stdev(results) / len(results) ** 0.5
