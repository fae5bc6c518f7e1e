"""What the points of a hand are worth towards winning the game."""

from collections.abc import Sequence

from euchre.bots.network import learned
from euchre.game.rules import TARGETS, Rules
from euchre.game.seats import Score, Seat, team_of

MOST_NEEDED = max(TARGETS)
CERTAIN = 1_000_000
MOST_POINTS = 4
RESULTS = range(-MOST_POINTS, MOST_POINTS + 1)
POINT = 1000
# Where the game is won or lost either way, it should still play for the points.
_PRIDE = 10

WinTable = Sequence[Sequence[int]]
"""The dealing team's chance, out of CERTAIN, at [points it needs - 1][the others need - 1]."""


def chance_to_win(table: WinTable, ours: int, theirs: int, *, dealing: bool) -> int:
    """Before a deal, when we need `ours` points and they need `theirs`."""
    if ours <= 0 or theirs <= 0:
        return CERTAIN if ours <= 0 else 0
    return table[ours - 1][theirs - 1] if dealing else CERTAIN - table[theirs - 1][ours - 1]


def winning_chance(rules: Rules, score: Score, dealer: Seat, team: int) -> float:
    """A team's chance to win the game, before `dealer` deals at this score."""
    ours, theirs = rules.target - score[team], rules.target - score[1 - team]
    return chance_to_win(learned().wins, ours, theirs, dealing=team_of(dealer) == team) / CERTAIN


def chances_after(table: WinTable, ours: int, theirs: int, *, dealing: bool) -> dict[int, int]:
    """The chance to win the game after each net result of this hand."""
    return {
        net: chance_to_win(table, ours - max(net, 0), theirs + min(net, 0), dealing=not dealing)
        for net in RESULTS
    }


def worths(chances: dict[int, int]) -> dict[int, int]:
    """Winning chances rescaled to thousandths of a point, so that gaps read alike at any score."""
    middle = (chances[2] + chances[-2]) // 2
    twelve_points = max(chances[4] + chances[2] - chances[-2] - chances[-4], 1)
    return {
        net: (chance - middle) * 12 * (POINT - _PRIDE) // twelve_points + net * _PRIDE
        for net, chance in chances.items()
    }
