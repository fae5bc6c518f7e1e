"""What a good player does when the choice makes little or no difference to the game."""

from euchre.bots import position as p
from euchre.bots.bits import (
    ACES,
    LANE,
    NO_TRUMP,
    RIGHT,
    TRUMPS,
    above,
    beating,
    each,
    in_lane,
    lane_of,
    lowest,
)
from euchre.bots.normal import best_gift, least_useful, normal_card, way_out
from euchre.bots.position import Position
from euchre.bots.results import MOST_POINTS
from euchre.bots.search import EFFORTS

_MARCH = 2
# In thousandths of a point: a smaller gain may be the network's own error.
_CLEAR_GAIN = 80


def wary_of_oddities(position: Position, worth: dict[int, int]) -> dict[int, int]:
    """The worths, marked down so that a move that looks foolish is made only for a clear gain."""
    is_odd = _is_odd_card if p.takes_a_card(position) else _is_odd_bid
    # Half as much will do where the search has played the move out.
    is_searched = position[p.PHASE] == p.PLAYING and p.own_cards(position).bit_count() in EFFORTS
    gain = _CLEAR_GAIN // (2 if is_searched else 1)
    return {move: worth[move] - gain * is_odd(position, move) for move in worth}


def _is_odd_bid(position: Position, bid: int) -> bool:
    """Defending alone, a suit called with none of it, or no call with four up to a top trump.

    A top trump is the right bower or the Benny. Also odd is a pass that keeps three poor cards,
    none of the turned-up suit, that could go under.
    """
    if position[p.PHASE] != p.BIDDING:
        return bid == p.DEFEND
    if bid >= p.FIRST_CALL:
        suit = p.suit_called(bid)
        return suit != NO_TRUMP and not _trumps_in(position, suit)
    way = way_out(position)
    shown = p.cards_shown(p.own_cards(position), way) if p.is_under(way) else 0
    if bid == p.PASS and shown and not lane_of(shown, position[p.UP_SUIT]):
        return True
    legal = p.legal_moves(position)
    holdings = (_trumps_in(position, suit) for suit in range(4) if legal >> p.call(suit, 1) & 1)
    return any(trumps >> RIGHT and trumps.bit_count() >= 4 for trumps in holdings)


def _trumps_in(position: Position, suit: int) -> int:
    return p.cards_if_called(position, suit) & TRUMPS


def _is_odd_card(position: Position, card: int) -> bool:
    """A trump or an ace thrown away, or a trick taken from a partner who seems to have it.

    As partner's best, any card but the highest trump or an ace.
    """
    if position[p.PHASE] == p.GIVING:
        gift = p.stand_in(position, best_gift(p.own_cards(position)))
        return card != gift and (gift < LANE or not ACES >> card & 1)
    if not position[p.ON_TABLE]:
        return False
    best = position[p.BEST]
    losers = p.legal_moves(position) & ~beating(best)
    can_spare_another = bool(losers & ~TRUMPS & ~ACES)
    if not losers >> card & 1:
        is_ours = position[p.BEST_SEAT] % 2 == position[p.TURN] % 2
        looks_won = not p.still_to_play(position) or not above(best) & p.unseen(position)
        return is_ours and looks_won and can_spare_another
    if card < LANE:
        return bool(losers & ~TRUMPS)
    return bool(ACES >> card & 1) and can_spare_another


def without_showing_off(position: Position, bid: int) -> int:
    """Keep the partner in, if the rules allow, where a plain march or euchre would win the game."""
    if not _march_wins(position):
        return bid
    if position[p.PHASE] != p.BIDDING:
        return p.PASS
    if bid < p.FIRST_CALL:
        return bid
    together = p.call(p.suit_called(bid), 0)
    return together if p.legal_moves(position) >> together & 1 else bid


def _march_wins(position: Position) -> bool:
    team = position[p.TURN] % 2
    ours, theirs = position[p.NEED + team], position[p.NEED + 1 - team]
    if not position[p.HANDS_LEFT]:
        return ours <= _MARCH
    return theirs - ours + _MARCH > MOST_POINTS * (position[p.HANDS_LEFT] - 1)


def without_waste(position: Position, card: int) -> int:
    """The lowest card of the same suit that does as much: both lose the trick, or both take it."""
    own_lane = in_lane(p.distinct_moves(position), card // LANE)
    if position[p.PHASE] == p.DISCARDING:
        return lowest(own_lane)
    if not position[p.ON_TABLE]:
        return card
    winners = own_lane & beating(position[p.BEST])
    if not winners >> card & 1:
        return lowest(own_lane)
    return card if p.still_to_play(position) else lowest(winners)


def most_natural(position: Position, cards: int) -> int:
    """Of these distinct moves, the one that the maxims give, or else the least useful card."""
    habit = p.stand_in(position, normal_card(position))
    if cards >> habit & 1:
        return habit
    return least_useful(cards, p.own_cards(position), p.unseen(position))


def shown_as(position: Position, card: int) -> int:
    """Of equals, the card that the table saw it pick up, which gives nothing away.

    Otherwise the lowest. But partner is given the highest, and must see a led winner win.
    """
    equals = [mine for mine in each(p.own_cards(position)) if p.stand_in(position, mine) == card]
    if position[p.PHASE] == p.PLAYING and position[p.UP] in equals:
        return position[p.UP]
    leading = position[p.PHASE] == p.PLAYING and not position[p.ON_TABLE]
    is_winner = leading and not above(card) & p.unseen(position)
    return max(equals) if is_winner or position[p.PHASE] == p.GIVING else card
