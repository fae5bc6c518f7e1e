"""Examples from self-play: at a choice of the pupil's, every option is played out.

All the options of an example share one deal, so its luck cancels between them.
"""

from typing import NamedTuple

import torch
from torch import Tensor

from euchre.bots import position as p
from euchre.bots import results
from euchre.bots.inputs import stages
from euchre.lab.company import EXPERT, NORMAL, SLIPS
from euchre.lab.compiled import DEVICE, Array, for_each_row
from euchre.lab.dealing import PUPIL, STYLE
from euchre.lab.draws import chances
from euchre.lab.networks import Weights, forward
from euchre.lab.simulator import (
    MOST_OPTIONS,
    Simulator,
    all_rows,
    inputs_of,
    integers,
    make_moves,
    survey,
)
from euchre.lab.worths import worth_to

# Bids and first leads are dear to play out and easy to learn, so only some are kept.
_KEPT_BIDS = 0.35
_KEPT_IN_FIRST_TRICK = 0.6
# Slips show the pupil the positions that people make. So does playing as Normal until it chooses.
_TIMID_PASS_RATE = 0.04
_WILD_BID_RATE = 0.01
_PLAIN_PUPIL_RATE = 0.15


class Examples(NamedTuple):
    """Choices of one stage, a row each, with a column for each option."""

    tables: Tensor
    options: Tensor
    points: Tensor
    """What the option's play-out netted."""


class Ladders(NamedTuple):
    """[example, option, step]. A step that is absent or certain has no gain."""

    logits: Tensor
    gains: Tensor
    reached: Tensor
    """Whether the play-out got that far."""
    floors: Tensor
    """[example, option]: the worth of what is certain."""

    def values(self) -> Tensor:
        return self.floors + (self.logits.sigmoid() * self.gains).sum(2)


def gather(simulator: Simulator, tables: Tensor, *, slips: bool = True) -> list[Examples]:
    """Play the tables out. Gives the examples of each stage, in a random order."""
    rows, met = all_rows(tables), []
    if slips:
        plain = NORMAL * (chances(len(tables)) < _PLAIN_PUPIL_RATE)
        tables[rows, STYLE + tables[:, PUPIL]] |= plain
    while len(rows):
        options, stage = survey(tables, rows)
        met.append(tables[rows[_is_kept(tables, rows, options, stage)]])
        moves = simulator.choose(tables, rows)
        if slips:
            moves = _with_slips(tables, rows, moves, options, stage)
        rows = rows[make_moves(tables, rows, moves)]
    choices = torch.cat(met)
    choices = choices[torch.randperm(len(choices), device=DEVICE)]
    choices[all_rows(choices), STYLE + choices[:, PUPIL]] = EXPERT
    options, stage = survey(choices, all_rows(choices))
    points, _ = simulator.try_options(choices, options)
    return [Examples(*(x[stage == s] for x in (choices, options, points))) for s in stages.STAGES]


def _is_kept(tables: Tensor, rows: Tensor, options: Tensor, stage: Tensor) -> Tensor:
    is_choice = (options[:, 1] >= 0) | (tables[rows, p.PHASE] == p.NAMING)
    is_early = (stage == stages.PLAY) & (tables[rows, p.TRICKS] + tables[rows, p.TRICKS + 1] == 0)
    rate = torch.where(stage == stages.BIDDING, _KEPT_BIDS, 1)
    rate = torch.where(is_early, _KEPT_IN_FIRST_TRICK, rate)
    return is_choice & (tables[rows, p.TURN] == tables[rows, PUPIL]) & (chances(len(rows)) < rate)


def _with_slips(
    tables: Tensor, rows: Tensor, moves: Tensor, options: Tensor, stage: Tensor
) -> Tensor:
    luck, style = chances(len(rows)), tables[rows, STYLE + tables[rows, p.TURN]]
    rate = torch.where(stage == stages.PLAY, (style >> 8 * SLIPS) / 100, _WILD_BID_RATE)
    wild = options.gather(1, (chances(len(rows), 1) * (options >= 0).sum(1, keepdim=True)).long())
    timid = (options[:, 0] == p.PASS) & (luck > 1 - _TIMID_PASS_RATE)
    return torch.where(luck < rate, wild[:, 0], torch.where(timid, p.PASS, moves))


@for_each_row
def _lay_out(
    i: int,
    tables: Array,
    options: Array,
    points: Array,
    worths: Array,
    rows: Array,
    gains: Array,
    reached: Array,
    floors: Array,
) -> None:
    table = tables[i]
    order, team = stages.suit_order(table), table[p.TURN] % 2
    least, most = results.open_bounds(table)
    for column in range(MOST_OPTIONS):
        move = options[i, column]
        for kind, row in enumerate(stages.rows(table, order, max(move, options[i, 0]))):
            rows[i, column, kind] = row
        if move < 0:
            continue
        below = worth_to(table, team, max(results.rung(table, move, 0), least), worths)
        floors[i, column] = below
        for step in range(results.steps(table, move)):
            net = results.rung(table, move, step + 1)
            if least < net <= most:
                worth = worth_to(table, team, net, worths)
                gains[i, column, step] = worth - below
                reached[i, column, step] = points[i, column] >= net
                below = worth


def ladders(examples: Examples, stage: int, weights: Weights, worths: Tensor) -> Ladders:
    """What a network forecasts for these examples, beside what happened."""
    tables, count, length = examples.tables, len(examples.tables), stages.ROW_LENGTHS[stage]
    rows = integers(count, MOST_OPTIONS, 4)
    gains, reached = (torch.zeros((count, MOST_OPTIONS, length), device=DEVICE) for _ in range(2))
    floors = torch.zeros((count, MOST_OPTIONS), device=DEVICE)
    _lay_out(*examples, worths, rows, gains, reached, floors)
    outputs = forward(weights, inputs_of(tables, all_rows(tables), stage)).view(count, -1, length)
    picked = outputs.gather(1, rows.view(count, -1, 1).expand(-1, -1, length))
    return Ladders(picked.view(count, MOST_OPTIONS, 4, length).sum(2), gains, reached, floors)
