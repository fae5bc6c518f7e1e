"""Moves that stray from a player's style, so that the pupil meets the positions that people make.

Cards stray much as the judge allows them to, so the pupil learns not to read too much into one.
"""

import torch
from torch import Tensor

from euchre.bots import position as p
from euchre.bots.bits import above, nth_lowest
from euchre.bots.position import Position
from euchre.lab.compiled import DEVICE, Array, compiled, for_each_row
from euchre.lab.draws import chances

_OTHER_CARD = 0.1
"""How likely a different card is, beside the one that the style gives or an equal of it."""
_TIMID_PASS_RATE = 0.015
# Half of the wild bids are lone ones, so even a few would pass for a large share of all loners.
_WILD_RATE = 0.002


def with_slips(tables: Tensor, rows: Tensor, moves: Tensor) -> tuple[Tensor, Tensor]:
    """The moves as they are made, and a weight for each.

    The weight is for those who watch: by it, a card that suits a player's style counts the same
    whether it was forced, or chosen, or one of two equals. Only its root is given, since the whole
    would leave a few hands with most of the weight.
    """
    made, weights = moves.clone(), torch.ones(len(rows), device=DEVICE)
    _slip(rows, tables, chances(len(rows), 2), made, weights)
    return made, weights.sqrt()


@for_each_row
def _slip(i: int, rows: Array, tables: Array, luck: Array, moves: Array, weights: Array) -> None:
    table = tables[rows[i]]
    legal = p.legal_moves(table)
    if table[p.PHASE] == p.PLAYING:
        meant = _equals(table, moves[i])
        others = legal & ~meant
        weights[i] = meant.bit_count() + _OTHER_CARD * others.bit_count()
        moves[i] = _any_of(
            meant if luck[i, 0] * weights[i] <= meant.bit_count() else others, luck[i, 1]
        )
    elif luck[i, 0] < _WILD_RATE and moves[i] != p.REDEAL:
        moves[i] = _any_of(p.distinct_moves(table), luck[i, 1])
    elif luck[i, 0] > 1 - _TIMID_PASS_RATE and legal >> p.PASS & 1:
        moves[i] = p.PASS


@compiled
def _equals(table: Position, card: int) -> int:
    """The legal cards that are as good as this one, itself among them."""
    least = p.stand_in(table, card)
    next_run = p.distinct_moves(table) & above(least)
    beyond = -(next_run & -next_run)
    return p.legal_moves(table) & (above(least) | 1 << least) & ~beyond


@compiled
def _any_of(moves: int, luck: float) -> int:
    return nth_lowest(moves, int(luck * moves.bit_count()))
