"""Training the small network that tells the search which hands would explain a seat's moves."""

import torch
from torch import Tensor
from torch.nn import functional

from euchre.bots import position as p
from euchre.bots.bits import PACK, lowest, nth_lowest, with_trumps
from euchre.bots.inputs.reading import READING_INPUTS, card_inputs, describe_move, is_read
from euchre.bots.network import Network
from euchre.bots.normal import least_useful
from euchre.bots.position import Position
from euchre.lab.compiled import DEVICE, Array, compiled, for_each_row
from euchre.lab.draws import chances
from euchre.lab.networks import forward, loaded, random_weights, rounded
from euchre.lab.simulator import Simulator, all_rows, integers, make_moves, where
from euchre.lab.slips import with_slips
from euchre.lab.trainer import mixed_tables

# The search asks it a thousand times for one move, so it is small.
_SIZES = (READING_INPUTS, 56, 32, 1)
_HANDS_AT_ONCE = 4096
_EXAMPLES_PER_UPDATE = 2048
_RATE, _FURTHER_RATE = 0.01, 0.004


def trained_reader(
    simulator: Simulator, hands: int, start: Network | None = None, new: int = 0
) -> Network:
    """Learns from the company's moves in this many hands, at a rate that falls to nothing."""
    first, rate = (loaded(start), _FURTHER_RATE) if start else (random_weights(_SIZES), _RATE)
    weights = [matrix.requires_grad_() for matrix in first]
    optimiser = torch.optim.AdamW(weights, fused=True)
    for done in range(0, hands, _HANDS_AT_ONCE):
        optimiser.param_groups[0]["lr"] = rate * (1 - done / hands)
        count = min(hands - done, _HANDS_AT_ONCE)
        tables = torch.cat([mixed_tables(count - count // 3), mixed_tables(count // 3, new)])
        inputs, agreed = _examples(simulator, tables)
        batches = (column.split(_EXAMPLES_PER_UPDATE) for column in (inputs, agreed))
        for part, truth in zip(*batches, strict=True):
            optimiser.zero_grad()
            logits = forward(weights, part)[:, 0]
            functional.binary_cross_entropy_with_logits(logits, truth).backward()
            optimiser.step()
    return rounded(weights, inputs)


@for_each_row
def _describe(
    i: int, tables: Array, made: Array, luck: Array, inputs: Array, agrees: Array
) -> None:
    """Describes a legal move drawn at random, and says whether it is the one made, or its equal."""
    table = tables[i]
    legal = p.legal_moves(table)
    move = nth_lowest(legal, int(luck[i] * legal.bit_count()))
    agrees[i] = -1
    if is_read(table, move) and legal.bit_count() > 1:
        agrees[i] = p.stand_in(table, move) == p.stand_in(table, made[i])
        describe_move(table, move, inputs[i])
        cards = _held_after(table, move)
        while cards:
            for place in card_inputs(table, move, lowest(cards)):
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


def _examples(simulator: Simulator, tables: Tensor) -> tuple[Tensor, Tensor]:
    """Inputs, and whether the seat agreed with the move, from playing these tables out."""
    rows, met, made = all_rows(tables), [], []
    while len(rows):
        met.append(tables[rows])
        made.append(simulator.choose(tables, rows))
        rows = rows[make_moves(tables, rows, with_slips(tables, rows, made[-1])[0])]
    choices = torch.cat(met)
    inputs = torch.zeros((len(choices), READING_INPUTS), dtype=torch.uint8, device=DEVICE)
    agrees = integers(len(choices))
    _describe(choices, torch.cat(made), chances(len(choices)), inputs, agrees)
    kept = where(agrees >= 0)
    kept = kept[chances(len(kept)).argsort()]
    return inputs[kept], agrees[kept].float()
