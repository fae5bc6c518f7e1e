"""A sound player who counts the hand and follows the maxims: the Normal level."""

from euchre.bots import position as p
from euchre.bots.bits import (
    ACE,
    BENNY,
    KING,
    LANE,
    LANES,
    NEXT_LANE,
    NINES,
    NO_TRUMP,
    PACK,
    QUEEN,
    RIGHT,
    TRUMPS,
    above,
    beating,
    highest,
    holding,
    in_lane,
    lane_of,
    lanes_held,
    lowest,
    with_trumps,
)
from euchre.bots.position import Position

# A hand is counted in points, of which about 30 make a trick.
_TRUMP_POINTS = (15, 15, 16, 17, 19, 24, 30, 33)
_ACE_POINTS = 13
_KING_POINTS = 3
_VOID_POINTS = 5
# What a call takes, by the number of passes before it. First seat can wait for round two, third
# seat has heard its partner pass, and the dealer's team gains the turned-up card.
_CALL_POINTS = (72, 58, 77, 61, 57, 60, 58, 54)
_LONE_POINTS = 90
# Partner's best card makes a lone hand easier, and a euchre that scores 4 makes it dearer.
_GIFT_POINTS = 12
_DEAR_EUCHRE_POINTS = 4
_LONE_DEFENCE_POINTS = 85
# The dealer's team turned the colour down, so its bowers tend to lie with the other team.
_NEXT_POINTS = 5
# Where a loner must take five, one loser is a euchre.
_FIVE_POINTS = 15
# With no trumps: an ace, each card that runs down from it, and a king that a small card guards.
_TOP_POINTS = 24
_RUN_POINTS = 16
_STOPPER_POINTS = 9
# Without the lead, a suit that nothing stops can be run against the hand.
_OPEN_SUIT_POINTS = 6
# No winner can be trumped, the partner's included.
_NO_TRUMP_POINTS = 17
_LONE_WITHOUT_LEAD_POINTS = 15


def normal_move(position: Position, caution: int, lone_caution: int) -> int:
    """The cautions are points added to what a call, and a lone call, must count."""
    phase = position[p.PHASE]
    if p.takes_a_card(position):
        return normal_card(position)
    if phase == p.NAMING:
        return blind_call(position)
    if phase == p.DEFENDING:
        pays = position[p.NEED + position[p.TURN] % 2] > 2
        pays = pays and not p.has_rule(position, p.FOUR_FOR_EUCHRE)
        held = p.own_cards(position)
        points = _count(held) if p.has_trumps(position) else no_trump_count(held, False)
        is_strong = points >= _LONE_DEFENCE_POINTS + lone_caution
        return p.DEFEND if pays and is_strong else p.PASS
    bid = _bid(position, caution, lone_caution)
    return way_out(position) if bid == p.PASS else bid


def normal_card(position: Position) -> int:
    if position[p.PHASE] == p.GIVING:
        return best_gift(p.own_cards(position))
    if position[p.PHASE] == p.DISCARDING:
        return least_useful(p.legal_moves(position), p.own_cards(position), p.unseen(position))
    return _follow(position) if position[p.ON_TABLE] else _lead(position)


def blind_call(position: Position) -> int:
    """Unseen, every suit is as good as the next. The score varies the one that is named."""
    return p.call((position[p.DEALER] + position[p.NEED] + position[p.NEED + 1]) % 4, 0)


def way_out(position: Position) -> int:
    """Instead of a pass: a new deal, or else going under with the turned-up suit kept."""
    legal, choice, least = p.legal_moves(position), p.PASS, 1000
    if legal >> p.REDEAL & 1:
        return p.REDEAL
    for move in range(p.FIRST_UNDER, p.FIRST_CALL):
        if legal >> move & 1:
            shown = p.cards_shown(p.own_cards(position), move)
            use = 4 * lane_of(shown, position[p.UP_SUIT]).bit_count() + (shown & ~NINES).bit_count()
            if use < least:
                choice, least = move, use
    return choice


def best_gift(held: int) -> int:
    """The highest trump, or else the highest card."""
    if held & TRUMPS:
        return highest(held & TRUMPS)
    ranks = lane_of(held, 1) | lane_of(held, 2) | lane_of(held, 3) | lane_of(held, 4)
    return lowest(held & NINES << LANE << highest(ranks))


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


def no_trump_count(cards: int, has_lead: bool) -> int:
    points = _TRUMP_POINTS[BENNY] * (cards >> BENNY & 1)
    for lane in range(1, LANES):
        ranks = lane_of(cards, lane)
        length, has_king = ranks.bit_count(), ranks >> KING & 1
        if ranks >> ACE & 1:
            points += _TOP_POINTS + (length - 1) * (_RUN_POINTS if has_king else _KING_POINTS)
        elif has_king and length > 1:
            points += _STOPPER_POINTS * (1 + (ranks >> QUEEN & 1))
        elif not has_lead:
            points -= _OPEN_SUIT_POINTS
    return points


