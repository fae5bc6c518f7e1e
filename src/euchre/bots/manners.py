"""What a good player does when the choice makes no difference to the game."""

from euchre.bots import position as p
from euchre.bots.bits import LANE, above, beating, highest, in_lane, lowest
from euchre.bots.habits import habitual_card, least_useful
from euchre.bots.position import Position

_MARCH = 2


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
