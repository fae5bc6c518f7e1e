"""What the networks are told of a position, and which of their outputs speak for a move.

Only the cards of the seat on turn are read. Seats are counted from that seat, and suits that the
rules treat alike are sorted, so that one lesson serves for all of them. Any change here needs new
weights.
"""

from euchre.bots import position as p
from euchre.bots.bits import (
    ACES,
    LANE,
    LEFT,
    NEXT_LANE,
    TRUMPS,
    above,
    beating,
    highest,
    in_lane,
    lane_of,
    lanes_held,
    lowest,
)
from euchre.bots.position import Position

Inputs = list[int]
"""A work area: how many inputs are on, how many exist so far, then the numbers of those on."""
COUNT, WIDTH, FIRST_INPUT = 0, 1, 2
INPUT_SLOTS = 112

BID_ROWS, BID_STEPS = 18, 6
PLAY_ROWS, PLAY_STEPS = 119, 2
"""A network's outputs are rows. A move sums four rows, for a logit at each step of its ladder."""

_PASS_LADDER = (-4, -2, -1, 0, 1, 2, 4)


def steps(move: int) -> int:
    """How many steps there are from a move's worst result to its best."""
    return BID_STEPS if move == p.PASS else PLAY_STEPS


def rung(position: Position, move: int, step: int) -> int:
    """The mover's net points, `step` steps above the worst that the move can lead to."""
    if move == p.PASS:
        return _PASS_LADDER[step]
    bidding = position[p.PHASE] == p.BIDDING
    alone = p.is_alone(move) > 0 if bidding else position[p.SITTER] >= 0
    march = 4 if alone else 2
    if bidding or position[p.MAKER] % 2 == position[p.TURN] % 2:
        return (-2, 1, march)[step]
    return (-march, -1, 2)[step]


