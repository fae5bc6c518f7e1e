"""How far the Expert's figures can be trusted, as training measured it."""

from math import exp

from euchre.bots.expert import Odds
from euchre.bots.inputs.stages import stage_of
from euchre.bots.levels import Level
from euchre.bots.model import Correction, shipped_model
from euchre.bots.position import LOOKING, PHASE, is_making, tricks_done
from euchre.bots.translate import position_of
from euchre.game.view import View

CALLING, MAKING, DEFENDING = "calling", "making", "defending"
TRICKS_WITH_A_CHOICE = 4


def in_trick(part: str, tricks_played: int) -> str:
    """Each trick has its own correction: Easy hoards its trumps, so it ends a hand strongest."""
    return f"{part}/{min(tricks_played + 1, TRICKS_WITH_A_CHOICE)}"


def under_rule(part: str, rule: str) -> str:
    """These contracts are too rare to have a correction for each trick."""
    return f"{part}/{rule}"


def calibrated(odds: Odds, view: View, opponents: Level) -> Odds:
    """The networks learn in mixed company. These are the odds against one level."""
    position = position_of(view)
    part = CALLING
    if position[PHASE] > LOOKING:
        part = MAKING if is_making(position) else DEFENDING
    if odds.rule:
        part = under_rule(part, odds.rule)
    elif part != CALLING:
        part = in_trick(part, tricks_done(position))
    for_made, for_march = shipped_model().calibration[opponents][part]
    made = _corrected(odds.made, for_made)
    return Odds(made, min(_corrected(odds.march, for_march), made), odds.rule)


def _corrected(chance: float, correction: Correction) -> float:
    for_it: float = exp(correction.shift) * chance**correction.slope
    against: float = (1 - chance) ** correction.slope
    return for_it / (for_it + against)


def noise(view: View) -> int:
    """In thousandths of a point: a smaller gap between two options may be the model's error."""
    return shipped_model().noise[stage_of(position_of(view))]
