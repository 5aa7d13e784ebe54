"""Stopping a student's code that runs on."""

from __future__ import annotations

import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from types import FrameType
from typing import Any, NamedTuple

from acey_widgets.engine.terms import quoted

SECONDS_A_MOVE = 5.0


class _Limit(NamedTuple):
    deadline: float
    error: type[BaseException]
    files: set[str | None]


_in_force = ContextVar[_Limit | None]("clock limit", default=None)
move_limit = ContextVar[float | None]("move limit", default=None)
"""Set in a match. On a board only computing counts, so that a bot can be stopped in a debugger."""


class TooSlow(BaseException):
    """Not an Exception, so that a bot's own `except Exception` cannot swallow it."""


class OutOfTime(BaseException):
    """The same for a whole game, which has the limit on a move inside it."""


@contextmanager
def cpu_limit(seconds: float) -> Iterator[None]:
    """Raise `TooSlow` in an endless loop, where there is a timer."""
    if _has_timers():
        with _timer(signal.ITIMER_VIRTUAL, signal.SIGVTALRM, seconds, TooSlow):
            yield
    else:
        yield


@contextmanager
def clock_limit(
    seconds: float, file: str | None, error: type[BaseException] = OutOfTime
) -> Iterator[None]:
    """Raise `error` in code that runs or waits for longer, or else an outer limit's own error.

    Where there is no timer, the clock is read at each line of `file`, so a wait runs its course.
    """
    now, outer = time.monotonic(), _in_force.get()
    deadline, files = now + seconds, {file, *(outer.files if outer else ())}
    if outer and outer.deadline < deadline:
        deadline, error = outer.deadline, outer.error

    def watch(frame: FrameType, *_: object) -> Any:
        if frame.f_code.co_filename not in files:
            return None
        if time.monotonic() > deadline:
            raise error
        return watch

    token, before = _in_force.set(_Limit(deadline, error, files)), sys.gettrace()
    try:
        if _has_timers():
            with _timer(signal.ITIMER_REAL, signal.SIGALRM, deadline - now, error):
                yield
        else:
            sys.settrace(watch)
            try:
                yield
            finally:
                sys.settrace(before)
    finally:
        _in_force.reset(token)
    if time.monotonic() > deadline:
        raise error


@contextmanager
def limiting_moves(seconds: float | None) -> Iterator[None]:
    """Within the block, each choice of a student's bot has this long by the clock."""
    token = move_limit.set(seconds)
    try:
        yield
    finally:
        move_limit.reset(token)


def as_seconds(value: object, name: str) -> float:
    """Read a time limit."""
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 < value <= 1e6:
        raise ValueError(f"{name} is a number above 0, up to 1e6, not {quoted(value)}.")
    return value


def _has_timers() -> bool:
    """Windows, Pyodide and threads have none."""
    in_main_thread = threading.current_thread() is threading.main_thread()
    return hasattr(signal, "setitimer") and sys.platform != "emscripten" and in_main_thread


@contextmanager
def _timer(kind: int, number: int, seconds: float, error: type[BaseException]) -> Iterator[None]:
    def give_up(*_: object) -> None:
        raise error

    before = signal.signal(number, give_up)
    # A timer of zero would be no timer. It repeats, for a bot with a bare `except`.
    timer = signal.setitimer(kind, max(seconds, 1e-3), 0.5)
    try:
        yield
    finally:
        signal.setitimer(kind, *timer)
        signal.signal(number, signal.SIG_DFL if before is None else before)
