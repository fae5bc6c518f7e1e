"""Each option's chances, from the side of the player who is to choose."""

from typing import NamedTuple

from euchre.bots.calibration import calibrated
from euchre.bots.expert import Odds, Option
from euchre.bots.levels import Level
from euchre.coach.certainty import makers_tricks, no_choice
from euchre.coach.claims.general import GameSettled, Settled
from euchre.coach.facts import equals_of
from euchre.coach.inquiry import Inquiry, advised, appraised
from euchre.game.actions import Action
from euchre.game.seats import team_of
from euchre.game.variant import HAND_SIZE
from euchre.game.view import View

# In tenths: a call that makes less often than this is thin.
SOUND = 7


class Chances(NamedTuple):
    """A row of the odds."""

    actions: tuple[Action, ...]
    """One option, or cards that are equals, highest first."""
    three: float | None
    """That the player's side takes three tricks: makes it, or euchres them. None for a pass."""
    march: float | None
    """That the player's side takes all five as makers, or stops all five as defenders."""
    winning: float


def is_defending(view: View) -> bool:
    contract = view.table.contract
    return contract is not None and contract.makers != team_of(view.seat)


def chances(view: View, opponents: Level) -> list[Chances]:
    """The advised option first, and then the rest from the best down."""
    best = advised(view)
    rows: dict[tuple[Action, ...], Chances] = {}
    for option in sorted(appraised(view), key=lambda option: option.action != best):
        equals = tuple(equals_of(view, option.action))
        rows.setdefault(equals, Chances(equals, *_sides(view, option, opponents), option.winning))
    first, settled = next(iter(rows.values())), no_choice(view, best)
    if isinstance(settled, Settled | GameSettled):
        winning = first.winning if isinstance(settled, Settled) else float(settled.won)
        return [row._replace(winning=winning) for row in rows.values()]
    return list(rows.values())


def tenths(q: Inquiry, action: Action) -> tuple[int, int]:
    """How often the makers make it and take all five, by the figures that the odds show."""
    odds = q.odds(action)
    if odds is None:
        return 0, 0
    odds = _with_certainties(q.view, action, calibrated(odds, q.view, q.opponents))
    return round(10 * odds.made), round(10 * odds.march)


def _sides(view: View, option: Option, opponents: Level) -> tuple[float | None, float | None]:
    if option.odds is None:
        return None, None
    odds = _with_certainties(view, option.action, calibrated(option.odds, view, opponents))
    return (1 - odds.made, 1 - odds.march) if is_defending(view) else (odds.made, odds.march)


def _with_certainties(view: View, action: Action, odds: Odds) -> Odds:
    """What is certain reads so, whatever the Expert's figures say."""
    tricks, needed = makers_tricks(view, action), view.table.after(action).tricks_to_make

    def chance(of: int, otherwise: float) -> float:
        return 1 if tricks[0] >= of else 0 if tricks[-1] < of else otherwise

    return Odds(chance(needed, odds.made), chance(HAND_SIZE, odds.march))
