"""Runs the bots' own rules and inputs over a whole batch, so that training cannot drift from play.

Numba compiles the same functions for the processor or for a CUDA graphics card, whichever holds
the tensors.
"""

import inspect
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from typing import Any, TypeVar, cast

import numba
import torch

from euchre.bots import bits, easy, normal, position, results
from euchre.bots.inputs import bidding, common, contract, play, reading, stages

Function = TypeVar("Function", bound=Callable[..., Any])
Array = Any
"""A tensor, or a row of one, as compiled code sees it. A row passes for the bots' list."""

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
_THREADS = 128
# The two compilers are taught new functions in the same way, but separately.
_extending = import_module("numba.cuda.extending" if DEVICE == "cuda" else "numba.extending")
# Nothing compiled here allocates, so no time need go on counting references to rows.
_CPU_OPTIONS = {"_nrt": False, "error_model": "numpy"}


def compiled(function: Function) -> Function:
    """Lets compiled code call this function. Python still can."""
    register = _extending.register_jitable
    if DEVICE == "cpu":
        register = register(**_CPU_OPTIONS, forceinline=True)
    return cast("Function", register(function))


def for_each_row(body: Callable[..., None]) -> Callable[..., None]:
    """`body(index, *tensors)` becomes `run(*tensors)`, which covers each row of the first."""
    body = compiled(body)

    @cache
    def kernel() -> Any:  # noqa: ANN401
        return cuda_kernel(body) if DEVICE == "cuda" else _cpu_kernel(body)

    def run(*tensors: torch.Tensor) -> None:
        count = len(tensors[0])
        if DEVICE == "cpu":
            kernel()(count, tuple(tensor.numpy() for tensor in tensors))
        elif count:
            from numba import cuda

            arrays = tuple(cuda.as_cuda_array(tensor, sync=False) for tensor in tensors)
            kernel()[-(-count // _THREADS), _THREADS](count, arrays)

    return run


def _cpu_kernel(body: Callable[..., None]) -> object:
    def loop(count: int, arrays: tuple[Array, ...]) -> None:
        for index in range(count):
            body(index, *arrays)

    return numba.njit(loop, nogil=True, **_CPU_OPTIONS)


def cuda_kernel(body: Callable[..., None]) -> object:
    from numba import cuda

    # A small batch is the tail of a large one, and no fault.
    cuda.config.CUDA_LOW_OCCUPANCY_WARNINGS = False

    def thread(count: int, arrays: tuple[Array, ...]) -> None:
        index = numba.int64(cuda.grid(1))
        if index < count:
            body(index, *arrays)

    return cuda.jit(thread)


def _count_ones(_context: object, value: numba.types.Type) -> tuple[object, object]:
    return value(value), lambda _context, builder, _signature, args: builder.ctpop(args[0])


def _count_leading_zeros(_context: object, value: numba.types.Type) -> tuple[object, object]:
    def emit(context: Any, builder: Any, _signature: object, args: Any) -> object:  # noqa: ANN401
        return builder.ctlz(args[0], context.get_constant(numba.boolean, False))

    return value(value), emit


_ones, _leading_zeros = map(_extending.intrinsic, (_count_ones, _count_leading_zeros))


def _bit_count(_value: int) -> int:
    return _ones(_value)


def _bit_length(_value: int) -> int:
    return 64 - _leading_zeros(numba.int64(_value))


# Numba lacks these two methods of int. It is not strict here, as a lambda has no annotations.
_method_of_int = partial(_extending.overload_method, numba.types.Integer, strict=False)
_method_of_int("bit_count")(lambda _value: _bit_count)
_method_of_int("bit_length")(lambda _value: _bit_length)

for _module in (
    bits,
    position,
    results,
    normal,
    easy,
    common,
    bidding,
    contract,
    play,
    reading,
    stages,
):
    for _, _function in inspect.getmembers(_module, inspect.isfunction):
        if _function.__module__ == _module.__name__:
            compiled(_function)
