"""What both networks that work once trumps are made are told: the contract and the cards.

Here too are the outputs of the one that prepares for play: it discards, gives, and defends alone.
"""

from euchre.bots import position as p
from euchre.bots.bits import LANE, NEXT_LANE, above, in_lane, lane_of, lowest
from euchre.bots.inputs.common import (
    Inputs,
    Rows,
    any_of,
    distance_to,
    holding,
    lane_at,
    one_of,
    place_of,
)
from euchre.bots.position import Position

CARD_SLOTS = LANE + 3 * 6
PREPARING_ROWS = 6 + 2 * CARD_SLOTS + 4 * 6


def contract_order(position: Position) -> int:
    """Trumps, the suit led, and then the longest held."""
    a, b, c = _sort_key(position, 1), _sort_key(position, 2), _sort_key(position, 3)
    first, last = max(a, b, c) & 3, min(a, b, c) & 3
    return first << 2 | (6 - first - last) << 4 | last << 6


def _sort_key(position: Position, lane: int) -> int:
    """The low two bits are the lane."""
    key = (lane == position[p.LED]) << 12 | holding(p.own_cards(position), lane)
    return (key << 12 | holding(p.unseen(position), lane)) << 2 | lane


def card_slot(order: int, card: int) -> int:
    place = place_of(order, card // LANE)
    return card % LANE + (LANE + 6 * (place - 1) if place else 0)


def describe_contract(position: Position, order: int, inputs: Inputs, at: int) -> int:
    maker, dealer = distance_to(position, position[p.MAKER]), position[p.DEALER]
    at = one_of(inputs, at, maker * 2 + p.maker_is_alone(position), 8)
    at = one_of(inputs, at, maker * 8 + position[p.PASSES], 32)
    at = one_of(inputs, at, position[p.PICKED_UP] * LANE + position[p.UP_RANK], 2 * LANE)
    at = one_of(inputs, at, place_of(order, NEXT_LANE) - 1, 3)
    at = one_of(inputs, at, place_of(order, position[p.UP_SUIT] ^ position[p.TRUMP]), 4)
    out = position[p.SITTING_OUT]
    at = any_of(inputs, at, (out | out << 4) >> position[p.TURN] & 0b1111, 4)
    # Partner's best card tells the maker which cards the partner lacks.
    at = one_of(inputs, at, min(position[p.GIFT], LANE) if maker == 0 else -1, LANE + 1)
    held, others = p.own_cards(position), p.unseen(position)
    up_from_top = min((above(position[p.UP]) & (held | others)).bit_count(), 4)
    up_holder = distance_to(position, dealer) if others >> position[p.UP] & 1 else -1
    at = one_of(inputs, at, up_holder * 5 + up_from_top, 20)
    for place in range(4):
        lane, size = lane_at(order, place), 6 if place else LANE
        mine, theirs = in_lane(held, lane), in_lane(others, lane)
        at = any_of(inputs, at, lane_of(held, lane), size)
        at = any_of(inputs, at, lane_of(others, lane), size)
        at = any_of(inputs, at, _ranks_from_top(mine, mine | theirs), size)
        at = one_of(inputs, at, mine.bit_count(), 7)
        at = one_of(inputs, at, theirs.bit_count(), size + 1)
    return at


def _ranks_from_top(cards: int, live: int) -> int:
    ranks = 0
    while cards:
        ranks |= 1 << (above(lowest(cards)) & live).bit_count()
        cards &= cards - 1
    return ranks


def describe_preparing(position: Position, inputs: Inputs, at: int) -> int:
    return one_of(inputs, at, _preparation(position), 4)


def _preparation(position: Position) -> int:
    """The dealer's discard, the gift, the answer to a loner, or the discard after a gift."""
    is_second = position[p.PHASE] == p.DISCARDING and position[p.GIFT] >= 0
    return 3 if is_second else position[p.PHASE] - p.DISCARDING


def preparing_rows(position: Position, order: int, move: int) -> Rows:
    kind = 5 if move == p.DEFEND else 1 + _preparation(position)
    if position[p.PHASE] == p.DEFENDING:
        return 0, kind, kind, kind
    card = card_slot(order, move) + CARD_SLOTS * (position[p.PHASE] == p.GIVING)
    length = in_lane(p.own_cards(position), move // LANE).bit_count()
    return 0, kind, 6 + card, 5 + 2 * CARD_SLOTS + place_of(order, move // LANE) * 6 + length
