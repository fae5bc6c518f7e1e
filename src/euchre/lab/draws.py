"""Random tensors on the device that does the work. `torch.manual_seed` fixes them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

import torch
from torch import Tensor

from euchre.lab.compiled import DEVICE

_stream: ContextVar[torch.Generator | None] = ContextVar("stream", default=None)


@contextmanager
def own_stream(seed: int) -> Iterator[None]:
    """Draws of this thread come from this seed, whatever other threads draw meanwhile."""
    token = _stream.set(torch.Generator(DEVICE).manual_seed(seed))
    yield
    _stream.reset(token)


def chances(*shape: int) -> Tensor:
    return torch.rand(shape, generator=_stream.get(), device=DEVICE)


def below(bound: int, *shape: int) -> Tensor:
    return torch.randint(bound, shape, generator=_stream.get(), device=DEVICE)


def weighted(shares: Sequence[float], count: int) -> Tensor:
    """Indices into `shares`, each drawn as often as its share."""
    return torch.bucketize(chances(count), torch.tensor(shares[:-1], device=DEVICE).cumsum(0))
