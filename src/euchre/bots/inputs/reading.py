"""The inputs of the small networks that say whether a seat would make a move, given its cards.

Some tell of the move and the table, which everyone sees. The rest are a few for each other card in
the hand, and add up. So trying another hand for the same move costs a few additions.
"""

from euchre.bots import position as p
from euchre.bots.bits import (
    CARD_BITS,
    LANE,
    NO_TRUMP,
    TRUMPS,
    above,
    beating,
    highest,
    in_lane,
    with_trumps,
)
from euchre.bots.inputs.common import Inputs, any_of, distance_to, one_of
from euchre.bots.position import Position

BY_NETWORK, BY_MAXIMS, AS_A_BEGINNER = MANNERS = range(3)
"""A reader answers for a player of each manner."""
READING_INPUTS = (416, 112, 944)
"""Room for each stage's inputs."""
READING_OUTPUTS = (len(MANNERS), len(MANNERS) * CARD_BITS, len(MANNERS))
"""Nobody sees a discard, so there are answers for each card that it could be."""
CARD_BLOCKS = (9, 2, 4)
"""A stage's inputs begin with this many blocks that have one for each card."""

_LEADING, _FOLLOWING, _UNABLE = range(3)
# Where each further group of inputs starts, for a card held in the play.
_STANDING = 4 * CARD_BITS
_POWER = _STANDING + 9 * 30
_RIVALRY = _POWER + 3 * 16
_TABLE = _RIVALRY + 3 * 72


def is_read(position: Position, move: int) -> bool:
    """Bids, the dealer's discard and cards played are read. The moves of house rules are not."""
    if position[p.PHASE] == p.BIDDING:
        return move == p.PASS or move >= p.FIRST_CALL
    return position[p.PHASE] == p.PLAYING or (
        position[p.PHASE] == p.DISCARDING and position[p.GIFT] < 0
    )


def describe_move(position: Position, move: int, inputs: Inputs) -> int:
    """Turn on the inputs that hold. Returns how many there are, on or off."""
    if position[p.PHASE] == p.BIDDING:
        at = _describe_bid(position, move, inputs)
    else:
        if position[p.PHASE] == p.PLAYING:
            at = _describe_play(position, move, inputs)
        else:
            at = one_of(inputs, CARD_BITS, position[p.UP], CARD_BITS)
        at = one_of(inputs, at, _part(position) * 2 + p.maker_is_alone(position), 6)
        at = one_of(inputs, at, distance_to(position, position[p.MAKER]), 4)
    return any_of(inputs, at, position[p.RULES] ^ p.STICK, len(p.RULE_NAMES))


def _describe_bid(position: Position, bid: int, inputs: Inputs) -> int:
    passes, up = position[p.PASSES], _as_for_bid(position, bid, position[p.UP])
    kind = 0 if bid == p.PASS else 1 + p.is_alone(bid)
    at = one_of(inputs, 7 * CARD_BITS, passes % 2 * CARD_BITS + up, 2 * CARD_BITS)
    at = one_of(inputs, at, passes * 3 + kind, 24)
    return one_of(inputs, at, passes % 4 * 2 + kind - 1 if _is_no_trump(bid) else -1, 8)


def _describe_play(position: Position, card: int, inputs: Inputs) -> int:
    seat, live, lane = position[p.TURN], _live(position), card // LANE
    part, way, best = _part(position), _way(position, card), position[p.BEST]
    won, lost = position[p.TRICKS + seat % 2], position[p.TRICKS + 1 - seat % 2]
    one_of(inputs, 3 * CARD_BITS, card, CARD_BITS)
    at = one_of(inputs, _TABLE, -1 if p.has_trumps(position) else part, 3)
    at = one_of(inputs, at, ((part > 0) * 4 + min(won, 3)) * 4 + min(lost, 3), 32)
    at = one_of(inputs, at, way * 4 + p.still_to_play(position), 12)
    at = one_of(inputs, at, ((way * 3 + part) * 2 + (lane == 0)) * 5 + _from_top(card, live), 90)
    threats = deed = -1
    if way != _LEADING:
        is_ours, wins = position[p.BEST_SEAT] % 2 == seat % 2, beating(best) >> card & 1
        deed = (((way - 1) * 2 + is_ours) * 2 + wins) * 3 + p.still_to_play(position)
        threats = (is_ours * 2 + (best < LANE)) * 5 + _from_top(best, live)
    at = one_of(inputs, at, deed, 24)
    at = one_of(inputs, at, threats, 20)
    at = one_of(inputs, at, (live & TRUMPS).bit_count(), LANE + 1)
    at = one_of(inputs, at, in_lane(live, lane).bit_count(), LANE + 1)
    up_is_held = position[p.PICKED_UP] and live >> position[p.UP] & 1
    at = one_of(inputs, at, distance_to(position, position[p.DEALER]) if up_is_held else -1, 4)
    for distance in range(4):
        voids = position[p.VOIDS + (seat + distance) % 4]
        leads = position[p.LEADS + (seat + distance) % 4]
        signs = voids & 1 | (voids >> lane & 1) << 1 | (leads & 1) << 2 | (leads >> lane & 1) << 3
        at = any_of(inputs, at, signs, 4)
    return at


