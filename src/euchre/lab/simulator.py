"""Whole hands in Numba, a batch at a time, among players of several styles."""

from typing import NamedTuple

import numpy as np

from euchre.bots import position as p
from euchre.bots.beginner import beginners_move
from euchre.bots.bits import lowest
from euchre.bots.habits import habitual_move
from euchre.lab.compiled import compiled
from euchre.lab.forward import Array, Scratch, Weights, appraise

LEARNER, BIASED, HOMELY, HABITUAL, BEGINNER = range(5)
"""BIASED is the network, timid or bold. HOMELY bids like that, and plays the cards by habit."""
# A style's caution is in the points that `habits` counts; this many are worth a point of score.
_COUNTED_PER_POINT = 25


class Deals(NamedTuple):
    """A batch of hands, ready to play."""

    positions: Array
    styles: Array
    """[hand, seat]: the kind of player, its caution, and its caution about going alone."""
    worths: Array
    """[hand, team]: what each net result is worth."""


class Players(NamedTuple):
    bidding: Weights
    play: Weights
    scratch: Scratch


@compiled
def copy_position(source: Array, target: Array) -> None:
    for slot in range(p.SLOTS):
        target[slot] = source[slot]


@compiled
def appraise_turn(position: Array, moves: int, worths: Array, players: Players) -> int:
    net = players.bidding if position[p.PHASE] == p.BIDDING else players.play
    return appraise(position, moves, net, worths[position[p.TURN] % 2], players.scratch)


@compiled
def best_move(count: int, style: Array, scratch: Scratch) -> int:
    """The best of the moves just appraised, as this style sees them."""
    choice, best = -1, -1e9
    for i in range(count):
        move, value = scratch.moves[i], float(scratch.values[i])
        if move > p.PASS:
            value -= (style[1] + style[2] * p.is_alone(move)) / _COUNTED_PER_POINT
        if value > best:
            choice, best = move, value
    return choice


@compiled
def styled_move(position: Array, styles: Array, worths: Array, players: Players) -> int:
    style = styles[position[p.TURN]]
    if style[0] == BEGINNER:
        return beginners_move(position)
    if style[0] == HABITUAL or (style[0] == HOMELY and position[p.PHASE] != p.BIDDING):
        return habitual_move(position, style[1], style[2])
    moves = p.distinct_moves(position)
    if moves.bit_count() == 1:
        return lowest(moves)
    return best_move(appraise_turn(position, moves, worths, players), style, players.scratch)


@compiled
def play_out(position: Array, styles: Array, worths: Array, players: Players) -> int:
    """Play until the points are certain. Returns team 0's net points."""
    while not p.is_decided(position):
        p.make_move(position, styled_move(position, styles, worths, players))
    return p.net_points(position, 0)


@compiled
def _play_all(deals: Deals, players: Players, results: Array) -> None:
    for hand in range(len(results)):
        position = deals.positions[hand]
        results[hand] = play_out(position, deals.styles[hand], deals.worths[hand], players)


def play_all(deals: Deals, players: Players) -> Array:
    """Team 0's net points in each hand."""
    results = np.zeros(len(deals.positions), np.int64)
    _play_all(deals._replace(positions=deals.positions.copy()), players, results)
    return results
