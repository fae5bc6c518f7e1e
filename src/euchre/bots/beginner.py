"""A player who knows the rules and little else: the Easy level.

It calls on three trumps, whatever its seat, hoards them in the play, and wins with its biggest
card. It does know not to take a trick from its partner when playing last.
"""

from euchre.bots import position as p
from euchre.bots.bits import LANE, LEFT, TRUMPS, beating, highest, lowest, with_trumps
from euchre.bots.position import Position


def beginners_move(position: Position) -> int:
    legal = p.legal_moves(position)
    if position[p.PHASE] == p.BIDDING:
        return _bid(position, legal)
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


def _bid(position: Position, legal: int) -> int:
    held = p.own_cards(position) | (1 << position[p.UP] if position[p.PASSES] == 3 else 0)
    suit, best = -1, -1
    for candidate in range(4):
        trumps = with_trumps(held, candidate) & TRUMPS
        if legal >> p.call(candidate, 1) & 1 and trumps.bit_count() << LANE | trumps > best:
            suit, best = candidate, trumps.bit_count() << LANE | trumps
    length, both_bowers = best >> LANE, best >> LEFT & 0b11 == 0b11
    if length >= 4 and both_bowers:
        return p.call(suit, 1)
    if (length >= 3 and legal >> p.call(suit, 0) & 1) or not legal >> p.PASS & 1:
        return p.call(suit, 0)
    return p.PASS
