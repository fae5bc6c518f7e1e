"""What each result is worth at each standing, as a table that compiled code can read."""

from itertools import product

import torch
from torch import Tensor

from euchre.bots import position as p
from euchre.bots.position import Position
from euchre.bots.results import MOST_POINTS
from euchre.bots.stakes import (
    MOST_HANDS,
    MOST_LEAD,
    MOST_NEEDED,
    POINT,
    Standing,
    WinningChances,
    worths,
)
from euchre.lab.compiled import DEVICE, Array, compiled

_LEADS = 2 * MOST_LEAD + 1


def worth_table(wins: WinningChances) -> Tensor:
    """In points, at [standing, net result + MOST_POINTS]."""
    needs, sides = range(1, MOST_NEEDED + 1), (False, True)
    to_target = product(needs, needs, [0], sides)
    by_hands = (
        (p.NO_TARGET, p.NO_TARGET + lead, left, dealing)
        for left in range(1, MOST_HANDS + 1)
        for lead, dealing in product(range(-MOST_LEAD, MOST_LEAD + 1), sides)
    )
    rows = [list(worths(wins.after(Standing(*s))).values()) for s in (*to_target, *by_hands)]
    return torch.tensor(rows, device=DEVICE) / POINT


@compiled
def worth_to(position: Position, team: int, net: int, table: Array) -> float:
    ours, theirs = position[p.NEED + team], position[p.NEED + 1 - team]
    standing = (ours - 1) * MOST_NEEDED + theirs - 1
    if position[p.HANDS_LEFT]:
        lead = max(-MOST_LEAD, min(theirs - ours, MOST_LEAD)) + MOST_LEAD
        standing = MOST_NEEDED * MOST_NEEDED + (position[p.HANDS_LEFT] - 1) * _LEADS + lead
    return table[2 * standing + (position[p.DEALER] % 2 == team), net + MOST_POINTS]
