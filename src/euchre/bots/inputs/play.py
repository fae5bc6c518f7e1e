"""The further inputs, and the outputs, of the network that plays the cards."""

from euchre.bots import position as p
from euchre.bots.bits import LANE, LANES, above, beating, highest, in_lane, lowest
from euchre.bots.inputs.common import Inputs, Rows, any_of, distance_to, lane_at, one_of, place_of
from euchre.bots.inputs.contract import CARD_SLOTS, card_slot
from euchre.bots.position import Position

_ROLES = 6
_FROM_TOP = 1 + 2 * _ROLES
_FROM_BOTTOM = _FROM_TOP + CARD_SLOTS
PLAY_ROWS = _FROM_BOTTOM + LANES * 5
# The last trick has no choices, so at most three lie behind a choice.
_TRICKS_TOLD = 3


def describe_play(position: Position, order: int, inputs: Inputs, at: int) -> int:
    seat, done = position[p.TURN], p.tricks_done(position)
    won, lost = position[p.TRICKS + seat % 2], position[p.TRICKS + 1 - seat % 2]
    at = one_of(inputs, at, (p.is_making(position) * 4 + min(won, 3)) * 4 + min(lost, 3), 32)
    at = _describe_trick(position, inputs, at)
    for distance in range(4):
        other = (seat + distance) % 4
        story = position[p.STORY + other]
        for trick in range(_TRICKS_TOLD):
            entry = story >> (trick * p.STORY_BITS) if trick < done else 0
            at = _describe_card(entry, order, inputs, at)
        if distance:
            at = _describe_card(story >> (done * p.STORY_BITS), order, inputs, at)
            for place in range(LANES):
                at = _describe_signs(position, other, lane_at(order, place), inputs, at)
    return at


def _describe_trick(position: Position, inputs: Inputs, at: int) -> int:
    holder = threats = winners = -1
    if position[p.ON_TABLE]:
        best = position[p.BEST]
        kind = 0 if position[p.LED] == 0 else 1 if best >= LANE else 2
        holder = (distance_to(position, position[p.BEST_SEAT]) - 1) * 3 + p.still_to_play(position)
        threats = kind * 4 + min((above(best) & p.unseen(position)).bit_count(), 3)
        winners = kind * 4 + min((beating(best) & p.legal_moves(position)).bit_count(), 3)
    at = one_of(inputs, at, p.still_to_play(position), 4)
    at = one_of(inputs, at, holder, 9)
    at = one_of(inputs, at, threats, 12)
    return one_of(inputs, at, winners, 12)


def _describe_card(entry: int, order: int, inputs: Inputs, at: int) -> int:
    """One seat's card in one trick, and what it did with it."""
    card = entry % (1 << p.CARD_FIELD_BITS) - 1
    deed = entry % (1 << p.STORY_BITS) >> p.CARD_FIELD_BITS
    at = one_of(inputs, at, card_slot(order, card) if card >= 0 else -1, CARD_SLOTS)
    return one_of(inputs, at, deed if card >= 0 else -1, 8)


def _describe_signs(position: Position, seat: int, lane: int, inputs: Inputs, at: int) -> int:
    """What another seat has shown in one suit, as it bears on the cards still unseen."""
    theirs, played = in_lane(p.unseen(position), lane), in_lane(position[p.PLAYED + seat], lane)
    below = (theirs & (1 << lowest(played)) - 1).bit_count() if played else -1
    at = one_of(inputs, at, min(below, 2), 3)
    denied = position[p.DENIED + seat] & theirs
    signs = (
        position[p.VOIDS + seat] >> lane & 1
        | (position[p.LEADS + seat] >> lane & 1) << 1
        | (position[p.THROWS + seat] >> lane & 1) << 2
        | (denied > 0 and highest(denied) == highest(theirs)) << 3
        | (denied > 0 and denied == theirs) << 4
        | (played.bit_count() > 1) << 5
    )
    return any_of(inputs, at, signs, 6)


def play_rows(position: Position, order: int, card: int) -> Rows:
    held, lane = p.own_cards(position), card // LANE
    from_top = (above(card) & (held | p.unseen(position))).bit_count()
    from_bottom = (in_lane(held, lane) & (1 << card) - 1).bit_count()
    return (
        0,
        1 + 2 * _role(position, card) + (card < LANE),
        _FROM_TOP + card_slot(order, lane * LANE + from_top),
        _FROM_BOTTOM + place_of(order, lane) * 5 + from_bottom,
    )


def _role(position: Position, card: int) -> int:
    boss = not above(card) & p.unseen(position)
    if not position[p.ON_TABLE]:
        return int(boss)
    winners = beating(position[p.BEST]) & p.own_cards(position)
    if not winners >> card & 1:
        return 2 + boss
    return 4 + (card == lowest(in_lane(winners, card // LANE)))
