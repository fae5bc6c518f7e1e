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
from euchre.bots.guessing import TRIES, likely_hands
from euchre.bots.network import SURE
from euchre.bots.playouts import PlayOuts
from euchre.bots.position import Position
from euchre.bots.results import is_decided
from euchre.bots.translate import position_of
from euchre.game.view import View


class Effort(NamedTuple):
    deals: int
    """Deals that are played out."""
    say: int
    """The play-outs' part in the forecast, per cent."""
    free: tuple[int, ...]
    """Who of the mover's side is set free, in places to its left."""


# By the number of cards in hand. Setting partner free too soon would take too long.
EFFORTS = {4: Effort(600, 45, (0,)), 3: Effort(1000, 80, (0, 2)), 2: Effort(1000, 85, (0, 2))}
# Beside the play-out in which an opponent is free.
_OWN_SIDES_WEIGHT = 2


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

    A deal is played twice: with the mover's side free to do its best against the maxims, and with
    the next opponent so. Whoever is free sees too much, and the maxims overlook things.
    """
    position, deals = position_of(view), likely_hands(view, TRIES, effort.deals)
    if not deals:
        return {}
    ours = [(view.seat + left) % 4 for left in effort.free]
    theirs = [seat for left in (1, 3) if not p.sits_out(position, seat := (view.seat + left) % 4)]
    play_outs, endings = PlayOuts(position, deals), {}
    for card in each(p.distinct_moves(position)):
        at_best, at_worst = (play_outs.endings(card, free) for free in (ours, theirs[:1]))
        endings[card] = sum([at_best] * _OWN_SIDES_WEIGHT, at_worst)
    return endings


def _mixed(forecast: Forecast, endings: Counter[int], say: int) -> Forecast:
    def chance(result: int, foreseen: int) -> int:
        found = SURE * _reached(endings, result) * say // endings.total()
        # What the network holds possible is not rounded down to impossible.
        return max((foreseen * (100 - say) + found) // 100, min(foreseen, 1))

    return Forecast(forecast.results, tuple(map(chance, forecast.results, forecast.at_least)))


def _reached(endings: Counter[int], result: int) -> int:
    return sum(count for net, count in endings.items() if net >= result)
