"""The true worth of each option at a choice, found by playing them all out on many deals.

The deals are those on which the other seats, in styles drawn from the training company, would have
acted as they did. It knows the standard pack, and hands in which no cards are swapped or given.
"""

from typing import NamedTuple

import torch
from torch import Tensor

from euchre.bots import position as p
from euchre.lab.company import mixed_styles
from euchre.lab.compiled import DEVICE, Array, for_each_row
from euchre.lab.dealing import PACK, PUPIL, STYLE
from euchre.lab.draws import chances
from euchre.lab.simulator import MOST_OPTIONS, Simulator, all_rows, integers, make_moves, where

LONGEST_HISTORY = 28
FEWEST_DEALS = 100
"""With fewer, a choice is left unjudged."""
# A different card is let through this often, so that reading a bot's private habits earns little.
_LET_THROUGH = 0.15
_TRIES_PER_DEAL = 1500
_TRIES_AT_ONCE = 1 << 21 if DEVICE == "cuda" else 1 << 15


class Questions(NamedTuple):
    """A row for each choice. Lists of moves are padded with -1."""

    starts: Tensor
    """The table before the first bid, holding only cards that the pupil has seen by now."""
    histories: Tensor
    """With UNSEEN_CARD for another seat's discard."""
    options: Tensor

    def at(self, rows: Tensor) -> "Questions":
        return Questions(*(column[rows] for column in self))


class Findings(NamedTuple):
    """For each choice. The two matrices are [choice, option, other option]."""

    deals: Tensor
    gains: Tensor
    """How many points the option does better than the other, on average."""
    errors: Tensor
    """The standard error of that."""

    def over(self, columns: Tensor) -> tuple[Tensor, Tensor]:
        """[choice, option]: each option's gain over the one in `columns`, and its error."""
        rows = all_rows(columns)
        return self.gains[rows, :, columns], self.errors[rows, :, columns]


@for_each_row
def _deal_the_rest(i: int, tables: Array, packs: Array) -> None:
    table, seat = tables[i], 0
    known = 1 << table[p.UP]
    for other in range(4):
        known |= table[p.HELD + other]
    for card in packs[i]:
        while seat < 4 and table[p.HELD + seat].bit_count() == 5:
            seat += 1
        if seat < 4 and not known >> card & 1:
            table[p.HELD + seat] |= 1 << card


@for_each_row
def _check(i: int, rows: Array, tables: Array, moves: Array, legal: Array) -> None:
    legal[i] = moves[i] == p.UNSEEN_CARD or p.legal_moves(tables[rows[i]]) >> moves[i] & 1


def _fitting(simulator: Simulator, questions: Questions, owners: Tensor) -> tuple[Tensor, Tensor]:
    """Try one deal for each of `owners`. Gives the tables that fit, at the choice, and whose."""
    tables = questions.starts[owners]
    tables[:, STYLE : STYLE + 4] = mixed_styles(tables[:, PUPIL])
    standard = torch.tensor(PACK[:-1], device=DEVICE)
    _deal_the_rest(tables, standard[chances(len(tables), len(standard)).argsort(1)])
    rows, arrived = all_rows(tables), []
    for turn in range(LONGEST_HISTORY):
        moves = questions.histories[owners[rows], turn]
        arrived.append(rows[moves < 0])
        rows, moves = rows[moves >= 0], moves[moves >= 0]
        legal = integers(len(rows))
        _check(rows, tables, moves, legal)
        fits = legal > 0
        let_through = (tables[rows, p.PHASE] == p.PLAYING) & (chances(len(rows)) < _LET_THROUGH)
        asked = where(fits & ~let_through & (tables[rows, p.TURN] != tables[rows, PUPIL]))
        chosen, recorded = simulator.choose(tables, rows[asked]), moves[asked]
        moves[asked] = torch.where(recorded == p.UNSEEN_CARD, chosen, recorded)
        same = integers(len(asked))
        _are_equals(rows[asked], tables, chosen, moves[asked], same)
        fits[asked] = same > 0
        rows = rows[fits]
        make_moves(tables, rows, moves[fits])
    rows = torch.cat(arrived).sort().values
    return tables[rows], owners[rows]


@for_each_row
def _are_equals(i: int, rows: Array, tables: Array, one: Array, other: Array, same: Array) -> None:
    table = tables[rows[i]]
    same[i] = p.stand_in(table, one[i]) == p.stand_in(table, other[i])


def judge(simulator: Simulator, questions: Questions, deals: int) -> Findings:
    """On `deals` deals for each choice, or as many as can be found."""
    count = len(questions.starts)
    found = torch.zeros(count, dtype=torch.int64, device=DEVICE)
    sums, squares = (torch.zeros((count, MOST_OPTIONS, MOST_OPTIONS), device=DEVICE) for _ in "ab")
    tried, tries = 0, 2 * deals
    while tried < deals * _TRIES_PER_DEAL and len(wanting := where(found < deals)):
        for part in wanting.split(max(_TRIES_AT_ONCE // tries, 1)):
            tables, owners = _fitting(simulator, questions, part.repeat_interleave(tries))
            needed = all_rows(owners) - torch.searchsorted(owners, owners) < deals - found[owners]
            tables, owners = tables[needed], owners[needed]
            _, worth = simulator.try_options(tables, questions.options[owners])
            gains = worth[:, :, None] - worth[:, None, :]
            sums.index_add_(0, owners, gains)
            squares.index_add_(0, owners, gains.square())
            found += torch.bincount(owners, minlength=count)
        tried += tries
        tries = min(tried, _TRIES_AT_ONCE)
    size = found.clamp(min=1)[:, None, None]
    means = sums / size
    return Findings(found, means, ((squares / size - means.square()).clamp(min=0) / size).sqrt())
