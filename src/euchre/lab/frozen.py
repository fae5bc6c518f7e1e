"""A network that only plays and does not learn, in the form that its device runs fastest.

A processor with VNNI makes a move six times as quickly in bytes as in floats. Without it, bytes
are far slower.
"""

from collections.abc import Callable
from functools import partial

import torch
from numpy import float32, int32
from torch import Tensor

from euchre.lab.compiled import DEVICE, Array, for_each_row
from euchre.lab.networks import PRECISION, Weights, forward

Frozen = Callable[[Tensor], Tensor]
"""From inputs to outputs, a row for each position."""

# PyTorch has no public name for this. Its version is pinned.
_byte_product = torch._int_mm  # noqa: SLF001
_HAS_BYTE_PRODUCTS = DEVICE == "cpu" and torch.cpu.get_capabilities().get("avx512_vnni")
_LARGEST = 127
_FINE = float32(1024)


def frozen(weights: Weights) -> Frozen:
    if _HAS_BYTE_PRODUCTS:
        return partial(in_bytes, [as_bytes(matrix.detach()) for matrix in weights])
    return partial(forward, [matrix.detach().to(PRECISION) for matrix in weights])


def as_bytes(matrix: Tensor) -> tuple[Tensor, Tensor]:
    """The bytes, and what one step of them is worth in each column."""
    steps = matrix.abs().amax(0).clamp(min=1e-9) / _LARGEST
    return (matrix / steps).round().to(torch.int8), steps


def in_bytes(layers: list[tuple[Tensor, Tensor]], inputs: Tensor) -> Tensor:
    # No layer has a bias, so a row can be scaled to fill its bytes and scaled back at the end.
    units, scales = inputs.view(torch.int8), torch.ones(len(inputs))
    for matrix, steps in layers[:-1]:
        sums = _byte_product(units, matrix)
        units = torch.empty(sums.shape, dtype=torch.int8)
        _rectify(sums, steps, units, scales)
    matrix, steps = layers[-1]
    return _byte_product(units, matrix).float().mul_(steps).mul_(scales[:, None])


@for_each_row
def _rectify(i: int, sums: Array, steps: Array, units: Array, scales: Array) -> None:
    # The largest of whole numbers is found many at a time, and that of floats is not.
    most = int32(0)
    for unit in range(len(steps)):
        most = max(most, int32(float32(sums[i, unit]) * steps[unit] * _FINE))
    scale = float32(_LARGEST * _FINE / (most + 1))
    for unit in range(len(steps)):
        level = float32(max(sums[i, unit], int32(0))) * steps[unit] * scale
        units[i, unit] = int32(level + float32(0.5))
    scales[i] /= scale