def describe(position: Position, inputs: Inputs) -> int:
    """Fill in the inputs. Returns the order of the lanes, which `rows` needs."""
    inputs[COUNT] = inputs[WIDTH] = 0
    team = position[p.TURN] % 2
    ours, theirs = position[p.NEED + team], position[p.NEED + 1 - team]
    _note(inputs, min(ours, 6) - 1, 6)
    _note(inputs, min(theirs, 6) - 1, 6)
    _note_bits(inputs, position[p.RULES] ^ p.STICK, 5)
    if position[p.PHASE] != p.BIDDING:
        return _describe_play(position, inputs)
    _note(inputs, (min(ours, 5) - 1) * 5 + min(theirs, 5) - 1, 25)
    _note(inputs, max(0, min((theirs - ours + 7) // 2, 6)), 7)
    return _describe_bidding(position, inputs)


def rows(position: Position, order: int, move: int) -> tuple[int, int, int, int]:
    """The four output rows of a move: one common to all, and three for what kind of move it is."""
    if move == p.PASS:
        return 0, 1, 2, 3
    if position[p.PHASE] == p.BIDDING:
        place, alone = _place(order, p.suit_called(move)), p.is_alone(move)
        return 0, 4 + alone, 6 + place, 10 + 2 * place + alone
    held, others = p.own_cards(position), p.unseen(position)
    place = _place(order, move // LANE)
    from_top = place * LANE + (above(move) & (held | others)).bit_count()
    from_bottom = place * 6 + (in_lane(held, move // LANE) & (1 << move) - 1).bit_count()
    shift = 52 if position[p.PHASE] == p.DISCARDING else 0
    role = 2 * _role(position, move) + (move < LANE)
    return 0, 1 + role, 15 + shift + from_top, 43 + shift + from_bottom


def _role(position: Position, card: int) -> int:
    boss = not above(card) & p.unseen(position)
    if position[p.PHASE] == p.DISCARDING:
        return 0
    if not position[p.ON_TABLE]:
        return 1 + boss
    winners = beating(position[p.BEST]) & p.own_cards(position)
    if not winners >> card & 1:
        return 3 + boss
    return 5 + (card == lowest(in_lane(winners, card // LANE)))


def _note(inputs: Inputs, value: int, size: int) -> None:
    """Add `size` inputs, and turn on the one at `value`, unless that is negative."""
    if value >= 0:
        inputs[FIRST_INPUT + inputs[COUNT]] = inputs[WIDTH] + value
        inputs[COUNT] += 1
    inputs[WIDTH] += size


def _note_bits(inputs: Inputs, bits: int, size: int) -> None:
    while bits:
        _note(inputs, lowest(bits), 0)
        bits &= bits - 1
    inputs[WIDTH] += size


def _lane_at(order: int, place: int) -> int:
    return order >> (2 * place) & 3


def _place(order: int, lane: int) -> int:
    place = 0
    while _lane_at(order, place) != lane:
        place += 1
    return place


def _describe_bidding(position: Position, inputs: Inputs) -> int:
    held, passes, up = p.own_cards(position), position[p.PASSES], position[p.UP_SUIT]
    longer, shorter = up ^ 1, up ^ 2
    if _holding(held, longer) < _holding(held, shorter):
        longer, shorter = shorter, longer
    order = up | (up ^ NEXT_LANE) << 2 | longer << 4 | shorter << 6
    _note(inputs, passes, 8)
    _note(inputs, passes * 6 + position[p.UP_RANK], 48)
    for place in range(4):
        suit = _lane_at(order, place)
        _note_bits(inputs, lane_of(held, suit), 6)
        _note(inputs, lane_of(held, suit).bit_count(), 6)
        cards = p.cards_if_called(position, suit)
        trumps = cards & TRUMPS
        _note(inputs, min(trumps.bit_count(), 5) * 4 + (trumps >> LEFT), 24)
        _note(inputs, lanes_held(cards) * 4 + (cards & ACES).bit_count(), 16)
        _note_bits(inputs, trumps if place == 0 else 0, LANE if place == 0 else 0)
    return order


def _holding(cards: int, lane: int) -> int:
    ranks = lane_of(cards, lane)
    return ranks.bit_count() << LANE | ranks


def _sort_key(position: Position, lane: int) -> int:
    """The suit led comes first, then the longest held. The low two bits are the lane."""
    key = (lane == position[p.LED]) << 10 | _holding(p.own_cards(position), lane)
    return (key << 10 | _holding(p.unseen(position), lane)) << 2 | lane


def _describe_play(position: Position, inputs: Inputs) -> int:
    a, b, c = _sort_key(position, 1), _sort_key(position, 2), _sort_key(position, 3)
    first, last = max(a, b, c) & 3, min(a, b, c) & 3
    order = first << 2 | (6 - first - last) << 4 | last << 6
    _describe_contract(position, inputs)
    _describe_trick(position, inputs)
    held, others = p.own_cards(position), p.unseen(position)
    _note_bits(inputs, held & TRUMPS, LANE)
    _note_bits(inputs, others & TRUMPS, LANE)
    _note(inputs, _place(order, NEXT_LANE) - 1, 3)
    _note(inputs, _place(order, position[p.UP_SUIT] ^ position[p.TRUMP]), 4)
    for place in range(4):
        lane = _lane_at(order, place)
        mine, theirs = in_lane(held, lane), in_lane(others, lane)
        _note(inputs, mine.bit_count(), 7)
        _note(inputs, theirs.bit_count(), 8)
        _note_bits(inputs, _ranks_from_top(mine, mine | theirs), LANE)
        for distance in range(1, 4):
            _describe_seat(position, inputs, (position[p.TURN] + distance) % 4, lane, theirs)
    return order


def _ranks_from_top(cards: int, live: int) -> int:
    ranks = 0
    while cards:
        ranks |= 1 << (above(lowest(cards)) & live).bit_count()
        cards &= cards - 1
    return ranks


def _describe_contract(position: Position, inputs: Inputs) -> None:
    seat = position[p.TURN]
    maker = (position[p.MAKER] - seat) % 4
    alone = position[p.SITTER] >= 0
    _note(inputs, maker * 2 + alone, 8)
    _note(inputs, maker * 8 + position[p.PASSES], 32)
    _note(inputs, position[p.PICKED_UP] * 6 + position[p.UP_RANK], 12)
    others = p.unseen(position)
    live = others | p.own_cards(position)
    dealer = (position[p.DEALER] - seat) % 4
    up_from_top = min((above(position[p.UP]) & live).bit_count(), 4)
    _note(inputs, (dealer - 1) * 5 + up_from_top if others >> position[p.UP] & 1 else -1, 15)
    won, lost = position[p.TRICKS + seat % 2], position[p.TRICKS + 1 - seat % 2]
    _note(inputs, (maker % 2 * 5 + won) * 5 + lost, 50)


def _describe_trick(position: Position, inputs: Inputs) -> None:
    _note(inputs, 4 if position[p.PHASE] == p.DISCARDING else p.still_to_play(position), 5)
    kind = holder = threats = winners = -1
    if position[p.ON_TABLE]:
        best = position[p.BEST]
        kind = 0 if position[p.LED] == 0 else 1 if best >= LANE else 2
        distance = (position[p.BEST_SEAT] - position[p.TURN]) % 4
        holder = (distance - 1) * 3 + p.still_to_play(position)
        threats = kind * 4 + min((above(best) & p.unseen(position)).bit_count(), 3)
        winners = kind * 4 + min((beating(best) & p.legal_moves(position)).bit_count(), 3)
    _note(inputs, holder, 9)
    _note(inputs, threats, 12)
    _note(inputs, winners, 12)


def _describe_seat(position: Position, inputs: Inputs, seat: int, lane: int, theirs: int) -> None:
    """What another seat has shown in one suit, of which `theirs` are the unseen cards."""
    played = in_lane(position[p.PLAYED + seat], lane)
    below = (theirs & (1 << lowest(played)) - 1).bit_count() if played else -1
    _note(inputs, min(below, 2), 3)
    denies_boss = theirs > 0 and position[p.DENIED + seat] >> highest(theirs) & 1 > 0
    signs = (
        position[p.VOIDS + seat] >> lane & 1
        | (position[p.LEADS + seat] >> lane & 1) << 1
        | (position[p.THROWS + seat] >> lane & 1) << 2
        | denies_boss << 3
        | (played.bit_count() > 1) << 4
    )
    _note_bits(inputs, signs, 5)
    if lane == 0:
        _note_bits(inputs, played >> LEFT, 2)
