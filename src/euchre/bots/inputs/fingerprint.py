"""A number that changes when the meaning of the networks' inputs or outputs does."""

from zlib import crc32

from euchre.bots import position as p
from euchre.bots.bits import BENNY, LANE, NO_TRUMP, each
from euchre.bots.inputs import reading, stages
from euchre.bots.results import rung, steps

_PACK = [BENNY, *(suit * LANE + rank for rank in range(6) for suit in range(4))]
_TO_NO_TRUMPS = 24
_EVERY_RULE = (1 << len(p.RULE_NAMES)) - 1
# The rules, the hands left, a stride through the pack that deals it, and the place to start.
_SAMPLES = (
    (p.STICK, 0, 7, 3),
    (_EVERY_RULE ^ p.FOUR_FOR_EUCHRE, 1, 1, 1),
    (_EVERY_RULE, 3, 11, 5),
    (_EVERY_RULE ^ p.GO_UNDER, 0, 3, _TO_NO_TRUMPS),
)


def fingerprint() -> int:
    """Taken from all that the networks would be told in a few fixed hands."""
    digest = 0
    for rules, hands_left, stride, start in _SAMPLES:
        position = _dealt(rules, stride, start)
        position[p.HANDS_LEFT] = hands_left
        while position[p.PHASE] != p.OVER:
            inputs = bytearray(stages.INPUTS[stages.stage_of(position)])
            order, moves = stages.suit_order(position), each(p.distinct_moves(position))
            moves = [move for move in moves if move != p.REDEAL]
            stages.describe(position, order, inputs)
            outputs = [
                (stages.rows(position, order, move), rung(position, move, steps(position, move)))
                for move in moves
            ]
            digest = crc32(inputs + repr(outputs).encode(), digest)
            move = moves[start % len(moves)]
            if start == _TO_NO_TRUMPS and position[p.PHASE] == p.BIDDING:
                move = p.PASS if position[p.PASSES] < p.ROUND_TWO else p.call(NO_TRUMP, 0)
            if reading.is_read(position, move):
                digest = crc32(_as_read(position, move), digest)
            p.make_move(position, move)
    return digest


def _as_read(position: p.Position, move: int) -> bytes:
    inputs = bytearray(reading.READING_INPUTS[stages.stage_of(position)])
    reading.describe_move(position, move, inputs)
    cards = [reading.card_inputs(position, move, card) for card in each(p.own_cards(position))]
    return bytes(inputs) + repr(cards).encode()


def _dealt(rules: int, stride: int, start: int) -> p.Position:
    cards = [_PACK[(start + place * stride) % len(_PACK)] for place in range(len(_PACK))]
    cards = [card for card in cards if card != BENNY or rules & p.WITH_BENNY]
    position = [0] * p.SLOTS
    p.begin(position, rules, 0, cards[20])
    for place, card in enumerate(cards[:20]):
        position[p.HELD + place // 5] |= 1 << card
    position[p.KITTY] = sum(1 << card for card in cards[21:24])
    position[p.NEED : p.NEED + 2] = stride, start
    return position
