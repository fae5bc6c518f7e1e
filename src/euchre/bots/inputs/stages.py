"""The three stages of a hand, each with a network of its own."""

from euchre.bots import position as p
from euchre.bots.inputs.bidding import BIDDING_ROWS, bidding_order, bidding_rows, describe_bidding
from euchre.bots.inputs.common import Inputs, Rows, describe_game
from euchre.bots.inputs.contract import (
    PREPARING_ROWS,
    contract_order,
    describe_contract,
    describe_preparing,
    preparing_rows,
)
from euchre.bots.inputs.play import PLAY_ROWS, describe_play, play_rows
from euchre.bots.position import Position
from euchre.bots.results import MOST_STEPS

BIDDING, PREPARING, PLAY = STAGES = (0, 1, 2)
STAGE_NAMES = ("bidding", "preparing", "play")
INPUTS = (400, 336, 1136)
"""Room for each network's inputs, in the multiples of 16 that a graphics card likes."""
ROWS = (BIDDING_ROWS, PREPARING_ROWS, PLAY_ROWS)
ROW_LENGTHS = (MOST_STEPS, 3, 2)


def stage_of(position: Position) -> int:
    phase = position[p.PHASE]
    return BIDDING if phase <= p.LOOKING else PREPARING if phase < p.PLAYING else PLAY


def suit_order(position: Position) -> int:
    return bidding_order(position) if stage_of(position) == BIDDING else contract_order(position)


def describe(position: Position, order: int, inputs: Inputs) -> int:
    """Turn on the inputs that hold. Returns how many there are, on or off."""
    at = describe_game(position, inputs)
    if stage_of(position) == BIDDING:
        return describe_bidding(position, order, inputs, at)
    at = describe_contract(position, order, inputs, at)
    if stage_of(position) == PREPARING:
        return describe_preparing(position, inputs, at)
    return describe_play(position, order, inputs, at)


def rows(position: Position, order: int, move: int) -> Rows:
    if stage_of(position) == BIDDING:
        return bidding_rows(position, order, move)
    if stage_of(position) == PREPARING:
        return preparing_rows(position, order, move)
    return play_rows(position, order, move)
