"""A hand as a flat list of integers, for search and self-play, where `game` would be too slow.

The tests hold it to the rules in `game`, move by move. A hand that is not known is an empty mask.
A move is a card's number (to discard or play it), PASS, or a number from `call`.
"""

from euchre.bots.bits import (
    CARD_BITS,
    LANE,
    PACK,
    beating,
    highest,
    in_lane,
    lane_of,
    lowest_of_runs,
    with_trumps,
)

Position = list[int]

# One slot for each seat.
HELD = 0
PLAYED = 4
VOIDS = 8  # A bit for each lane that the seat failed to follow.
LEADS = 12  # A bit for each lane that it led.
THROWS = 16  # A bit for each lane that it played when it could not follow.
DENIED = 20  # Cards that would have beaten an opponent, in tricks that it let go.
# One slot for each team.
NEED = 24  # Points short of the target.
TRICKS = 26
# Single slots. A seat, lane or card that is not yet known is -1.
RULES, DEALER, TURN, PHASE, PASSES, UP, UP_SUIT, UP_RANK = range(28, 36)
MAKER, SITTER, TRUMP, PICKED_UP, DISCARDED = range(36, 41)
GONE, ON_TABLE, LED, BEST, BEST_SEAT = range(41, 46)
SLOTS = 46

BIDDING, DISCARDING, PLAYING, OVER = range(4)
# Bits of RULES, in the order of game.rules.SWITCHES.
STICK, CANADIAN, LEFT_OF_LONER, KEEP_UP, MUST_HOLD = 1, 2, 4, 8, 16

PASS = CARD_BITS
FIRST_CALL = PASS + 1


def call(suit: int, alone: int) -> int:
    return FIRST_CALL + 2 * suit + alone


def suit_called(move: int) -> int:
    return (move - FIRST_CALL) // 2


def is_alone(move: int) -> int:
    return (move - FIRST_CALL) % 2


def begin(position: Position, rules: int, dealer: int, up: int) -> None:
    """Set up a new hand. The caller then fills in HELD and NEED."""
    for slot in range(SLOTS):
        position[slot] = 0
    position[RULES] = rules
    position[DEALER] = dealer
    position[TURN] = (dealer + 1) % 4
    position[UP] = up
    position[UP_SUIT] = up // LANE
    position[UP_RANK] = up % LANE
    position[MAKER] = position[SITTER] = position[LED] = position[BEST] = -1


def own_cards(position: Position) -> int:
    return position[HELD + position[TURN]]


def cards_if_called(position: Position, suit: int) -> int:
    """The bidder's cards with this suit as trumps, counting one that the dealer would pick up."""
    picks_up = position[PASSES] == 3 and suit == position[UP_SUIT]
    return with_trumps(own_cards(position) | (1 << position[UP] if picks_up else 0), suit)


def unseen(position: Position) -> int:
    """The cards that the seat on turn cannot place. Needs trumps to be made."""
    seen = own_cards(position) | position[GONE]
    if not position[PICKED_UP]:
        seen |= 1 << position[UP]
    elif position[TURN] == position[DEALER]:
        seen |= position[DISCARDED]
    return PACK & ~seen


def legal_moves(position: Position) -> int:
    """A bit for each legal move."""
    held = own_cards(position)
    rules = position[RULES]
    if position[PHASE] == PLAYING:
        following = in_lane(held, position[LED]) if position[ON_TABLE] else 0
        return following or held
    if position[PHASE] == DISCARDING:
        return held & ~(1 << position[UP]) if rules & KEEP_UP else held
    passes = position[PASSES]
    stuck = passes == 7 and rules & STICK > 0
    moves = 0 if stuck else 1 << PASS
    for suit in range(4):
        barred = rules & MUST_HOLD > 0 and not stuck and not lane_of(held, suit)
        if (suit == position[UP_SUIT]) == (passes < 4) and not barred:
            moves |= 1 << call(suit, 1)
            if not (rules & CANADIAN and passes == 1):
                moves |= 1 << call(suit, 0)
    return moves


def dividers(position: Position) -> int:
    """The cards, not its own, that can tell one of the seat's cards from the next."""
    return unseen(position) | (1 << position[BEST] if position[ON_TABLE] else 0)


