"""A second opinion on the cards: each is played out on likely deals, and the forecasts are mixed.

The network and the play-outs are each wrong now and then, but seldom in the same position.
"""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from euchre.bots import position as p
from euchre.bots.bits import each
from euchre.bots.forecast import Forecast
from euchre.bots.guessing import likely_deals
from euchre.bots.network import SURE
from euchre.bots.normal import normal_card
from euchre.bots.position import Position
from euchre.bots.results import is_decided, net_points
from euchre.bots.solver import solve
from euchre.bots.translate import position_of
from euchre.game.view import View


class Effort(NamedTuple):
    tries: int
    """Deals that are weighed."""
    deals: int
    """Of those, how many are played out."""
    say: int
    """The play-outs' part in the forecast, per cent."""


# By the number of cards in hand. With more, a search takes three times as long and mends little.
EFFORTS = {3: Effort(800, 120, 60), 2: Effort(600, 150, 75)}


def searched(view: View, position: Position, outlook: dict[int, Forecast]) -> dict[int, Forecast]:
    """The network's forecast for each distinct move, mended where a search can do so."""
    endings = _endings(view, position)
    return outlook | {
        card: _mixed(outlook[card], counts, EFFORTS[len(view.held)].say)
        for card, counts in endings.items()
    }


def no_worse_than(view: View, position: Position, card: int) -> list[int]:
    """The cards that reached every result as often as this one did, if there was a search."""
    endings = _endings(view, position)
    return [
        other
        for other, counts in endings.items()
        if all(_reached(counts, net) >= _reached(endings[card], net) for net in endings[card])
    ]


def _endings(view: View, position: Position) -> dict[int, Counter[int]]:
    is_choice = position[p.PHASE] == p.PLAYING and p.distinct_moves(position).bit_count() > 1
    if not is_choice or len(view.held) not in EFFORTS or is_decided(position):
        return {}
    # The search pays no heed to the score, so one serves a hint that asks what if it were 0 to 0.
    return played_out(replace(view, score=(0, 0), hands_played=0), EFFORTS[len(view.held)])


@lru_cache(maxsize=16)
def played_out(view: View, effort: Effort) -> dict[int, Counter[int]]:
    """For each distinct card, how often the seat nets each result.

    A deal is played twice: by the maxims, which overlook things, and with open cards, which see
    too much.
    """
    position, endings = position_of(view), dict[int, Counter[int]]()
    team, sign = position[p.TURN] % 2, 1 if p.is_making(position) else -1
    cards = each(p.distinct_moves(position))
    for deal, share in likely_deals(view, effort.tries, effort.deals):
        for card in cards:
            counts, after = endings.setdefault(card, Counter()), deal.copy()
            p.make_move(after, card)
            counts[sign * solve(after)] += share
            while not is_decided(after):
                p.make_move(after, normal_card(after))
            counts[net_points(after, team)] += share
    return endings


def _mixed(forecast: Forecast, endings: Counter[int], say: int) -> Forecast:
    def chance(result: int, foreseen: int) -> int:
        found = SURE * _reached(endings, result) * say // endings.total()
        # What the network holds possible is not rounded down to impossible.
        return max((foreseen * (100 - say) + found) // 100, min(foreseen, 1))

    return Forecast(forecast.results, tuple(map(chance, forecast.results, forecast.at_least)))


def _reached(endings: Counter[int], result: int) -> int:
    return sum(count for net, count in endings.items() if net >= result)
