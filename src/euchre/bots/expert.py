"""The Expert: what each option is worth towards winning the game, and which to take."""

from dataclasses import dataclass

from euchre.bots import position as p
from euchre.bots.forecast import Forecast, forecasts
from euchre.bots.manners import equal_to, shown_as, wary_of_oddities, without_showing_off
from euchre.bots.network import SURE, learned
from euchre.bots.search import best_card
from euchre.bots.stakes import CERTAIN, POINT, RESULTS, chances_after, worths
from euchre.bots.translate import move_of, position_of
from euchre.game.actions import Action, Pass
from euchre.game.seats import team_of
from euchre.game.view import View

_POINTS = {net: net * POINT for net in RESULTS}


@dataclass(frozen=True, slots=True)
class Odds:
    """The makers' chances, whichever side is looking."""

    made: float
    """Three tricks or more."""
    march: float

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
    """The chance to win the game."""
    odds: Odds | None
    """None for a pass."""


def warm_up() -> None:
    """Load the weights now, and not during the first move."""
    learned()


def appraise(view: View) -> tuple[Option, ...]:
    """Every legal action of the seat on turn: the Expert's choice, then the rest by worth."""
    position, team = position_of(view), team_of(view.seat)
    ours, theirs = position[p.NEED + team], position[p.NEED + 1 - team]
    dealing = team_of(view.table.dealer) == team
    chances = chances_after(learned().wins, ours, theirs, dealing=dealing)
    values = worths(chances)
    outlook = forecasts(position)
    worth = {move: forecast.mean(values) for move, forecast in outlook.items()}
    choice = favourite = max(worth, key=worth.__getitem__)
    bidding = position[p.PHASE] == p.BIDDING
    if bidding:
        wary = wary_of_oddities(position, worth)
        choice = without_showing_off(position, max(wary, key=wary.__getitem__))
        worth[choice] = worth[favourite]
    else:
        choice = best_card(view, position, worth)
        # A card that overrules the network's favourite is as good, as far as we can tell.
        outlook[choice], worth[choice] = outlook[favourite], worth[favourite]
        choice = shown_as(position, choice)

    def option(action: Action) -> Option:
        move = move_of(action, view.table)
        distinct = move if bidding else equal_to(position, move)
        forecast = outlook[distinct]
        odds = None if isinstance(action, Pass) else _odds(forecast)
        winning = min(max(forecast.mean(chances) / CERTAIN, 0), 1)
        return Option(action, worth[distinct], forecast.mean(_POINTS), winning, odds)

    def rank(option: Option) -> tuple[bool, int, int]:
        move = move_of(option.action, view.table)
        return move != choice, -option.worth, move

    return tuple(sorted(map(option, view.legal), key=rank))


def _odds(forecast: Forecast) -> Odds:
    _, middling, best = forecast.at_least
    best = min(best, middling)
    if forecast.results[1] > 0:
        return Odds(made=middling / SURE, march=best / SURE)
    return Odds(made=1 - best / SURE, march=1 - middling / SURE)