def distinct_moves(position: Position) -> int:
    """The legal moves, keeping only the lowest of cards that are equals."""
    moves = legal_moves(position)
    if position[PHASE] == BIDDING:
        return moves
    return lowest_of_runs(moves, dividers(position))


def next_seat(position: Position, seat: int) -> int:
    seat = (seat + 1) % 4
    return (seat + 1) % 4 if seat == position[SITTER] else seat


def still_to_play(position: Position) -> int:
    """How many seats play to this trick after the one on turn."""
    return (3 if position[SITTER] < 0 else 2) - position[ON_TABLE]


def make_move(position: Position, move: int) -> None:
    if position[PHASE] == PLAYING:
        _play(position, move)
    elif position[PHASE] == DISCARDING:
        position[HELD + position[DEALER]] &= ~(1 << move)
        position[DISCARDED] = 1 << move
        open_play(position)
    elif move == PASS:
        position[PASSES] += 1
        position[TURN] = (position[TURN] + 1) % 4
        if position[PASSES] == 8:
            position[PHASE] = OVER
    else:
        _make_trumps(position, suit_called(move), is_alone(move))


def open_play(position: Position) -> None:
    by_loner = position[SITTER] >= 0 and position[RULES] & LEFT_OF_LONER > 0
    position[TURN] = next_seat(position, position[MAKER] if by_loner else position[DEALER])
    position[PHASE] = PLAYING


def is_decided(position: Position) -> bool:
    """Whether the hand's points are certain, however it is played out."""
    if position[PHASE] != PLAYING:
        return position[PHASE] == OVER
    makers = position[MAKER] % 2
    lost = position[TRICKS + 1 - makers]
    return lost >= 3 or (lost > 0 and position[TRICKS + makers] >= 3)


def bounds(position: Position, team: int) -> tuple[int, int]:
    """The least and the most net points that the tricks so far allow this team."""
    makers = position[MAKER] % 2
    won, lost = position[TRICKS + makers], position[TRICKS + 1 - makers]
    least, most = _makers_points(position, 5 - won), _makers_points(position, lost)
    return (least, most) if team == makers else (-most, -least)


def net_points(position: Position, team: int) -> int:
    """A decided hand's points for this team, or minus those for the other."""
    return bounds(position, team)[0] if position[MAKER] >= 0 else 0


def _makers_points(position: Position, lost: int) -> int:
    return -2 if lost >= 3 else 1 if lost else 2 if position[SITTER] < 0 else 4


def _make_trumps(position: Position, suit: int, alone: int) -> None:
    position[MAKER] = position[TURN]
    position[TRUMP] = suit
    position[SITTER] = (position[TURN] + 2) % 4 if alone else -1
    for seat in range(4):
        position[HELD + seat] = with_trumps(position[HELD + seat], suit)
    position[UP] = highest(with_trumps(1 << position[UP], suit))
    dealer = position[DEALER]
    if position[PASSES] < 4 and position[SITTER] != dealer:
        position[HELD + dealer] |= 1 << position[UP]
        position[PICKED_UP] = 1
        position[TURN] = dealer
        position[PHASE] = DISCARDING
    else:
        open_play(position)


def _play(position: Position, card: int) -> None:
    seat = position[TURN]
    lane = card // LANE
    position[HELD + seat] &= ~(1 << card)
    position[PLAYED + seat] |= 1 << card
    position[GONE] |= 1 << card
    if position[ON_TABLE] == 0:
        position[LED] = lane
        position[LEADS + seat] |= 1 << lane
    elif lane != position[LED]:
        position[VOIDS + seat] |= 1 << position[LED]
        position[THROWS + seat] |= 1 << lane

    winners = beating(position[BEST]) if position[ON_TABLE] else PACK
    if winners >> card & 1:
        position[BEST] = card
        position[BEST_SEAT] = seat
    elif position[BEST_SEAT] % 2 != seat % 2:
        position[DENIED + seat] |= in_lane(winners, lane if lane == position[LED] else 0)

    if still_to_play(position):
        position[ON_TABLE] += 1
        position[TURN] = next_seat(position, seat)
        return
    position[TURN] = position[BEST_SEAT]
    position[TRICKS + position[TURN] % 2] += 1
    position[ON_TABLE] = 0
    position[LED] = position[BEST] = -1
    if position[TRICKS] + position[TRICKS + 1] == 5:
        position[PHASE] = OVER
