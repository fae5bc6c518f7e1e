"""What both networks that work once trumps are made are told: the contract and the cards.

Here too are the outputs of the one that prepares for play: it discards, gives, and defends alone.
"""

from euchre.bots import position as p
from euchre.bots.bits import LANE, LANES, NEXT_LANE, above, holding, in_lane, lane_of, lowest
from euchre.bots.inputs.common import (
    Inputs,
    Rows,
    any_of,
    distance_to,
    lane_at,
    one_of,
    place_of,
)
from euchre.bots.position import Position

CARD_SLOTS = LANE + 4 * 6
PREPARING_ROWS = 6 + 2 * CARD_SLOTS + LANES * 6


def contract_order(position: Position) -> int:
    """Trumps, the suit led, and then the longest held. Lane 4 is empty unless no trumps."""
    a, b, c = _sort_key(position, 1), _sort_key(position, 2), _sort_key(position, 3)
    d = 4 if p.has_trumps(position) else _sort_key(position, 4)
    a, b, c, d = max(a, b), min(a, b), max(c, d), min(c, d)
    a, b, c, d = max(a, c), min(a, c), max(b, d), min(b, d)
    return (a & 7) << 3 | (max(b, c) & 7) << 6 | (min(b, c) & 7) << 9 | (d & 7) << 12


def _sort_key(position: Position, lane: int) -> int:
    """The low three bits are the lane."""
    key = (1 + (lane == position[p.LED])) << 12 | holding(p.own_cards(position), lane)
    return (key << 12 | holding(p.unseen(position), lane)) << 3 | lane


def card_slot(order: int, card: int) -> int:
    place = place_of(order, card // LANE)
    return card % LANE + (LANE + 6 * (place - 1) if place else 0)


def describe_contract(position: Position, order: int, inputs: Inputs, at: int) -> int:
    maker, dealer = distance_to(position, position[p.MAKER]), position[p.DEALER]
    at = one_of(inputs, at, maker * 2 + p.maker_is_alone(position), 8)
    at = one_of(inputs, at, maker * 8 + position[p.PASSES], 32)
    at = one_of(inputs, at, position[p.PICKED_UP] * LANE + position[p.UP_RANK], 2 * LANE)
    has_trumps, up_suit = p.has_trumps(position), position[p.UP_SUIT]
    at = one_of(inputs, at, place_of(order, NEXT_LANE) - 1 if has_trumps else 3, 4)
    up_lane = up_suit ^ position[p.TRUMP] if has_trumps else up_suit + 1
    at = one_of(inputs, at, place_of(order, up_lane), LANES)
    out = position[p.SITTING_OUT]
    at = any_of(inputs, at, (out | out << 4) >> position[p.TURN] & 0b1111, 4)
    # Partner's best card tells the maker which cards the partner lacks.
    at = one_of(inputs, at, min(position[p.GIFT], LANE) if maker == 0 else -1, LANE + 1)
    held, others = p.own_cards(position), p.unseen(position)
    up_from_top = min((above(position[p.UP]) & (held | others)).bit_count(), 4)
    up_holder = distance_to(position, dealer) if others >> position[p.UP] & 1 else -1
    at = one_of(inputs, at, up_holder * 5 + up_from_top, 20)
    for place in range(LANES):
        lane, size = lane_at(order, place), 6 if place else LANE
        mine, theirs = in_lane(held, lane), in_lane(others, lane)
        at = any_of(inputs, at, lane_of(held, lane), size)
        at = any_of(inputs, at, lane_of(others, lane), size)
        at = any_of(inputs, at, _ranks_from_top(mine, mine | theirs), size)
        is_used = place < 4 or not has_trumps
        at = one_of(inputs, at, mine.bit_count() if is_used else -1, 7)
        at = one_of(inputs, at, theirs.bit_count() if is_used else -1, size + 1)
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
