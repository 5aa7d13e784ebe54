"""Numba's compiler, typed, and taught the two `int` methods that the package's features use."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba import extending
from numpy.typing import NDArray

from acey_widgets.analysis.bots import features, search

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])

_numba: Any = numba
_extending: Any = extending
_OPTIONS = {"fastmath": True, "error_model": "numpy", "cache": True}


def _cache_folder() -> Path:
    """A folder for these very sources: Numba misses a change in a function that another calls."""
    here = Path(__file__).parent
    sources = b"".join(path.read_bytes() for path in [*sorted(here.glob("*.py")), *_BORROWED])
    return here / "__pycache__" / hashlib.sha256(sources).hexdigest()[:16]


_BORROWED = [Path(features.__file__), Path(search.__file__)]
"""The package's files from which compiled code takes functions or constants."""
_numba.config.CACHE_DIR = _numba.config.CACHE_DIR or str(_cache_folder())


def jit(function: Function) -> Function:
    return cast(Function, _numba.njit(**_OPTIONS)(function))


def leaf(function: Function) -> Function:
    """Compile a function that allocates nothing, without the cost of counting references."""
    return cast(Function, _numba.njit(**_OPTIONS, _nrt=False)(function))


def allow_in_compiled_code(cached: Any) -> None:
    """Let compiled code call a function that has an `lru_cache`, without the cache."""
    _extending.overload(cached, strict=False)(lambda *_: cached.__wrapped__)


def _leading_zeros(_typing: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctlz(arguments[0], context.get_constant(_numba.types.boolean, False))

    return value(value), emit


def _ones(_typing: Any, value: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return value(value), emit


_count_zeros = _extending.intrinsic(_leading_zeros)
_count_ones = _extending.intrinsic(_ones)
_extending.overload_method(_numba.types.Integer, "bit_length")(
    lambda value: lambda value: 64 - _count_zeros(np.int64(value))
)
_extending.overload_method(_numba.types.Integer, "bit_count")(
    lambda value: lambda value: _count_ones(np.int64(value))
)
