"""Writing on-off inputs, and those that every network has: the score and the rules.

Each writer is given `at`, the number of inputs so far, and returns it with its own added.
"""

from euchre.bots import position as p
from euchre.bots.bits import lowest
from euchre.bots.position import Position

Inputs = bytearray
Rows = tuple[int, int, int, int]
"""A network's outputs are rows. A move sums four, for a logit at each step of its ladder."""

_RULE_COUNT = len(p.RULE_NAMES)


def one_of(inputs: Inputs, at: int, value: int, size: int) -> int:
    """Add `size` inputs, and turn on the one at `value`, unless that is negative."""
    if value >= 0:
        inputs[at + value] = 1
    return at + size


def any_of(inputs: Inputs, at: int, bits: int, size: int) -> int:
    while bits:
        inputs[at + lowest(bits)] = 1
        bits &= bits - 1
    return at + size


def lane_at(order: int, place: int) -> int:
    """An order of the lanes has three bits for each place."""
    return order >> (3 * place) & 7


def place_of(order: int, lane: int) -> int:
    place = 0
    while lane_at(order, place) != lane:
        place += 1
    return place


def distance_to(position: Position, seat: int) -> int:
    """How many places to the left of the seat on turn, or -1 for no seat."""
    return (seat - position[p.TURN]) % 4 if seat >= 0 else -1


def describe_game(position: Position, inputs: Inputs) -> int:
    team, hands_left = position[p.TURN] % 2, position[p.HANDS_LEFT]
    ours, theirs = position[p.NEED + team], position[p.NEED + 1 - team]
    lead = theirs - ours
    at = one_of(inputs, 0, min(ours, 6) - 1, 6)
    at = one_of(inputs, at, min(theirs, 6) - 1, 6)
    at = one_of(inputs, at, max(0, min((lead + 7) // 2, 6)), 7)
    at = one_of(inputs, at, min(hands_left, 4) - 1, 4)
    at = one_of(inputs, at, max(0, min(lead + 5, 10)) if hands_left == 1 else -1, 11)
    at = any_of(inputs, at, position[p.RULES] ^ p.STICK, _RULE_COUNT)
    return one_of(inputs, at, distance_to(position, position[p.WENT_UNDER]), 4)
