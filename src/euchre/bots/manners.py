"""What a good player does when the choice makes little or no difference to the game."""

from euchre.bots import position as p
from euchre.bots.bits import ACES, LANE, RIGHT, TRUMPS, above, beating, highest, in_lane, lowest
from euchre.bots.habits import habitual_card, least_useful
from euchre.bots.position import Position

_MARCH = 2
# In thousandths of a point: a smaller gain may be the network's own error.
_CLEAR_GAIN = 150


def wary_of_oddities(position: Position, worth: dict[int, int]) -> dict[int, int]:
    """The worths, marked down so that a move that looks foolish is made only for a clear gain."""
    is_odd = _is_odd_bid if position[p.PHASE] == p.BIDDING else _is_odd_card
    return {move: worth[move] - _CLEAR_GAIN * is_odd(position, move) for move in worth}


def _is_odd_bid(position: Position, bid: int) -> bool:
    """A call with no trumps, or a pass with four that include the right bower."""
    if bid != p.PASS:
        return not _trumps_in(position, p.suit_called(bid))
    legal = p.legal_moves(position)
    holdings = (_trumps_in(position, suit) for suit in range(4) if legal >> p.call(suit, 1) & 1)
    return any(trumps >> RIGHT and trumps.bit_count() >= 4 for trumps in holdings)


def _trumps_in(position: Position, suit: int) -> int:
    return p.cards_if_called(position, suit) & TRUMPS


def _is_odd_card(position: Position, card: int) -> bool:
    """A trump or an ace thrown away, or a trick taken from the partner who had won it."""
    if not position[p.ON_TABLE]:
        return False
    losers = p.legal_moves(position) & ~beating(position[p.BEST])
    can_spare_another = bool(losers & ~TRUMPS & ~ACES)
    if not losers >> card & 1:
        is_ours = position[p.BEST_SEAT] % 2 == position[p.TURN] % 2
        return is_ours and not p.still_to_play(position) and can_spare_another
    if card < LANE:
        return bool(losers & ~TRUMPS)
    return bool(ACES >> card & 1) and can_spare_another


def without_showing_off(position: Position, bid: int) -> int:
    """Keep the partner in, if the rules allow, where a plain march would win the game."""
    if bid == p.PASS or position[p.NEED + position[p.TURN] % 2] > _MARCH:
        return bid
    together = p.call(p.suit_called(bid), 0)
    return together if p.legal_moves(position) >> together & 1 else bid


def equal_to(position: Position, card: int) -> int:
    """The distinct move that stands for this card: the lowest of its equals."""
    return highest(in_lane(p.distinct_moves(position), card // LANE) & ~above(card))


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
    habit = equal_to(position, habitual_card(position))
    if cards >> habit & 1:
        return habit
    return least_useful(cards, p.own_cards(position), p.unseen(position))


def shown_as(position: Position, card: int) -> int:
    """The lowest of equals, but the top of a run of winners on lead: partner must see it win."""
    higher = above(card)
    if position[p.PHASE] != p.PLAYING or position[p.ON_TABLE] or higher & p.unseen(position):
        return card
    return highest(higher & p.own_cards(position) | 1 << card)
