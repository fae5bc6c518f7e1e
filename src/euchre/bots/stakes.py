"""What the points of a hand are worth towards winning the game."""

from typing import NamedTuple

from euchre.bots.results import MOST_POINTS

CERTAIN = 1_000_000
RESULTS = range(-MOST_POINTS, MOST_POINTS + 1)
POINT = 1000
# The tables reach this far. A recorded game may go further, and is read at their edge.
MOST_NEEDED = 21
MOST_HANDS = 8
MOST_LEAD = 20
# Where the game is won or lost either way, it should still play for the points.
_PRIDE = 10
_NOTHING_AT_STAKE = CERTAIN // 2000


class Standing(NamedTuple):
    """One team's place in the game, as a hand is dealt."""

    ours: int
    theirs: int
    """The points that each team needs. In a game of so many hands, only their gap matters."""
    hands_left: int
    """Counting this one, or 0 in a game to a target."""
    dealing: bool


class WinningChances(NamedTuple):
    """The dealing team's chance to win the game, out of CERTAIN. A draw counts half."""

    to_target: list[list[int]]
    """At [points it needs - 1][the others need - 1]."""
    by_hands: list[list[int]]
    """At [hands left - 1][its lead + MOST_LEAD]."""

    def before(self, standing: Standing) -> int:
        ours, theirs, hands_left, dealing = standing
        if not dealing:
            return CERTAIN - self.before(Standing(theirs, ours, hands_left, dealing=True))
        if hands_left:
            lead = max(-MOST_LEAD, min(theirs - ours, MOST_LEAD))
            return self.by_hands[min(hands_left, MOST_HANDS) - 1][lead + MOST_LEAD]
        if ours <= 0 or theirs <= 0:
            return CERTAIN if ours <= 0 else 0
        beyond = max(ours, theirs, MOST_NEEDED) - MOST_NEEDED
        return self.to_target[max(ours - beyond, 1) - 1][max(theirs - beyond, 1) - 1]

    def after(self, standing: Standing) -> dict[int, int]:
        """The chance after each net result of this hand."""
        return {net: self._after(standing, net) for net in RESULTS}

    def _after(self, standing: Standing, net: int) -> int:
        ours, theirs = standing.ours - max(net, 0), standing.theirs + min(net, 0)
        if standing.hands_left == 1:
            return CERTAIN // 2 if ours == theirs else CERTAIN * (ours < theirs)
        hands_left = max(standing.hands_left - 1, 0)
        return self.before(Standing(ours, theirs, hands_left, not standing.dealing))


def worths(chances: dict[int, int]) -> dict[int, int]:
    """The worth of each net result."""
    return {net: worth_of(chance, net, chances) for net, chance in chances.items()}


def worth_of(chance: int, net: int, chances: dict[int, int]) -> int:
    """A winning chance rescaled to thousandths of a point, so that gaps read alike at any score."""
    twelve_points = chances[4] + chances[2] - chances[-2] - chances[-4]
    if twelve_points < _NOTHING_AT_STAKE:
        return net * POINT
    middle = (chances[2] + chances[-2]) // 2
    return (chance - middle) * 12 * (POINT - _PRIDE) // twelve_points + net * _PRIDE
