"""Lessons from self-play: at each of the learner's choices, every option is played out.

All the options of a lesson share one deal, so its luck cancels between them.
"""

from typing import NamedTuple

import numpy as np

from euchre.bots import features as f
from euchre.bots import position as p
from euchre.bots.bits import lowest
from euchre.bots.stakes import MOST_POINTS
from euchre.lab.compiled import compiled
from euchre.lab.forward import MOST_MOVES, Array
from euchre.lab.simulator import (
    LEARNER,
    Deals,
    Players,
    appraise_turn,
    best_move,
    copy_position,
    play_out,
    styled_move,
)

# Slips on the main line show the learner the positions that people make.
_TIMID_PASS_RATE = 0.04
_WILD_BID_RATE = 0.01
_WILD_CARD_RATE = 0.03
# A bid this many points behind the best is only sometimes worth playing out.
_HOPELESS = 0.8
_HOPELESS_RATE = 0.15
_UNKNOWN = 99
_MOST_CHOICES = 18


class Lessons(NamedTuple):
    """A row for each choice, with a column for each move and each step of its ladder."""

    size: Array
    inputs: Array
    rows: Array
    gains: Array
    """What the step is worth."""
    reached: Array
    """1 if the play-out reached the step, 0 if not, and -1 if there is no such step or play-out."""


def new_lessons(hands: int, steps: int) -> Lessons:
    most = hands * _MOST_CHOICES
    return Lessons(
        size=np.zeros(1, np.int64),
        inputs=np.zeros((most, f.INPUT_SLOTS), np.int16),
        rows=np.zeros((most, MOST_MOVES, 4), np.int64),
        gains=np.zeros((most, MOST_MOVES, steps), np.float32),
        reached=np.zeros((most, MOST_MOVES, steps), np.float32),
    )


@compiled
def seed_slips(seed: int) -> None:
    np.random.seed(seed)


@compiled
def _open_lesson(position: Array, count: int, players: Players, lessons: Lessons) -> int:
    """Record the appraisal just made. Returns a mask of the moves to play out."""
    scratch, lesson = players.scratch, lessons.size[0]
    lessons.size[0] += 1
    for slot in range(f.FIRST_INPUT + scratch.inputs[f.COUNT]):
        lessons.inputs[lesson, slot] = scratch.inputs[slot]
    best = scratch.values[0]
    for i in range(count):
        best = max(best, scratch.values[i])
    tried = 0
    for i in range(MOST_MOVES):
        for step in range(lessons.reached.shape[2]):
            lessons.reached[lesson, i, step] = -1
        for kind in range(4):
            lessons.rows[lesson, i, kind] = scratch.rows[i, kind] if i < count else 0
        hopeless = position[p.PHASE] == p.BIDDING and scratch.values[i] < best - _HOPELESS
        if i < count and (not hopeless or np.random.random() < _HOPELESS_RATE):
            tried |= 1 << scratch.moves[i]
    return tried


@compiled
def _record(position: Array, move: int, result: int, worths: Array, lessons: Lessons) -> None:
    team, lesson = position[p.TURN] % 2, lessons.size[0] - 1
    column = (p.distinct_moves(position) & (1 << move) - 1).bit_count()
    for step in range(f.steps(move)):
        below, top = f.rung(position, move, step), f.rung(position, move, step + 1)
        gain = worths[team, MOST_POINTS + top] - worths[team, MOST_POINTS + below]
        lessons.gains[lesson, column, step] = gain
        lessons.reached[lesson, column, step] = (-result if team else result) >= top


@compiled
def _maybe_slip(position: Array, move: int) -> int:
    moves, luck = p.distinct_moves(position), np.random.random()
    if luck < (_WILD_BID_RATE if position[p.PHASE] == p.BIDDING else _WILD_CARD_RATE):
        for _ in range(int(np.random.random() * moves.bit_count())):
            moves &= moves - 1
        return lowest(moves)
    return p.PASS if moves >> p.PASS & 1 and luck > 1 - _TIMID_PASS_RATE else move


@compiled
def gather(deals: Deals, players: Players, bids: Lessons, cards: Lessons, branch: Array) -> None:
    """Play the deals, replacing the lessons. `branch` is a spare position."""
    bids.size[0] = cards.size[0] = 0
    for hand in range(len(deals.positions)):
        position, styles, worths = deals.positions[hand], deals.styles[hand], deals.worths[hand]
        # Until someone slips, the main line ends as the play-out of the last best move did.
        foreseen = _UNKNOWN
        while not p.is_decided(position):
            style, moves = styles[position[p.TURN]], p.distinct_moves(position)
            if style[0] != LEARNER or moves.bit_count() == 1:
                choice = styled_move(position, styles, worths, players)
            else:
                lessons = bids if position[p.PHASE] == p.BIDDING else cards
                count = appraise_turn(position, moves, worths, players)
                choice = best_move(count, style, players.scratch)
                tried = _open_lesson(position, count, players, lessons)
                while tried:
                    move, result = lowest(tried), foreseen
                    tried &= tried - 1
                    if move != choice or foreseen == _UNKNOWN:
                        copy_position(position, branch)
                        p.make_move(branch, move)
                        result = play_out(branch, styles, worths, players)
                    if move == choice:
                        foreseen = result
                    _record(position, move, result, worths, lessons)
            move = _maybe_slip(position, choice)
            if move != choice:
                foreseen = _UNKNOWN
            p.make_move(position, move)
