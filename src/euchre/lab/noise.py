"""How far the gaps that the Expert sees between options are from the true ones."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from euchre.bots.inputs.stages import STAGE_NAMES, stage_of
from euchre.bots.model import shipped_model
from euchre.bots.stakes import POINT
from euchre.bots.translate import position_of
from euchre.game.view import View
from euchre.lab.choices import experts_values, questions_about
from euchre.lab.compiled import DEVICE
from euchre.lab.judge import FEWEST_DEALS, judge
from euchre.lab.simulator import Simulator, where

# Below the first, an error is too small to call costly, however sure we are of it.
_THRESHOLDS = (150, 175, 200, 250, 300)
# The fit leaves room, so that the target holds on other hands.
_MOST_WRONG_IN_FIT, _MOST_WRONG = 0.01, 0.02
_SECOND_LOOK = 5
"""Times as many deals."""


class Gaps(NamedTuple):
    """Between the favourite and another option, in thousandths of a point."""

    stages: Tensor
    seen: Tensor
    true: Tensor
    errors: Tensor
    """The standard error of `true`."""

    def just_costly(self, stage: int, threshold: int) -> tuple[int, int]:
        """How many options trail by once to twice the threshold, and how many are really ahead."""
        band = (self.stages == stage) & (self.seen > threshold) & (self.seen <= 2 * threshold)
        return int(band.sum()), int((self.true[band] < 0).sum())

    def threshold(self, stage: int) -> int:
        """The smallest gap beyond which an option is almost never the better one."""
        for threshold in _THRESHOLDS:
            cases, wrong = self.just_costly(stage, threshold)
            if wrong <= _MOST_WRONG_IN_FIT * cases:
                break
        return threshold

    def typical_error(self, stage: int) -> float:
        """The root mean square, for small gaps, less the luck of the deals."""
        near = (self.stages == stage) & (self.seen <= 2 * _THRESHOLDS[0])
        squares = ((self.true - self.seen).square() - self.errors.square())[near]
        return float(squares.mean().clamp(min=0).sqrt())


def measure_gaps(simulator: Simulator, views: Sequence[View], values: Tensor, deals: int) -> Gaps:
    """`values` are what each distinct move is taken to be worth."""
    stages = torch.tensor([stage_of(position_of(view)) for view in views], device=DEVICE)
    best, favourites = values.max(1)
    seen = (best[:, None] - values) * POINT
    questions = questions_about(views)
    findings = judge(simulator, questions, deals)
    gains, errors = findings.over(favourites)
    # Where a costly option might be ahead by the luck of these deals, look again on fresh ones.
    is_costly = (seen > _THRESHOLDS[0]) & seen.isfinite()
    again = where((is_costly & (gains > -2 * errors)).any(1))
    closer = judge(simulator, questions.at(again), _SECOND_LOOK * deals)
    gains[again], errors[again] = closer.over(favourites[again])
    others = seen.isfinite() & (seen > 0) & (findings.deals >= min(FEWEST_DEALS, deals))[:, None]
    stages = torch.broadcast_to(stages[:, None], seen.shape)
    return Gaps(*(column[others] for column in (stages, seen, -gains * POINT, errors * POINT)))


def report_noise(simulator: Simulator, views: Sequence[View], deals: int) -> bool:
    """Whether the shipped thresholds hold for these choices."""
    gaps, good = measure_gaps(simulator, views, experts_values(views), deals), True
    for stage, threshold in enumerate(shipped_model().noise):
        cases, wrong = gaps.just_costly(stage, threshold)
        name, error = STAGE_NAMES[stage].title(), gaps.typical_error(stage) / POINT
        print(f"{name}: small gaps are off by {error:.3f} points, as a root mean square.")
        print(f"  Of {cases:,} options only just costly, {wrong} are in truth the better one.")
        good &= wrong <= _MOST_WRONG * cases
    return good
