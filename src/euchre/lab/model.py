"""A network in PyTorch, and the loss that it learns from."""

from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from euchre.bots import features as f
from euchre.lab.compiled import compiled
from euchre.lab.forward import HIDDEN, Array, Weights, aligned
from euchre.lab.selfplay import Lessons

# The gaps between moves decide the play, but the odds must be true as well.
_ODDS_WEIGHT = 0.25
# A unit at rest costs nothing in the forward pass, here or in the browser.
_ACTIVITY_WEIGHT = 0.0003
# PyTorch compiles and keeps a kernel for each size of batch, so batches are padded to a few.
_BATCH_STEP = 256
_HAS_BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))


@compiled
def _sum_rows(inputs: Array, weights: Array, sums: Array) -> None:
    for lesson in range(len(sums)):
        total = sums[lesson]
        for i in range(inputs[lesson, f.COUNT]):
            row = weights[inputs[lesson, f.FIRST_INPUT + i]]
            for unit in range(len(total)):
                total[unit] += row[unit]


@compiled
def _spread_rows(inputs: Array, slopes: Array, gradient: Array) -> None:
    for lesson in range(len(slopes)):
        slope = slopes[lesson]
        for i in range(inputs[lesson, f.COUNT]):
            row = gradient[inputs[lesson, f.FIRST_INPUT + i]]
            for unit in range(len(slope)):
                row[unit] += slope[unit]


class Model(nn.Module):
    """Sparse inputs, three rectified layers, and rows of logits."""

    def __init__(self, width: int, outputs: int) -> None:
        super().__init__()
        self.first = nn.Parameter(torch.randn(width, HIDDEN[0]) * 0.1)
        self.first_bias = nn.Parameter(torch.zeros(HIDDEN[0]))
        self.layers = nn.ModuleList(nn.Linear(*sizes) for sizes in pairwise((*HIDDEN, outputs)))

    def weights(self) -> Weights:
        first = np.vstack([self.first.detach(), self.first_bias.detach()])
        second, third, last = (
            np.vstack([layer.weight.detach().T, layer.bias.detach()]) for layer in self.layers
        )
        return Weights(*map(aligned, (first, second, third, last.T)))

    def study(self, lessons: Lessons) -> float:
        """Work out the gradients for these lessons. Returns the loss."""
        size = int(lessons.size[0])
        self.zero_grad()
        # The sparse layer is several times quicker in Numba than as an embedding bag.
        sums = torch.zeros(size + -size % _BATCH_STEP, HIDDEN[0])
        _sum_rows(lessons.inputs, self.first.detach().numpy(), sums.numpy()[:size])
        with torch.autocast("cpu", enabled=_HAS_BFLOAT16):
            units = (sums.requires_grad_() + self.first_bias).relu_()
            activity = units[:size].sum() / size
            for layer in self.layers[:-1]:
                units = layer(units).relu_()
            outputs = self.layers[-1](units)
        loss = _loss(outputs[:size].float(), lessons) + _ACTIVITY_WEIGHT * activity
        torch.autograd.backward(loss)
        self.first.grad = torch.zeros_like(self.first)
        _spread_rows(lessons.inputs, np.asarray(sums.grad)[:size], self.first.grad.numpy())
        return float(loss.detach())


def _loss(outputs: Tensor, lessons: Lessons) -> Tensor:
    """The squared error of each move's value beside the others', plus that of the odds."""
    size, steps = len(outputs), lessons.gains.shape[2]
    lesson, column = np.nonzero(lessons.reached[:size, :, 0] >= 0)
    gains = torch.from_numpy(lessons.gains[lesson, column])
    reached = torch.from_numpy(lessons.reached[lesson, column])
    rows = lessons.rows[lesson, column] + lesson[:, None] * (outputs.shape[1] // steps)
    chosen = outputs.view(-1, steps).index_select(0, torch.from_numpy(rows).view(-1))
    logits = chosen.view(-1, 4, steps).sum(1)

    real = (reached >= 0).float()
    errors = ((logits.sigmoid() - reached) * gains * real).sum(1)
    owner = torch.from_numpy(lesson)
    means = torch.zeros(size).index_add(0, owner, errors) / torch.bincount(owner)
    gaps = (errors - means[owner]).square().sum()
    odds = functional.binary_cross_entropy_with_logits(
        logits, reached * real, real, reduction="sum"
    )
    return (gaps + _ODDS_WEIGHT * odds) / size