def _count_for(position: Position, suit: int) -> int:
    passes = position[p.PASSES]
    cards = p.cards_if_called(position, suit)
    if suit == NO_TRUMP:
        return _NO_TRUMP_POINTS + no_trump_count(cards, passes == p.ROUND_TWO)
    if passes >= p.ROUND_TWO:
        is_next = suit ^ position[p.UP_SUIT] == NEXT_LANE
        return _count(cards) + _NEXT_POINTS * (is_next == (passes % 2 == 0))
    if passes == p.DEALERS_TURN:
        return _count(cards ^ 1 << least_useful(cards, cards, PACK & ~cards))
    up = with_trumps(1 << position[p.UP], suit)
    gift = (_TRUMP_POINTS[highest(up)] - _TRUMP_POINTS[0]) // 2
    return _count(cards) + (gift if passes == p.DEALERS_PARTNER else -gift)


def _bid(position: Position, caution: int, lone_caution: int) -> int:
    legal, passes = p.legal_moves(position), position[p.PASSES]
    suit, points = -1, -1000
    for candidate in range(NO_TRUMP + 1):
        if legal >> p.call(candidate, 1) & 1 and _count_for(position, candidate) > points:
            suit, points = candidate, _count_for(position, candidate)
    if suit < 0:
        return p.PASS
    may_partner = legal >> p.call(suit, 0) & 1
    against_dealer = passes in (p.FIRST_SEAT, p.THIRD_SEAT)
    right_is_theirs = against_dealer and with_trumps(1 << position[p.UP], suit) == 1 << RIGHT
    lone_pays = position[p.NEED + position[p.TURN] % 2] > 2 and not right_is_theirs
    only_alone = not may_partner and position[p.PHASE] == p.BIDDING
    if points >= _lone_points(position, suit) + lone_caution and (lone_pays or only_alone):
        return p.call(suit, 1)
    if may_partner and (points >= _CALL_POINTS[passes] + caution or not legal >> p.PASS & 1):
        return p.call(suit, 0)
    return p.PASS


def _lone_points(position: Position, suit: int) -> int:
    dear = _DEAR_EUCHRE_POINTS * p.has_rule(position, p.FOUR_FOR_EUCHRE)
    dear += _FIVE_POINTS * p.has_rule(position, p.TAKES_FIVE)
    dear += _LONE_WITHOUT_LEAD_POINTS * (suit == NO_TRUMP and position[p.PASSES] > p.ROUND_TWO)
    return _LONE_POINTS + dear - _GIFT_POINTS * p.has_rule(position, p.PARTNERS_BEST)


def _opponents_may_trump(position: Position) -> bool:
    for distance in (1, 3):
        seat = (position[p.TURN] + distance) % 4
        if not p.sits_out(position, seat) and not position[p.VOIDS + seat] & 1:
            return p.unseen(position) & TRUMPS > 0
    return False


def best_side_winner(held: int, others: int) -> int:
    """A top card of the suit least likely to be trumped, or -1."""
    choice, most = -1, -1
    for lane in range(1, LANES):
        card, left = highest(in_lane(held, lane)), in_lane(others, lane).bit_count()
        if card >= 0 and not above(card) & others and left > most:
            choice, most = card, left
    return choice


def _lead(position: Position) -> int:
    held, others, seat = p.own_cards(position), p.unseen(position), position[p.TURN]
    trumps, side = held & TRUMPS, held & ~TRUMPS
    top = highest(trumps)
    winner = best_side_winner(held, others)
    has_boss = trumps > 0 and not above(top) & others
    making = p.is_making(position)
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
    if not p.has_trumps(position):
        return _from_longest(side, others)
    unbeaten = position[p.TRICKS + 1 - seat % 2] == 0
    if (
        has_boss
        and side.bit_count() == 1
        and (not making or (unbeaten and p.maker_is_alone(position)))
    ):
        return top
    return least_useful(side, held, others)


def _from_longest(held: int, others: int) -> int:
    """With no trumps, set up the longest suit: the top of two that touch, or else low."""
    cards, best = 0, 0
    for lane in range(1, LANES):
        if holding(held, lane) > best:
            cards, best = in_lane(held, lane), holding(held, lane)
    if cards.bit_count() == 1:
        return least_useful(held, held, others)
    top = highest(cards)
    touch = above(highest(cards ^ 1 << top)) & others == above(top) & others
    return top if touch else lowest(cards)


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
