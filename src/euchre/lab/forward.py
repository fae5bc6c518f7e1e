"""The networks' forward pass in Numba: floating point, one position at a time."""

import math
from typing import Any, NamedTuple

import numpy as np

from euchre.bots import features as f
from euchre.bots import position as p
from euchre.bots.bits import lowest
from euchre.bots.stakes import MOST_POINTS
from euchre.lab.compiled import compiled

Array = Any
"""A NumPy array. Compiled code also passes them where the bots expect a list."""

HIDDEN = (256, 128, 64)
MOST_MOVES = 7
_CACHE_LINE = 64
_WIDEST = max(HIDDEN)
_FIRST, _SECOND, _THIRD = HIDDEN


class Weights(NamedTuple):
    """Hidden layers are [input, unit] and the last is [output, input]. The bias is last in each."""

    first: Array
    second: Array
    third: Array
    last: Array


class Scratch(NamedTuple):
    """Work areas, and the last appraisal: its inputs, moves, their rows and their values."""

    inputs: Array
    moves: Array
    rows: Array
    values: Array
    units: Array
    active: Array
    levels: Array


def aligned(array: Array) -> Array:
    """A copy that starts on a cache line, so that no vector load straddles two."""
    room = np.empty(array.nbytes + _CACHE_LINE, np.uint8)
    start = -room.ctypes.data % _CACHE_LINE
    copy = room[start : start + array.nbytes].view(array.dtype).reshape(array.shape)
    copy[...] = array
    return copy


def new_scratch() -> Scratch:
    return Scratch(
        inputs=np.zeros(f.INPUT_SLOTS, np.int64),
        moves=np.zeros(MOST_MOVES, np.int64),
        rows=np.zeros((MOST_MOVES, 4), np.int64),
        values=np.zeros(MOST_MOVES, np.float32),
        units=aligned(np.zeros(_WIDEST, np.float32)),
        active=np.zeros(_WIDEST + 4, np.int64),
        levels=np.zeros(_WIDEST + 4, np.float32),
    )


@compiled
def _layer(weights: Array, width: int, count: int, scratch: Scratch) -> None:
    """Sum the rows of the active inputs, four at a time to spare the stores."""
    units, active, levels = scratch.units, scratch.active, scratch.levels
    for spare in range(count, count + 3):
        active[spare] = 0
        levels[spare] = 0
    bias = weights[len(weights) - 1]
    for unit in range(width):
        units[unit] = bias[unit]
    for i in range(0, count, 4):
        a, b = weights[active[i]], weights[active[i + 1]]
        c, d = weights[active[i + 2]], weights[active[i + 3]]
        w, x, y, z = levels[i], levels[i + 1], levels[i + 2], levels[i + 3]
        for unit in range(width):
            units[unit] += w * a[unit] + x * b[unit] + y * c[unit] + z * d[unit]


@compiled
def _rectify(width: int, scratch: Scratch) -> int:
    units, active, levels = scratch.units, scratch.active, scratch.levels
    count = 0
    for unit in range(width):
        active[count] = unit
        levels[count] = units[unit]
        count += units[unit] > 0
    return count


@compiled
def appraise(position: Array, moves: int, net: Weights, worths: Array, scratch: Scratch) -> int:
    """Value each move of a mask, into `scratch`. Returns how many there are."""
    inputs, units, last = scratch.inputs, scratch.units, net.last
    order = f.describe(position, inputs)
    for i in range(inputs[f.COUNT]):
        scratch.active[i] = inputs[f.FIRST_INPUT + i]
        scratch.levels[i] = 1
    _layer(net.first, _FIRST, inputs[f.COUNT], scratch)
    _layer(net.second, _SECOND, _rectify(_FIRST, scratch), scratch)
    _layer(net.third, _THIRD, _rectify(_SECOND, scratch), scratch)
    for unit in range(_THIRD):
        units[unit] = max(units[unit], np.float32(0))
    units[_THIRD] = 1

    stride = f.BID_STEPS if position[p.PHASE] == p.BIDDING else f.PLAY_STEPS
    count = 0
    while moves:
        move = lowest(moves)
        moves &= moves - 1
        rows = f.rows(position, order, move)
        value = below = worths[MOST_POINTS + f.rung(position, move, 0)]
        for step in range(f.steps(move)):
            a, b = last[rows[0] * stride + step], last[rows[1] * stride + step]
            c, d = last[rows[2] * stride + step], last[rows[3] * stride + step]
            logit = np.float32(0)
            for unit in range(_THIRD + 1):
                logit += units[unit] * (a[unit] + b[unit] + c[unit] + d[unit])
            worth = worths[MOST_POINTS + f.rung(position, move, step + 1)]
            value += (worth - below) / (np.float32(1) + math.exp(min(-logit, np.float32(30))))
            below = worth
        scratch.moves[count] = move
        scratch.values[count] = value
        for kind in range(4):
            scratch.rows[count, kind] = rows[kind]
        count += 1
    return count
