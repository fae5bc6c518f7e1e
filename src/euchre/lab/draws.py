"""Random tensors on the device that does the work. `torch.manual_seed` fixes them."""

from collections.abc import Sequence

import torch
from torch import Tensor

from euchre.lab.compiled import DEVICE


def chances(*shape: int) -> Tensor:
    return torch.rand(shape, device=DEVICE)


def below(bound: int, *shape: int) -> Tensor:
    return torch.randint(bound, shape, device=DEVICE)


def weighted(shares: Sequence[float], count: int) -> Tensor:
    """Indices into `shares`, each drawn as often as its share."""
    return torch.bucketize(chances(count), torch.tensor(shares[:-1], device=DEVICE).cumsum(0))
