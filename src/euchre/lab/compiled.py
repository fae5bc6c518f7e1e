"""Lets Numba compile the bots' own rules and features, so that training cannot drift from play."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.cpython.unsafe.numbers import leading_zeros
from numba.extending import intrinsic, overload_method, register_jitable

from euchre.bots import beginner, bits, features, habits, position

Function = TypeVar("Function", bound=Callable[..., Any])

# Nothing allocates, so reference counting, which would take most of the time, is off.
_OPTIONS = {"_nrt": False, "fastmath": True, "error_model": "numpy"}


def compiled(function: Function) -> Function:
    return cast("Function", numba.njit(**_OPTIONS)(function))


def _count_ones(_context: object, value: numba.types.Type) -> tuple[object, object]:
    return value(value), lambda _context, builder, _signature, args: builder.ctpop(args[0])


_ones = intrinsic(_count_ones)


def _bit_count(_value: int) -> int:
    return _ones(_value)


def _bit_length(_value: int) -> int:
    return 64 - leading_zeros(numba.int64(_value))


# Numba lacks these two methods of int. It is not strict here, as a lambda has no annotations.
overload_method(numba.types.Integer, "bit_count", strict=False)(lambda _value: _bit_count)
overload_method(numba.types.Integer, "bit_length", strict=False)(lambda _value: _bit_length)

for _module in (bits, position, features, habits, beginner):
    for _, _function in inspect.getmembers(_module, inspect.isfunction):
        if _function.__module__ == _module.__name__:
            register_jitable(**_OPTIONS)(_function)
