"""The chance of winning the game from each score, worked out from how self-play hands end."""

import numpy as np

from euchre.bots.stakes import CERTAIN, MOST_NEEDED, MOST_POINTS, RESULTS, WinTable, chances_after
from euchre.lab.dealing import deal_standard
from euchre.lab.forward import Array
from euchre.lab.simulator import Players, play_all

# Further from the target than this, the score hardly changes how hands end.
_FAR = 6
_FAR_STANDS_FOR = 9


def _solve(frequencies: Array) -> WinTable:
    """`frequencies` is [dealers' need, others' need, dealers' net result], needs capped at _FAR."""
    table = [[0] * MOST_NEEDED for _ in range(MOST_NEEDED)]
    # Someone scores in every hand, so a cell needs only those nearer to the target.
    for ours, theirs in sorted(np.ndindex(MOST_NEEDED, MOST_NEEDED), key=sum):
        after = chances_after(table, ours + 1, theirs + 1, dealing=True)
        shares = frequencies[min(ours, _FAR - 1), min(theirs, _FAR - 1)]
        table[ours][theirs] = min(round(shares @ list(after.values())), CERTAIN)
    return table


def first_guess() -> WinTable:
    """For a network that cannot play yet: either side is as likely to score 1 or 2."""
    shares = [0.25 if abs(net) in (1, 2) else 0 for net in RESULTS]
    return _solve(np.tile(shares, (_FAR, _FAR, 1)))


def measure(random: np.random.Generator, players: Players, worth: Array, hands: int) -> WinTable:
    """Play the same `hands` deals at each score, under the standard rules."""
    seed = random.integers(1 << 32)
    frequencies = np.zeros((_FAR, _FAR, len(RESULTS)))
    for cell in np.ndindex(_FAR, _FAR):
        needs = [index + 1 if index + 1 < _FAR else _FAR_STANDS_FOR for index in cell]
        deals = deal_standard(np.random.default_rng(seed), hands, needs, worth)
        results = play_all(deals, players) + MOST_POINTS
        frequencies[cell] = np.bincount(results, minlength=len(RESULTS)) / hands
    return _solve(frequencies)