def card_inputs(position: Position, move: int, card: int) -> tuple[int, int, int, int]:
    """For a card, numbered as in `position`, that the seat still holds after the move. -1 is none.

    A dealer who picks up is read by the five cards that it keeps, since nobody sees the sixth.
    """
    if position[p.PHASE] == p.DISCARDING:
        return card, -1, -1, -1
    if position[p.PHASE] == p.BIDDING:
        passes = position[p.PASSES]
        turn = 0 if passes < p.DEALERS_TURN else 1 if passes == p.DEALERS_TURN else 2
        block = 6 if _is_no_trump(move) else 2 * turn + (move != p.PASS)
        return block * CARD_BITS + _as_for_bid(position, move, card), -1, -1, -1
    live, way, lane = _live(position), _way(position, move), card // LANE
    beside = 0 if lane != move // LANE else 1 if card < move else 2
    standing = (beside * 2 + (lane == 0)) * 5 + _from_top(card, live)
    between = above(min(card, move)) & (1 << max(card, move)) - 1
    wins = way != _LEADING and beating(position[p.BEST]) >> card & 1 > 0
    power = ((beside > 0 and not between & live) * 2 + wins) * 2 + (lane == 0)
    power = power * 2 + (position[p.LEADS + position[p.TURN]] >> lane & 1)
    rivalry = _RIVALRY + way * 72 + _rivalry(move, card, live) if lane and not beside else -1
    standing += _STANDING + (way * 3 + _part(position)) * 30
    return way * CARD_BITS + card, standing, _POWER + way * 16 + power, rivalry


def _rivalry(move: int, card: int, live: int) -> int:
    """How a card of another side suit compares with the one played."""
    by_rank = _order(card % LANE, move % LANE) if move >= LANE else 3
    length = in_lane(live, card // LANE).bit_count()
    by_length = _order(length, in_lane(live, move // LANE).bit_count())
    return ((by_rank * 3 + by_length) * 3 + min(_from_top(card, live), 2)) * 2 + (length < 4)


def _order(number: int, other: int) -> int:
    return (number >= other) + (number > other)


def _as_for_bid(position: Position, bid: int, card: int) -> int:
    """A printed card's number, were the suit called, or else the one turned up, to be trumps."""
    suit = position[p.UP_SUIT] if bid == p.PASS else p.suit_called(bid)
    return highest(with_trumps(1 << card, suit))


def _is_no_trump(bid: int) -> bool:
    return bid >= p.call(NO_TRUMP, 0)


def _part(position: Position) -> int:
    """A defender, the maker's partner or the maker."""
    return p.is_making(position) + (position[p.MAKER] == position[p.TURN])


def _way(position: Position, card: int) -> int:
    if not position[p.ON_TABLE]:
        return _LEADING
    return _FOLLOWING if card // LANE == position[p.LED] else _UNABLE


def _live(position: Position) -> int:
    """The cards that, for all that the table has seen, someone may hold."""
    turned_down = 0 if position[p.PICKED_UP] else 1 << position[p.UP]
    return p.pack(position) & ~position[p.GONE] & ~turned_down


def _from_top(card: int, live: int) -> int:
    return min((above(card) & live).bit_count(), 4)
