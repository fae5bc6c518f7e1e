"""Plays a batch of tables in step: compiled code moves the cards, and PyTorch runs the networks."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor

from euchre.bots import position as p
from euchre.bots import results
from euchre.bots.bits import lowest
from euchre.bots.inputs import stages
from euchre.bots.model import Model
from euchre.bots.position import Position
from euchre.bots.stakes import WinningChances
from euchre.lab.company import CAUTION, LONE_CAUTION, move_by_rule, trait
from euchre.lab.compiled import DEVICE, Array, compiled, for_each_row
from euchre.lab.dealing import PUPIL, STYLE
from euchre.lab.frozen import frozen
from euchre.lab.networks import Weights, loaded
from euchre.lab.worths import worth_table, worth_to

MOST_OPTIONS = 13
"""Here the Expert always claims a redeal, so that is never among them."""
# A caution is in the points that `normal` counts; this many are worth a point of score.
_COUNTED_PER_POINT = 25
_MIXER = 0x2545F4914F6CDD1D
_BATCH = 1 << 19 if DEVICE == "cuda" else 1 << 10


def integers(*shape: int) -> Tensor:
    return torch.empty(shape, dtype=torch.int64, device=DEVICE)


def where(mask: Tensor) -> Tensor:
    return mask.nonzero()[:, 0]


@for_each_row
def _choose_by_rule(
    i: int, rows: Array, tables: Array, moves: Array, styles: Array, sights: Array
) -> None:
    """Where the network is to choose, the move is -1 less its stage."""
    table = tables[rows[i]]
    styles[i] = table[STYLE + table[p.TURN]]
    moves[i] = move_by_rule(table, styles[i])
    if moves[i] < 0:
        moves[i], sights[i] = -1 - stages.stage_of(table), _sight(table)


@for_each_row
def _describe(i: int, rows: Array, tables: Array, inputs: Array) -> None:
    table = tables[rows[i]]
    stages.describe(table, stages.suit_order(table), inputs[i])


def inputs_of(tables: Tensor, rows: Tensor, stage: int) -> Tensor:
    inputs = torch.zeros((len(rows), stages.INPUTS[stage]), dtype=torch.uint8, device=DEVICE)
    _describe(rows, tables, inputs)
    return inputs


@compiled
def _sight(table: Position) -> int:
    """A hash of what the seat on turn can see."""
    seat = table[p.TURN]
    sight = table[p.HELD + seat] * _MIXER + table[p.DISCARDED + seat]
    # The slots before STORY are secret, or follow from it.
    for slot in range(p.STORY, p.SLOTS):
        sight = (sight ^ sight >> 29) * _MIXER + table[slot]
    return sight


@compiled
def _value(table: Position, order: int, move: int, outputs: Array, worths: Array) -> float:
    team, length = table[p.TURN] % 2, stages.ROW_LENGTHS[stages.stage_of(table)]
    rows = stages.rows(table, order, move)
    value = below = worth_to(table, team, results.rung(table, move, 0), worths)
    least, most = results.open_bounds(table)
    for step in range(results.steps(table, move)):
        net, logit = results.rung(table, move, step + 1), 0.0
        for row in rows:
            logit += outputs[row * length + step]
        chance = 1.0 if net <= least else 0.0 if net > most else 1 / (1 + math.exp(-logit))
        worth = worth_to(table, team, net, worths)
        value += (worth - below) * chance
        below = worth
    return value


@for_each_row
def _appraise(
    i: int, rows: Array, tables: Array, outputs: Array, worths: Array, options: Array, values: Array
) -> None:
    table = tables[rows[i]]
    order, moves = stages.suit_order(table), p.distinct_moves(table)
    for column in range(MOST_OPTIONS):
        options[i, column] = lowest(moves)
        if moves:
            values[i, column] = _value(table, order, lowest(moves), outputs[i], worths)
        moves &= moves - 1


@for_each_row
def _pick(
    i: int, places: Array, styles: Array, options: Array, values: Array, moves: Array
) -> None:
    place, style, best = places[i], styles[i], -math.inf
    moves[i] = options[place, 0]
    for column in range(MOST_OPTIONS):
        move, value = options[place, column], values[place, column]
        if move >= p.FIRST_CALL:
            caution = trait(style, CAUTION) + trait(style, LONE_CAUTION) * p.is_alone(move)
            value -= caution / _COUNTED_PER_POINT
        if move >= 0 and value > best:
            moves[i], best = move, value


@for_each_row
def _make_moves(i: int, rows: Array, tables: Array, moves: Array, going: Array) -> None:
    table = tables[rows[i]]
    p.make_move(table, moves[i])
    going[i] = not results.is_decided(table)


def make_moves(tables: Tensor, rows: Tensor, moves: Tensor) -> Tensor:
    """Returns which of the rows are still undecided."""
    going = integers(len(rows))
    _make_moves(rows, tables, moves, going)
    return going > 0


@for_each_row
def _survey(i: int, rows: Array, tables: Array, options: Array, stage: Array) -> None:
    table = tables[rows[i]]
    moves = p.distinct_moves(table)
    stage[i] = stages.stage_of(table)
    moves = 1 << p.REDEAL if moves >> p.REDEAL & 1 else moves
    for column in range(MOST_OPTIONS):
        options[i, column] = lowest(moves)
        moves &= moves - 1


def survey(tables: Tensor, rows: Tensor) -> tuple[Tensor, Tensor]:
    """The distinct moves of each row, with -1 after the last, and its stage."""
    options, stage = integers(len(rows), MOST_OPTIONS), integers(len(rows))
    _survey(rows, tables, options, stage)
    return options, stage


@for_each_row
def _score(i: int, tables: Array, worths: Array, points: Array, worth: Array) -> None:
    team = tables[i, PUPIL] % 2
    points[i] = results.net_points(tables[i], team)
    worth[i] = worth_to(tables[i], team, points[i], worths)


def all_rows(tables: Tensor) -> Tensor:
    return torch.arange(len(tables), device=DEVICE)


class Simulator:
    """The players of every style, with one set of networks and stakes."""

    def __init__(self, networks: Sequence[Weights], wins: WinningChances) -> None:
        self.worths = worth_table(wins)
        self.use(networks)

    @classmethod
    def of(cls, model: Model) -> "Simulator":
        return cls(list(map(loaded, model.networks)), model.wins)

    def use(self, networks: Sequence[Weights]) -> None:
        self.networks = networks
        self._players = list(map(frozen, networks))

    def choose(self, tables: Tensor, rows: Tensor) -> Tensor:
        """The move of the seat on turn in each of these rows."""
        moves, styles, sights = (integers(len(rows)) for _ in range(3))
        _choose_by_rule(rows, tables, moves, styles, sights)
        for stage in stages.STAGES:
            if len(asking := where(moves == -1 - stage)):
                # Over many deals of one position a seat often sees the same, so it is asked once.
                different, places = sights[asking].unique(return_inverse=True)
                samples = torch.empty_like(different).scatter_(0, places, rows[asking])
                chosen = integers(len(asking))
                _pick(places, styles[asking], *self.appraise(tables, samples, stage), chosen)
                moves[asking] = chosen
        return moves

    def appraise(self, tables: Tensor, rows: Tensor, stage: int) -> tuple[Tensor, Tensor]:
        """The distinct moves of each row, with -1 after the last, and the worth of each."""
        options = integers(len(rows), MOST_OPTIONS)
        values = torch.full(options.shape, -torch.inf, device=DEVICE)
        for part, *found in zip(*(x.split(_BATCH) for x in (rows, options, values)), strict=True):
            outputs = self._players[stage](inputs_of(tables, part, stage))
            _appraise(part, tables, outputs, self.worths, *found)
        return options, values

    def play_out(self, tables: Tensor, rows: Tensor) -> tuple[Tensor, Tensor]:
        """Play these rows until decided. Gives every table's net points and worth to its pupil."""
        while len(rows):
            rows = rows[make_moves(tables, rows, self.choose(tables, rows))]
        points, worth = integers(len(tables)), torch.empty(len(tables), device=DEVICE)
        _score(tables, self.worths, points, worth)
        return points, worth

    def try_options(self, tables: Tensor, options: Tensor) -> tuple[Tensor, Tensor]:
        """The net points and the worth of each option, played out on its table's one deal."""
        row, column = (options >= 0).nonzero().T
        branches = tables[row]
        rows = all_rows(branches)
        going = make_moves(branches, rows, options[row, column])
        points, worth = torch.zeros_like(options), torch.zeros(options.shape, device=DEVICE)
        points[row, column], worth[row, column] = self.play_out(branches, rows[going])
        return points, worth
