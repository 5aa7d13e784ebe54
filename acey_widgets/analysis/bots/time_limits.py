"""Stopping a student's code that runs on."""

from __future__ import annotations

import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any


class TooSlow(BaseException):
    """Not an Exception, so that a bot's own `except Exception` cannot swallow it."""


class OutOfTime(BaseException):
    """The same, for `clock_limit`, which may have a `cpu_limit` inside it."""


@contextmanager
def cpu_limit(seconds: float) -> Iterator[None]:
    """Raise `TooSlow` in an endless loop, where there is a timer."""
    if _has_timers():
        with _timer(signal.ITIMER_VIRTUAL, signal.SIGVTALRM, seconds, TooSlow):
            yield
    else:
        yield


@contextmanager
def clock_limit(seconds: float, file: str) -> Iterator[None]:
    """Raise `OutOfTime` in code that runs or waits for longer.

    Where there is no timer, the clock is read at each line of `file`, so a wait runs its course.
    """
    deadline = time.monotonic() + seconds

    def watch(frame: FrameType, *_: object) -> Any:
        if frame.f_code.co_filename != file:
            return None
        if time.monotonic() > deadline:
            raise OutOfTime
        return watch

    if _has_timers():
        with _timer(signal.ITIMER_REAL, signal.SIGALRM, seconds, OutOfTime):
            yield
    else:
        before = sys.gettrace()
        sys.settrace(watch)
        try:
            yield
        finally:
            sys.settrace(before)
    if time.monotonic() > deadline:
        raise OutOfTime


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
