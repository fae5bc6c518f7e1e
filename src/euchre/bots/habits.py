"""A sound player who counts the hand and follows the maxims: the Normal level."""

from euchre.bots import position as p
from euchre.bots.bits import (
    ACE,
    KING,
    LANE,
    NEXT_LANE,
    PACK,
    RIGHT,
    TRUMPS,
    above,
    beating,
    highest,
    in_lane,
    lane_of,
    lanes_held,
    lowest,
    with_trumps,
)
from euchre.bots.position import Position

# A hand is counted in points, of which about 30 make a trick.
_TRUMP_POINTS = (15, 15, 16, 17, 19, 24, 30)
_ACE_POINTS = 13
_KING_POINTS = 3
_VOID_POINTS = 5
# What a call takes, by the number of passes before it. First seat can wait for round two, third
# seat has heard its partner pass, and the dealer's team gains the turned-up card.
_CALL_POINTS = (72, 58, 77, 61, 57, 60, 58, 54)
_LONE_POINTS = 90
# The dealer's team turned the colour down, so its bowers tend to lie with the other team.
_NEXT_POINTS = 5


def habitual_move(position: Position, caution: int, lone_caution: int) -> int:
    """The cautions are points added to what a call, and a lone call, must count."""
    if position[p.PHASE] == p.BIDDING:
        return _bid(position, caution, lone_caution)
    return habitual_card(position)


def habitual_card(position: Position) -> int:
    if position[p.PHASE] == p.DISCARDING:
        return least_useful(p.legal_moves(position), p.own_cards(position), p.unseen(position))
    return _follow(position) if position[p.ON_TABLE] else _lead(position)


def least_useful(cards: int, held: int, others: int) -> int:
    """The card to throw: no trump or winner, and a singleton if that makes a void to trump."""
    choice, least = -1, 1000
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        use = card % LANE
        if card < LANE:
            use += 100
        elif not above(card) & others:
            use += 50
        elif held & TRUMPS and in_lane(held, card // LANE) == 1 << card:
            use -= 5
        if use < least:
            choice, least = card, use
    return choice


def _count(cards: int) -> int:
    points = 0
    for rank in range(LANE):
        points += _TRUMP_POINTS[rank] * (cards >> rank & 1)
    for lane in range(1, 4):
        ranks = lane_of(cards, lane)
        points += _ACE_POINTS * (ranks >> ACE & 1) + _KING_POINTS * (ranks >> KING & 1)
    spare_trumps = max((cards & TRUMPS).bit_count() - 1, 0)
    return points + _VOID_POINTS * min(3 - lanes_held(cards), spare_trumps)


def _count_for(position: Position, suit: int) -> int:
    passes = position[p.PASSES]
    cards = p.cards_if_called(position, suit)
    if passes >= 4:
        is_next = suit ^ position[p.UP_SUIT] == NEXT_LANE
        return _count(cards) + _NEXT_POINTS * (is_next == (passes % 2 == 0))
    if passes == 3:
        return _count(cards ^ 1 << least_useful(cards, cards, PACK & ~cards))
    up = with_trumps(1 << position[p.UP], suit)
    gift = (_TRUMP_POINTS[highest(up)] - _TRUMP_POINTS[0]) // 2
    return _count(cards) + (gift if passes == 1 else -gift)


def _bid(position: Position, caution: int, lone_caution: int) -> int:
    legal, passes = p.legal_moves(position), position[p.PASSES]
    suit, points = -1, -1000
    for candidate in range(4):
        if legal >> p.call(candidate, 1) & 1 and _count_for(position, candidate) > points:
            suit, points = candidate, _count_for(position, candidate)
    if suit < 0:
        return p.PASS
    may_partner = legal >> p.call(suit, 0) & 1
    right_is_theirs = passes in (0, 2) and with_trumps(1 << position[p.UP], suit) == 1 << RIGHT
    lone_pays = position[p.NEED + position[p.TURN] % 2] > 2 and not right_is_theirs
    if points >= _LONE_POINTS + lone_caution and (lone_pays or not may_partner):
        return p.call(suit, 1)
    if may_partner and (points >= _CALL_POINTS[passes] + caution or not legal >> p.PASS & 1):
        return p.call(suit, 0)
    return p.PASS


def _opponents_may_trump(position: Position) -> bool:
    for distance in (1, 3):
        seat = (position[p.TURN] + distance) % 4
        if seat != position[p.SITTER] and not position[p.VOIDS + seat] & 1:
            return p.unseen(position) & TRUMPS > 0
    return False


def _best_side_winner(held: int, others: int) -> int:
    """A top card of the suit least likely to be trumped, or -1."""
    choice, most = -1, -1
    for lane in range(1, 4):
        card, left = highest(in_lane(held, lane)), in_lane(others, lane).bit_count()
        if card >= 0 and not above(card) & others and left > most:
            choice, most = card, left
    return choice


def _lead(position: Position) -> int:
    held, others, seat = p.own_cards(position), p.unseen(position), position[p.TURN]
    trumps, side = held & TRUMPS, held & ~TRUMPS
    top = highest(trumps)
    winner = _best_side_winner(held, others)
    has_boss = trumps > 0 and not above(top) & others
    making = position[p.MAKER] % 2 == seat % 2
    undrawn = not (position[p.LEADS + seat] | position[p.LEADS + (seat + 2) % 4]) & 1
    if not side:
        return top
    if making and trumps and _opponents_may_trump(position):
        plenty = trumps.bit_count() >= side.bit_count() or winner >= 0
        if has_boss and (undrawn or plenty):
            return top
        if undrawn and (seat != position[p.MAKER] or trumps.bit_count() >= 3):
            return top
    if winner >= 0:
        return winner
    unbeaten = position[p.TRICKS + 1 - seat % 2] == 0
    if (
        has_boss
        and side.bit_count() == 1
        and (not making or (unbeaten and position[p.SITTER] >= 0))
    ):
        return top
    return least_useful(side, held, others)


def _follow(position: Position) -> int:
    legal, others = p.legal_moves(position), p.unseen(position)
    best, after = position[p.BEST], p.still_to_play(position)
    winners = legal & beating(best)
    ruffed = best < LANE and position[p.LED] > 0
    safe = after == 0 or ruffed or not above(best) & others
    partner_has_it = position[p.BEST_SEAT] % 2 == position[p.TURN] % 2
    if not winners or (partner_has_it and safe):
        return least_useful(legal, p.own_cards(position), others)
    if after == 0 or not in_lane(winners, position[p.LED]):
        return lowest(winners)
    # Following suit with opponents to come: the cheapest card that is as good as the best.
    threats = above(highest(winners)) & others
    while above(lowest(winners)) & others != threats:
        winners &= winners - 1
    if partner_has_it and above(best) & others == threats:
        return lowest(legal)
    return lowest(winners)
