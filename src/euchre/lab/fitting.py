"""The deals on which the other seats, in styles drawn from the company, act as they did.

It knows the standard pack, and hands in which no cards are swapped or given.
"""

from typing import NamedTuple

import torch
from torch import Tensor

from euchre.bots import position as p
from euchre.bots.bits import nth_lowest
from euchre.lab.company import mixed_styles, move_by_rule
from euchre.lab.compiled import DEVICE, Array, for_each_row
from euchre.lab.dealing import PACK, PUPIL, STYLE
from euchre.lab.draws import below, chances
from euchre.lab.simulator import Simulator, all_rows, integers, where

LONGEST_HISTORY = 28
# A different card is let through this often, so that reading a bot's private habits earns little.
_LET_THROUGH = 0.15
_STANDARD_PACK = sum(1 << card for card in PACK[:-1])
_UNFIT, _WAITING, _FIT = range(3)


class Questions(NamedTuple):
    """A row for each choice. Lists of moves are padded with -1."""

    starts: Tensor
    """The table before the first bid, holding only cards that the pupil has seen by now."""
    lacking: Tensor
    """For each seat, the printed cards of the suits that it has failed to follow."""
    histories: Tensor
    """With UNSEEN_CARD for another seat's discard."""
    options: Tensor

    def at(self, rows: Tensor) -> "Questions":
        return Questions(*(column[rows] for column in self))


def try_deals(simulator: Simulator, questions: Questions, owners: Tensor) -> tuple[Tensor, Tensor]:
    """Try one deal for each of `owners`. Gives the tables that fit, at the choice, and whose."""
    hands, possible = integers(len(owners), 4), integers(len(owners))
    tickets = below(1 << 62, len(owners))
    _deal_the_rest(owners, questions.starts, questions.lacking, tickets, hands, possible)
    kept = where(possible)
    owners = owners[kept]
    tables = questions.starts[owners]
    tables[:, p.HELD : p.HELD + 4] = hands[kept]
    tables[:, STYLE : STYLE + 4] = mixed_styles(tables[:, PUPIL])
    excused = chances(len(tables), LONGEST_HISTORY) < _LET_THROUGH
    turns, states = torch.zeros_like(owners), torch.empty_like(owners)
    rows, answers = all_rows(tables), torch.full((len(tables),), -1, device=DEVICE)
    while len(rows):
        _replay(rows, answers, tables, owners, questions.histories, excused, turns, states)
        rows = where(states == _WAITING)
        answers = simulator.choose(tables, rows)
    return tables[states == _FIT], owners[states == _FIT]


@for_each_row
def _deal_the_rest(
    i: int, owners: Array, starts: Array, lacking: Array, tickets: Array, hands: Array, fits: Array
) -> None:
    start, ticket = starts[owners[i]], tickets[i]
    pack = _STANDARD_PACK & ~(1 << start[p.UP])
    for seat in range(4):
        pack &= ~start[p.HELD + seat]
    fits[i] = 0
    for seat in range(4):
        held = start[p.HELD + seat]
        while held.bit_count() < 5:
            # One ticket is enough for the whole deal: 18 cards have fewer orders than it has.
            ticket, place = ticket // pack.bit_count(), ticket % pack.bit_count()
            held |= 1 << nth_lowest(pack, place)
            pack &= ~held
        strays = held & ~start[p.HELD + seat] & lacking[owners[i], seat]
        if strays.bit_count() > (seat == start[p.DEALER]):  # A dealer may have discarded one.
            return
        hands[i, seat] = held
    fits[i] = 1


@for_each_row
def _replay(
    i: int,
    rows: Array,
    answers: Array,
    tables: Array,
    owners: Array,
    histories: Array,
    excused: Array,
    turns: Array,
    states: Array,
) -> None:
    """Follow the history, until it ends, or fails to fit, or must wait for a network's answer."""
    row, answer = rows[i], answers[i]
    table, history = tables[row], histories[owners[row]]
    states[row] = _UNFIT
    while history[turns[row]] >= 0:
        move, seat = history[turns[row]], table[p.TURN]
        if move != p.UNSEEN_CARD and not p.legal_moves(table) >> move & 1:
            return
        if seat != table[PUPIL] and not (table[p.PHASE] == p.PLAYING and excused[row, turns[row]]):
            chosen = answer if answer >= 0 else move_by_rule(table, table[STYLE + seat])
            if chosen < 0:
                states[row] = _WAITING
                return
            move, answer = chosen if move == p.UNSEEN_CARD else move, -1
            if p.stand_in(table, chosen) != p.stand_in(table, move):
                return
        p.make_move(table, move)
        turns[row] += 1
    states[row] = _FIT
