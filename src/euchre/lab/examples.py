"""Examples from self-play: at a choice of the pupil's or its partner's, every option is played out.

All the options of an example share one deal, so its luck cancels between them.
"""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from euchre.bots import position as p
from euchre.bots import results
from euchre.bots.inputs import stages
from euchre.lab import new_rules
from euchre.lab.company import EXPERT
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
    where,
)
from euchre.lab.slips import with_slips
from euchre.lab.worths import worth_to

# The share of choices kept. Early ones are dear to play out, and most errors come later.
_KEPT_BIDS = 0.35
_KEPT_IN_TRICKS = (0.2, 0.7, 1, 0.85, 0)
# In points.
_FAR_BEHIND, _KEPT_FAR_BEHIND = 0.5, 0.25


class Examples(NamedTuple):
    """Choices of one stage, a row each, with a column for each option."""

    tables: Tensor
    options: Tensor
    points: Tensor
    """What the option's play-out netted."""
    weights: Tensor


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


def gather(
    simulator: Simulator,
    tables: Tensor,
    wanted: Sequence[int] = stages.STAGES,
    *,
    slips: bool = True,
    new: int = 0,
) -> list[Examples]:
    """Play the tables out. Gives the examples of each stage, in a random order.

    With `new` rules, only the examples that they bear on have their options played out.
    """
    rows, met, met_weights = all_rows(tables), [], []
    weights = torch.ones((len(tables), 4), device=DEVICE)  # For each seat, of what it has watched.
    while len(rows):
        seats, kept = tables[rows, p.TURN], _is_kept(tables, rows, wanted, new)
        own = weights[rows[kept], seats[kept]]
        met.append(tables[rows[kept]])
        met_weights.append(own / own.mean())
        moves = simulator.choose(tables, rows)
        if slips:
            moves, factors = with_slips(tables, rows, moves)
            weights[rows] *= factors[:, None].repeat(1, 4).scatter_(1, seats[:, None], 1)
        was_open = tables[rows, p.MAKER] < 0
        going = make_moves(tables, rows, moves)
        if new:
            called = where(was_open & (tables[rows, p.MAKER] >= 0))
            going[called] &= new_rules.is_followed(tables[rows[called]], new)
        rows = rows[going]
    choices, weights = torch.cat(met), torch.cat(met_weights)
    order = chances(len(choices)).argsort()
    choices, weights = choices[order], weights[order]
    choices[:, PUPIL] = choices[:, p.TURN]
    choices[all_rows(choices), STYLE + choices[:, PUPIL]] = EXPERT
    options, stage = survey(choices, all_rows(choices))
    tried = options
    if new:
        fresh = new_rules.is_new(choices, new)
        bids = where(fresh & (stage == stages.BIDDING))
        options[bids] = _in_the_running(simulator, choices, bids)
        tried = options.masked_fill(~fresh[:, None], -1)
    points, _ = simulator.try_options(choices, tried)
    columns = (choices, options, points, weights)
    return [Examples(*(column[stage == s] for column in columns)) for s in stages.STAGES]


def _in_the_running(simulator: Simulator, tables: Tensor, rows: Tensor) -> Tensor:
    """The bids of these rows, less most of those that are far behind."""
    options, values = simulator.appraise(tables, rows, stages.BIDDING)
    is_near = values >= values.topk(2).values[:, 1:].minimum(
        values.amax(1, keepdim=True) - _FAR_BEHIND
    )
    kept = is_near | (chances(*options.shape) < _KEPT_FAR_BEHIND)
    return options.masked_fill(~kept, -1).sort(descending=True).values


def tricks_done(tables: Tensor) -> Tensor:
    return tables[:, p.TRICKS] + tables[:, p.TRICKS + 1]


def _is_kept(tables: Tensor, rows: Tensor, wanted: Sequence[int], new: int) -> Tensor:
    options, stage = survey(tables, rows)
    is_choice = (options[:, 1] >= 0) | (tables[rows, p.PHASE] == p.NAMING)
    is_ours = (tables[rows, p.TURN] - tables[rows, PUPIL]) % 2 == 0
    tricks = tricks_done(tables)[rows]
    rates = torch.tensor([(_KEPT_BIDS,) * 5, (1,) * 5, _KEPT_IN_TRICKS], device=DEVICE)
    rate = rates[stage, tricks]
    if new:
        rate = new_rules.kept_rates(tables[rows], new, rate)
    is_wanted = torch.isin(stage, torch.tensor(wanted, device=DEVICE))
    return is_choice & is_ours & is_wanted & (chances(len(rows)) < rate)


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
        for kind, row in enumerate(stages.rows(table, order, move if move >= 0 else options[i, 0])):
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
    _lay_out(tables, examples.options, examples.points, worths, rows, gains, reached, floors)
    outputs = forward(weights, inputs_of(tables, all_rows(tables), stage)).view(count, -1, length)
    picked = outputs.gather(1, rows.view(count, -1, 1).expand(-1, -1, length))
    return Ladders(picked.view(count, MOST_OPTIONS, 4, length).sum(2), gains, reached, floors)
