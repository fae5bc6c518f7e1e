"""A check on the network's card, by solving guessed deals with the cards face up."""

from collections.abc import Iterator
from itertools import islice

from euchre.bots import position as p
from euchre.bots.bits import TRUMPS, highest
from euchre.bots.claim import is_settled
from euchre.bots.natural_play import most_natural, wary_of_oddities, without_waste
from euchre.bots.position import Position
from euchre.bots.results import is_decided
from euchre.bots.solver import solve
from euchre.bots.translate import mask_of
from euchre.bots.unseen_cards import Dealer, chance_for
from euchre.game.knowledge import Knowledge
from euchre.game.seats import SEATS
from euchre.game.view import View

# In thousandths of a point: the network cannot tell cards apart that are this close,
_EQUAL = 6
# and is now and then wrong about cards that are this close.
_DOUBTFUL = 30
# By the number of cards in hand. With more, open cards mislead, and the network does better alone.
_DEALS = {2: 60, 3: 40}


def best_card(view: View, position: Position, worth: dict[int, int]) -> int:
    """The distinct move to make, given the network's worth for each."""
    held = p.own_cards(position)
    if held & TRUMPS and is_settled(view):
        return p.stand_in(position, highest(held & TRUMPS))
    wary = wary_of_oddities(position, worth)
    top = max(wary.values())
    deals = _DEALS.get(held.bit_count(), 0)
    if deals:  # An odd move stays in the running, since the solver may show that it gains.
        close = [move for move in worth if top - worth[move] <= _DOUBTFUL]
    else:
        close = [move for move in wary if top - wary[move] <= _EQUAL]
    if deals and len(close) > 1 and not is_decided(position):
        close = _unbeaten(close, wary, islice(_guessed(view, position), deals))
    return without_waste(position, most_natural(position, sum(1 << move for move in close)))


def _guessed(view: View, position: Position) -> Iterator[Position]:
    dealer, chance = Dealer(Knowledge.of(view)), chance_for(view)
    while True:
        guess, deal = position.copy(), dealer.deal(chance)
        for seat in SEATS:
            if seat != view.seat:
                guess[p.HELD + seat] = mask_of(deal[seat], view.table.made.trump)
        yield guess


def _unbeaten(moves: list[int], worth: dict[int, int], deals: Iterator[Position]) -> list[int]:
    """The moves that do best, of those that never do worse than the network's favourite."""
    favourite = max(moves, key=worth.__getitem__)
    gains = {move: 0 for move in moves if move != favourite}
    for deal in deals:
        par = solve(deal, favourite)
        for move in list(gains):
            gain = solve(deal, move) - par
            gains[move] += gain
            if gain < 0:
                del gains[move]
        if not gains:
            break
    gains[favourite] = 0
    return [move for move, gain in gains.items() if gain == max(gains.values())]
