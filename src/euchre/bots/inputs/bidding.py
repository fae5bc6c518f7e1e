"""The inputs and outputs of the network that bids."""

from euchre.bots import position as p
from euchre.bots.bits import (
    ACES,
    BENNY,
    LANE,
    LEFT,
    NEXT_LANE,
    NINES,
    NO_TRUMP,
    PRINTED_RANKS,
    TRUMPS,
    holding,
    lane_of,
    lanes_held,
)
from euchre.bots.inputs.common import Inputs, Rows, any_of, lane_at, one_of, place_of
from euchre.bots.normal import no_trump_count
from euchre.bots.position import Position

# Where each group of rows starts.
_SUIT, _CALL, _UNDER, _TENS, _SHOWN, _BLIND = 4, 9, 19, 20, 24, 39
BIDDING_ROWS = _BLIND + 1


def bidding_order(position: Position) -> int:
    """The turned-up suit, its next, and then the other two with the longer first."""
    held, up = p.own_cards(position) & ~(1 << BENNY), position[p.UP_SUIT]
    longer, shorter = up ^ 1, up ^ 2
    if holding(held, longer) < holding(held, shorter):
        longer, shorter = shorter, longer
    return up | (up ^ NEXT_LANE) << 3 | longer << 6 | shorter << 9 | NO_TRUMP << 12


def describe_bidding(position: Position, order: int, inputs: Inputs, at: int) -> int:
    held, passes, team = p.own_cards(position), position[p.PASSES], position[p.TURN] % 2
    ours, theirs = position[p.NEED + team], position[p.NEED + 1 - team]
    at = one_of(inputs, at, (min(ours, 5) - 1) * 5 + min(theirs, 5) - 1, 25)
    at = one_of(inputs, at, position[p.PHASE], 3)
    at = one_of(inputs, at, passes, 8)
    by_bids = position[p.PHASE] == p.BIDDING
    at = one_of(inputs, at, passes * 6 + position[p.UP_RANK] if by_bids else -1, 48)
    at = any_of(inputs, at, held >> BENNY & 1, 1)
    at = any_of(inputs, at, p.cards_if_called(position, lane_at(order, 0)) & TRUMPS, LANE)
    for place in range(4):
        suit = lane_at(order, place)
        printed, cards = lane_of(held, suit) & PRINTED_RANKS, p.cards_if_called(position, suit)
        trumps = cards & TRUMPS
        at = any_of(inputs, at, printed, 6)
        at = one_of(inputs, at, printed.bit_count(), 6)
        at = one_of(inputs, at, min(trumps.bit_count(), 5) * 4 + (trumps >> LEFT & 3), 24)
        at = one_of(inputs, at, lanes_held(cards) * 4 + (cards & ACES).bit_count(), 16)
        at = any_of(inputs, at, lane_of(position[p.SHOWN], suit), 2)
    return _describe_no_trump(position, inputs, at)


def _describe_no_trump(position: Position, inputs: Inputs, at: int) -> int:
    """The turn and the count together, where no trumps is allowed."""
    turn = count = -1
    if p.has_rule(position, p.WITH_NO_TRUMP):
        turn, cards = position[p.PASSES], p.cards_if_called(position, NO_TRUMP)
        has_lead = turn % 4 == p.FIRST_SEAT
        count = has_lead * 12 + max(0, min(no_trump_count(cards, has_lead) // 9, 11))
    at = one_of(inputs, at, turn, 8)
    return one_of(inputs, at, count, 24)


def bidding_rows(position: Position, order: int, move: int) -> Rows:
    if position[p.PHASE] == p.NAMING:
        return 0, _BLIND, _BLIND, _BLIND
    if p.is_under(move):
        shown, suits = p.cards_shown(p.own_cards(position), move), 0
        for place in range(4):
            suits |= (lane_of(shown, lane_at(order, place)) > 0) << place
        return 0, _UNDER, _TENS + (shown & ~NINES).bit_count(), _SHOWN + suits
    if position[p.PHASE] == p.LOOKING and move == p.PASS:
        return 0, 2, _SUIT, _CALL
    if move == p.PASS:
        return 0, 1, 1, 1
    place, alone = place_of(order, p.suit_called(move)), p.is_alone(move)
    return 0, 2 + alone, _SUIT + place, _CALL + 2 * place + alone
