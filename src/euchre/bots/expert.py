"""The Expert: what each option is worth towards winning the game, and which to take."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from euchre.bots import position as p
from euchre.bots.bits import TRUMPS, highest
from euchre.bots.claim import is_settled
from euchre.bots.forecast import Forecast, forecasts
from euchre.bots.model import shipped_model
from euchre.bots.natural_play import (
    most_natural,
    shown_as,
    wary_of_oddities,
    without_showing_off,
    without_waste,
)
from euchre.bots.network import SURE
from euchre.bots.normal import blind_call
from euchre.bots.position import Position
from euchre.bots.results import settles_contract
from euchre.bots.search import no_worse_than, searched
from euchre.bots.stakes import CERTAIN, POINT, RESULTS, worth_of, worths
from euchre.bots.translate import action_of, move_of, position_of, standing_of
from euchre.game.actions import Action
from euchre.game.record import HandRecord
from euchre.game.relabelling import canonical, mirror_images
from euchre.game.seats import Team, team_of
from euchre.game.view import View

_POINTS = {net: net * POINT for net in RESULTS}
# In thousandths of a point: cards that are this close cannot be told apart,
_EQUAL = 6
# nor those this close, unless the search found some difference.
_DOUBTFUL = 15


@dataclass(frozen=True, slots=True)
class Odds:
    """The makers' chances, whichever side is looking."""

    made: float
    """Three tricks or more, or all five where a loner must take them."""
    march: float
    rule: str | None = field(default=None, compare=False)
    """The key of a house rule that makes this contract a kind apart, for `calibration`."""

    @property
    def euchred(self) -> float:
        return 1 - self.made


@dataclass(frozen=True, slots=True)
class Option:
    action: Action
    worth: int
    """The chance to win the game, on a scale of thousandths of a point."""
    points: int
    """Net points to expect from the hand, in thousandths, whatever the score."""
    winning: float
    """The chance to win the game. A draw counts half."""
    odds: Odds | None
    """None where the action leaves open who makes trumps, or whether alone."""


def appraise(view: View) -> tuple[Option, ...]:
    """Every legal action of the seat on turn, each with its own figures, the best first.

    They are worked out in the canonical suits, so they are the same in any others.
    """
    same, back = canonical(view)
    return tuple(replace(option, action=back.action(option.action)) for option in _appraised(same))


def _appraised(view: View) -> list[Option]:
    position, wins = position_of(view), shipped_model().wins
    standing = standing_of(view, team_of(view.seat))
    chances = wins.after(standing)
    values, outlook = worths(chances), searched(view, position, forecasts(position))

    number, mirrors = partial(move_of, table=view.table, dealt=view.dealt), mirror_images(view)

    def option(action: Action) -> Option:
        # Mirror images differ only by the luck of the search, so one speaks for both.
        move = p.stand_in(position, min(map(number, mirrors[action])))
        if move == p.REDEAL:
            afresh = wins.before(standing)
            return Option(action, worth_of(afresh, 0, chances), 0, afresh / CERTAIN, None)
        forecast = outlook[move]
        odds = _odds(forecast, position, move) if settles_contract(position, move) else None
        winning = min(max(forecast.mean(chances) / CERTAIN, 0), 1)
        return Option(action, forecast.mean(values), forecast.mean(_POINTS), winning, odds)

    return sorted(map(option, view.legal), key=lambda one: (-one.worth, number(one.action)))


def choose(view: View, options: Sequence[Option]) -> Action:
    """The best option, or one a little behind it that is more natural."""
    same, back = canonical(view)
    position, worth = position_of(same), {}
    for option in options:
        move = move_of(back.inverse.action(option.action), same.table, same.dealt)
        worth[p.stand_in(position, move)] = option.worth
    return back.action(action_of(_chosen(same, position, worth), same))


def _chosen(view: View, position: Position, worth: dict[int, int]) -> int:
    if position[p.PHASE] == p.NAMING:
        return blind_call(position)
    if p.takes_a_card(position):
        return shown_as(position, _card(view, position, worth))
    wary = wary_of_oddities(position, worth)
    return without_showing_off(position, max(wary, key=wary.__getitem__))


def _card(view: View, position: Position, worth: dict[int, int]) -> int:
    trumps = p.own_cards(position) & TRUMPS
    if trumps and is_settled(view):
        return p.stand_in(position, highest(trumps))
    wary = wary_of_oddities(position, worth)
    best = max(wary, key=wary.__getitem__)
    as_good = no_worse_than(view, position, best)
    close = sum(
        1 << card
        for card in wary
        if wary[best] - wary[card] <= (_DOUBTFUL if card in as_good else _EQUAL)
    )
    return without_waste(position, most_natural(position, close))


def winning_chance(hand: HandRecord, team: Team) -> float:
    """A team's chance to win the game, before this hand was dealt. A draw counts half."""
    return shipped_model().wins.before(standing_of(hand.view(0), team)) / CERTAIN


def _odds(forecast: Forecast, position: Position, move: int) -> Odds:
    chances = forecast.at_least
    ahead = next(chance for net, chance in zip(forecast.results, chances, strict=True) if net > 0)
    if position[p.PHASE] <= p.LOOKING or p.is_making(position):
        made, march = ahead, chances[-1]
    else:
        made, march = SURE - ahead, SURE - chances[1]
    return Odds(made / SURE, min(march, made) / SURE, _rule_of(position, move))


def _rule_of(position: Position, move: int) -> str | None:
    after = position.copy()
    p.make_move(after, move)
    if p.must_take_five(after):
        return "loner_takes_five"
    return None if p.has_trumps(after) else "no_trump"
