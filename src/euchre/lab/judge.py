"""The true worth of each option at a choice, found by playing them all out on likely deals."""

from typing import NamedTuple

import torch
from torch import Tensor

from euchre.lab.compiled import DEVICE
from euchre.lab.fitting import Questions, try_deals
from euchre.lab.simulator import MOST_OPTIONS, Simulator, all_rows, where

FEWEST_DEALS = 100
"""With fewer, a choice is left unjudged."""
_TRIES_PER_DEAL = 1500
_TRIES_AT_ONCE = 1 << 21 if DEVICE == "cuda" else 1 << 15


class Findings(NamedTuple):
    """For each choice. The two matrices are [choice, option, other option]."""

    deals: Tensor
    gains: Tensor
    """How many points the option does better than the other, on average."""
    errors: Tensor
    """The standard error of that."""

    def over(self, columns: Tensor) -> tuple[Tensor, Tensor]:
        """[choice, option]: each option's gain over the one in `columns`, and its error."""
        rows = all_rows(columns)
        return self.gains[rows, :, columns], self.errors[rows, :, columns]


def judge(simulator: Simulator, questions: Questions, deals: int) -> Findings:
    """On `deals` deals for each choice, or as many as can be found."""
    count = len(questions.starts)
    found = torch.zeros(count, dtype=torch.int64, device=DEVICE)
    sums, squares = (torch.zeros((count, MOST_OPTIONS, MOST_OPTIONS), device=DEVICE) for _ in "ab")
    tried, tries = 0, 2 * deals
    while tried < deals * _TRIES_PER_DEAL and len(wanting := where(found < deals)):
        for part in wanting.split(max(_TRIES_AT_ONCE // tries, 1)):
            tables, owners = try_deals(simulator, questions, part.repeat_interleave(tries))
            needed = all_rows(owners) - torch.searchsorted(owners, owners) < deals - found[owners]
            tables, owners = tables[needed], owners[needed]
            _, worth = simulator.try_options(tables, questions.options[owners])
            gains = worth[:, :, None] - worth[:, None, :]
            sums.index_add_(0, owners, gains)
            squares.index_add_(0, owners, gains.square())
            found += torch.bincount(owners, minlength=count)
        tried += tries
        tries = min(tried, _TRIES_AT_ONCE)
    size = found.clamp(min=1)[:, None, None]
    means = sums / size
    return Findings(found, means, ((squares / size - means.square()).clamp(min=0) / size).sqrt())
