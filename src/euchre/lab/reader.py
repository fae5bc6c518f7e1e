"""Training the small networks that tell the search which hands would explain a seat's moves."""

from collections.abc import Iterator
from typing import NamedTuple

import torch
from pytorch_optimizer import SOAP
from torch import Tensor
from torch.nn import functional

from euchre.bots import position as p
from euchre.bots.bits import CARD_BITS, LANE, LANES, PACK, lowest, nth_lowest, with_trumps
from euchre.bots.inputs.reading import (
    CARD_BLOCKS,
    MANNERS,
    READING_INPUTS,
    READING_OUTPUTS,
    card_inputs,
    describe_move,
    is_read,
)
from euchre.bots.inputs.stages import PREPARING, STAGES, stage_of
from euchre.bots.network import Network
from euchre.bots.normal import least_useful
from euchre.bots.position import Position
from euchre.lab.company import styles_of
from euchre.lab.compiled import DEVICE, Array, compiled, for_each_row
from euchre.lab.dealing import STYLE
from euchre.lab.draws import chances
from euchre.lab.networks import Weights, forward, random_weights, rounded
from euchre.lab.simulator import Simulator, all_rows, integers, make_moves, where
from euchre.lab.slips import with_slips
from euchre.lab.trainer import mixed_tables

# For each stage. The search asks a thousand times about one move, so they are small.
_HIDDEN = ((48, 24), (40, 24), (72, 28))
_HANDS_AT_ONCE = 4096
_EXAMPLES_PER_UPDATE = (2048, 1024, 2048)
_RATE = 0.006
# Coarser than the other networks: an answer moves by about 0.02, which the search does not feel.
_FINENESS = 6
# Discards are few, and each teaches only the answers for one card.
_MORE_DISCARDS = 4
# The two suits of the other colour, exchanged.
_MIRRORED = torch.arange(CARD_BITS, device=DEVICE).view(LANES, LANE)[[0, 2, 1, 3, 4]].flatten()


class Lessons(NamedTuple):
    """A legal move, drawn at random, at each of some choices of one stage."""

    inputs: Tensor
    moves: Tensor
    agreed: Tensor
    """For each manner, whether such a player would make that move or its equal."""


def trained_readers(simulator: Simulator, hands: int) -> tuple[Network, ...]:
    """They learn from the company's moves in this many hands, at a rate that falls to nothing."""
    sizes = ((READING_INPUTS[s], *_HIDDEN[s], READING_OUTPUTS[s]) for s in STAGES)
    readers = [[matrix.requires_grad_() for matrix in random_weights(each)] for each in sizes]
    optimisers = [SOAP(each, weight_decay=0.01, precondition_frequency=100) for each in readers]
    for done in range(0, hands, _HANDS_AT_ONCE):
        lessons = list(_lessons(simulator, mixed_tables(min(hands - done, _HANDS_AT_ONCE))))
        for stage, optimiser in enumerate(optimisers):
            optimiser.param_groups[0]["lr"] = _RATE * (1 - done / hands)
            updates = max(len(lessons[stage].moves) // _EXAMPLES_PER_UPDATE[stage], 1)
            for batch in zip(*(column.chunk(updates) for column in lessons[stage]), strict=True):
                optimiser.zero_grad()
                _loss(readers[stage], stage, Lessons(*batch)).backward()
                optimiser.step()
    return tuple(rounded(readers[stage], lessons[stage].inputs, _FINENESS) for stage in STAGES)


def _loss(weights: Weights, stage: int, batch: Lessons) -> Tensor:
    logits = forward(weights, batch.inputs)
    if stage == PREPARING:
        logits = logits.view(-1, CARD_BITS, len(MANNERS))[all_rows(logits), batch.moves]
    return functional.binary_cross_entropy_with_logits(logits, batch.agreed)


def _lessons(simulator: Simulator, tables: Tensor) -> Iterator[Lessons]:
    """For each stage, from playing these tables out."""
    rows, met = all_rows(tables), []
    while len(rows):
        met.append(tables[rows])
        made, _ = with_slips(tables, rows, simulator.choose(tables, rows))
        rows = rows[make_moves(tables, rows, made)]
    choices = torch.cat(met)
    choices = torch.cat([choices, *[choices[choices[:, p.PHASE] == p.DISCARDING]] * _MORE_DISCARDS])
    moves, stages = integers(len(choices)), integers(len(choices))
    _draw_moves(choices, chances(len(choices)), moves, stages)
    for stage in STAGES:
        rows = where(stages == stage)
        rows = rows[chances(len(rows)).argsort()]
        yield _mirroring_half(_lesson(simulator, stage, choices[rows], moves[rows]), stage)


def _lesson(simulator: Simulator, stage: int, tables: Tensor, moves: Tensor) -> Lessons:
    rows, made = all_rows(tables), []
    for manner in MANNERS:
        tables[rows, STYLE + tables[:, p.TURN]] = styles_of(manner, len(rows))
        made.append(simulator.choose(tables, rows))
    inputs = torch.zeros((len(rows), READING_INPUTS[stage]), dtype=torch.uint8, device=DEVICE)
    agreed = torch.empty((len(rows), len(MANNERS)), device=DEVICE)
    _describe(tables, moves, torch.stack(made, 1), inputs, agreed)
    return Lessons(inputs, moves, agreed)


def _mirroring_half(lessons: Lessons, stage: int) -> Lessons:
    """The company breaks a tie by the order of the suits, which the Expert must not rely on."""
    half = len(lessons.moves) // 2
    for start in range(0, CARD_BLOCKS[stage] * CARD_BITS, CARD_BITS):
        block = lessons.inputs[: 2 * half : 2, start : start + CARD_BITS]
        block.copy_(block[:, _MIRRORED])
    if stage == PREPARING:
        lessons.moves[: 2 * half : 2] = _MIRRORED[lessons.moves[: 2 * half : 2]]
    return lessons


@for_each_row
def _draw_moves(i: int, tables: Array, luck: Array, moves: Array, stages: Array) -> None:
    """The stage is -1 for a move that tells nothing."""
    table = tables[i]
    legal = p.legal_moves(table)
    moves[i] = nth_lowest(legal, int(luck[i] * legal.bit_count()))
    stages[i] = stage_of(table) if is_read(table, moves[i]) and legal.bit_count() > 1 else -1


@for_each_row
def _describe(
    i: int, tables: Array, moves: Array, made: Array, inputs: Array, agreed: Array
) -> None:
    table, move = tables[i], moves[i]
    for manner in range(made.shape[1]):
        agreed[i, manner] = p.stand_in(table, move) == p.stand_in(table, made[i, manner])
        if table[p.PHASE] == p.DISCARDING:  # Which of two equals is buried matters to the others.
            agreed[i, manner] = move == made[i, manner]
    describe_move(table, move, inputs[i])
    cards = _held_after(table, move)
    while cards:
        for place in card_inputs(table, move, lowest(cards)):
            if place >= 0:
                inputs[i, place] += 1
        cards &= cards - 1


@compiled
def _held_after(table: Position, move: int) -> int:
    held = p.own_cards(table)
    if table[p.PHASE] != p.BIDDING:
        return held & ~(1 << move)
    if move == p.PASS or table[p.PASSES] != p.DEALERS_TURN:
        return held
    six = p.cards_if_called(table, table[p.UP_SUIT])
    discard, held = 1 << least_useful(six, six, PACK & ~six), held | 1 << table[p.UP]
    rest = held
    while with_trumps(rest & -rest, table[p.UP_SUIT]) != discard:
        rest &= rest - 1
    return held ^ rest & -rest
