"""Each option's chances, from the side of the player who is to choose."""

from typing import NamedTuple

from euchre.bots.calibration import calibrated
from euchre.bots.expert import Odds, Option
from euchre.bots.levels import Level
from euchre.coach.claims.general import GameSettled, Settled
from euchre.coach.explain import no_choice
from euchre.coach.facts import card_in, equals_of, facts_of
from euchre.coach.inquiry import advised, appraised
from euchre.game.actions import Action
from euchre.game.seats import team_of
from euchre.game.variant import HAND_SIZE, TRICKS_TO_MAKE
from euchre.game.view import View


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


def _sides(view: View, option: Option, opponents: Level) -> tuple[float | None, float | None]:
    if option.odds is None:
        return None, None
    odds = _with_certainties(view, option.action, calibrated(option.odds, view, opponents))
    return (1 - odds.made, 1 - odds.march) if is_defending(view) else (odds.made, odds.march)


def _with_certainties(view: View, action: Action, odds: Odds) -> Odds:
    """Whatever a hint may call certain is certain in the odds too."""
    card = card_in(action)
    if is_defending(view) and facts_of(view).against_a_loner and facts_of(view).stopper(card):
        odds = Odds(odds.made, 0)
    if card is None or view.table.sits_out(view.seat):
        return odds
    ours, theirs = facts_of(view).sure_tricks(card)
    taken, lost = (theirs, ours) if is_defending(view) else (ours, theirs)
    made = 1 if taken >= TRICKS_TO_MAKE else 0 if lost >= TRICKS_TO_MAKE else odds.made
    return Odds(made, 1 if taken == HAND_SIZE else 0 if lost else odds.march)
