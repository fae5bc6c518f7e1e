"""A player who knows the rules and little else: the Easy level.

It calls on three trumps, whatever its seat, hoards them in the play, and wins with its biggest
card. Three aces tempt it to no trumps. It does know not to take a trick from its partner when
playing last.
"""

from euchre.bots import position as p
from euchre.bots.bits import ACES, LANE, LEFT, NO_TRUMP, TRUMPS, beating, highest, lowest
from euchre.bots.normal import best_gift, blind_call, way_out
from euchre.bots.position import Position


def easy_move(position: Position) -> int:
    phase = position[p.PHASE]
    if p.takes_a_card(position):
        return best_gift(p.own_cards(position)) if phase == p.GIVING else _card(position)
    if phase == p.NAMING:
        return blind_call(position)
    if phase == p.DEFENDING:
        gains = not p.has_rule(position, p.FOUR_FOR_EUCHRE)
        return p.DEFEND if gains and _can_go_alone(p.own_cards(position) & TRUMPS) else p.PASS
    bid = _bid(position)
    return way_out(position) if bid == p.PASS else bid


def _card(position: Position) -> int:
    legal = p.legal_moves(position)
    if position[p.PHASE] == p.DISCARDING:
        return _by_rank(legal, -1)
    if not position[p.ON_TABLE]:
        return _by_rank(legal, 1)
    winners = legal & beating(position[p.BEST])
    partner_has_it = position[p.BEST_SEAT] % 2 == position[p.TURN] % 2
    if not winners or (partner_has_it and not p.still_to_play(position)):
        return _by_rank(legal, -1)
    return highest(winners) if lowest(winners) // LANE == position[p.LED] else lowest(winners)


def _by_rank(cards: int, direction: int) -> int:
    """The highest (1) or lowest (-1) card, and a trump only if there is nothing else."""
    cards = cards & ~TRUMPS or cards
    choice = lowest(cards)
    while cards:
        if direction * (lowest(cards) % LANE - choice % LANE) > 0:
            choice = lowest(cards)
        cards &= cards - 1
    return choice


def _can_go_alone(trumps: int) -> bool:
    """Four trumps, with two from the bowers and the Benny."""
    return trumps.bit_count() >= 4 and (trumps >> LEFT).bit_count() >= 2


def _bid(position: Position) -> int:
    legal = p.legal_moves(position)
    suit, best = -1, 0
    for candidate in range(4):
        trumps = p.cards_if_called(position, candidate) & TRUMPS
        is_better = suit < 0 or trumps.bit_count() << LANE | trumps > best
        if legal >> p.call(candidate, 1) & 1 and is_better:
            suit, best = candidate, trumps.bit_count() << LANE | trumps
    # Where a loner must take five, it waits for five trumps.
    if _can_go_alone(best & TRUMPS) and best >> LANE >= 4 + p.has_rule(position, p.TAKES_FIVE):
        return p.call(suit, 1)
    aces = (p.cards_if_called(position, NO_TRUMP) & ACES).bit_count()
    if legal >> p.call(NO_TRUMP, 0) & 1 and aces >= 3 > best >> LANE:
        return p.call(NO_TRUMP, 0)
    if (best >> LANE >= 3 and legal >> p.call(suit, 0) & 1) or not legal >> p.PASS & 1:
        return p.call(suit, 0)
    return p.PASS
