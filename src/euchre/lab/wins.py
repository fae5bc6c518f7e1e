"""The chance of winning the game from each standing, worked out from how self-play hands end."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product

import torch

from euchre.bots import position as p
from euchre.bots.results import MOST_POINTS
from euchre.bots.stakes import (
    CERTAIN,
    MOST_HANDS,
    MOST_LEAD,
    MOST_NEEDED,
    RESULTS,
    Standing,
    WinningChances,
)
from euchre.lab.dealing import standard_tables
from euchre.lab.simulator import Simulator, all_rows

# Further from the end than this, the score hardly changes how hands end.
_FAR = 6
_FAR_STANDS_FOR = 9


def _solve(shares: Callable[[Standing], Sequence[float]]) -> WinningChances:
    """`shares` gives how often the dealers net each result."""
    leads = range(-MOST_LEAD, MOST_LEAD + 1)
    wins = WinningChances([[0] * MOST_NEEDED for _ in range(MOST_NEEDED)], [])

    def chance(ours: int, theirs: int, hands_left: int) -> int:
        standing = Standing(ours, theirs, hands_left, dealing=True)
        pairs = zip(shares(standing), wins.after(standing).values(), strict=True)
        return min(round(sum(share * after for share, after in pairs)), CERTAIN)

    # Someone scores in every hand, so a cell needs only those nearer to the target.
    for ours, theirs in sorted(product(range(MOST_NEEDED), repeat=2), key=sum):
        wins.to_target[ours][theirs] = chance(ours + 1, theirs + 1, 0)
    for left in range(1, MOST_HANDS + 1):
        wins.by_hands.append([chance(p.NO_TARGET, p.NO_TARGET + lead, left) for lead in leads])
    return wins


def first_guess() -> WinningChances:
    """For a network that cannot play yet: either side is as likely to score 1 or 2."""
    return _solve(lambda _: [0.25 if abs(net) in (1, 2) else 0 for net in RESULTS])


def measure(simulator: Simulator, hands: int) -> WinningChances:
    """Play the same `hands` deals at each standing, under the standard rules."""

    @cache
    def shares(standing: Standing) -> list[float]:
        torch.manual_seed(0)
        tables = standard_tables(hands, standing)
        points, _ = simulator.play_out(tables, all_rows(tables))
        counts = torch.bincount(points + MOST_POINTS, minlength=len(RESULTS))
        return [count / hands for count in counts.tolist()]

    return _solve(lambda standing: shares(_stand_in(standing)))


def _stand_in(standing: Standing) -> Standing:
    ours, theirs, hands_left, _ = standing
    if hands_left == 1 and abs(ours - theirs) <= MOST_POINTS:
        return standing
    ours, theirs = (need if need < _FAR else _FAR_STANDS_FOR for need in (ours, theirs))
    return Standing(ours, theirs, 0, dealing=True)
