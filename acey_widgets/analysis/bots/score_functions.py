"""Running a student's score function, whatever it does."""

from __future__ import annotations

import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from numbers import Real
from typing import Any, TypeAlias

from acey_widgets.engine import packed
from acey_widgets.engine.position import Position, from_packed
from acey_widgets.engine.terms import Side, quoted

ScoreFunction: TypeAlias = Callable[[Position, Side], float]

SECONDS_A_STAGE = 5.0


class BotError(ValueError):
    """A bot's function raised, never finished or gave no number. The game is unchanged."""

    def __init__(self, bot: str, problem: str, position: Position, side: Side) -> None:
        super().__init__(bot, problem, position, side)
        self.bot, self.problem, self.position, self.side = bot, problem, position, side

    def __str__(self) -> str:
        return (
            f"The bot {self.bot!r} {self.problem} "
            f"It was playing {self.side.title()}, and scoring the position '{self.position}'."
        )


class _TooSlow(BaseException):
    """Not an Exception, so that a bot's own `except Exception` cannot swallow it."""


def name_of(score: object) -> str:
    """What to call a bot that was given no name."""
    return str(getattr(score, "__name__", "bot")).replace("<lambda>", "bot")


def checked_scores(
    bot: str, score: ScoreFunction, results: Iterable[packed.Packed], side: Side
) -> list[float]:
    """The score of each result, or a `BotError` that says what went wrong and where."""
    positions = [from_packed(result) for result in results]
    position = positions[0]
    scores: list[Any] = []
    try:
        with _time_limit():
            for position in positions:
                value: Any = score(position, side)
                if not isinstance(value, (int, float, Real, Decimal)) or value != value:
                    break
                scores.append(value)
            else:
                return scores
    except _TooSlow:
        problem = f"took over {SECONDS_A_STAGE:g} seconds on one play. Does a loop never end?"
        raise BotError(bot, problem, position, side) from None
    except (Exception, SystemExit) as error:
        raise BotError(bot, _describe(error, score), position, side) from error
    hint = " Is a `return` missing?" if value is None else ""
    raise BotError(bot, f"must return a number, not {quoted(value)}.{hint}", position, side)


def _describe(error: BaseException, score: ScoreFunction) -> str:
    what = traceback.format_exception_only(error)[-1].strip()[:300].rstrip(".")
    file = getattr(getattr(score, "__code__", None), "co_filename", None)
    lines = [f.line for f in traceback.extract_tb(error.__traceback__) if f.filename == file]
    return f"raised {what}, in `{lines[-1][:200]}`." if lines and lines[-1] else f"raised {what}."


@contextmanager
def _time_limit() -> Iterator[None]:
    """Stop an endless loop, where there is a CPU timer: not on Windows, Pyodide or a thread."""
    has_timer = hasattr(signal, "setitimer") and sys.platform != "emscripten"
    if not has_timer or threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGVTALRM, _give_up)
    timer = signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_A_STAGE, SECONDS_A_STAGE / 10)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, *timer)
        signal.signal(signal.SIGVTALRM, signal.SIG_DFL if before is None else before)


def _give_up(*_: object) -> None:
    raise _TooSlow
