"""Running a student's function, whatever it does."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from numbers import Real
from typing import Any, TypeAlias

from acey_widgets.analysis.bots.time_limits import (
    SECONDS_A_MOVE,
    TooSlow,
    clock_limit,
    cpu_limit,
    move_limit,
)
from acey_widgets.engine import packed
from acey_widgets.engine.position import Position, from_packed
from acey_widgets.engine.terms import Side, quoted
from acey_widgets.text.refused import Refused

ScoreFunction: TypeAlias = Callable[[Position, Side], float]


class BotError(Refused):
    """A bot's code raised, never finished or gave no fit answer. The game is unchanged."""

    def __init__(self, bot: str, problem: str, position: Position, side: Side) -> None:
        super().__init__(bot, problem, position, side)
        self.bot, self.problem, self.position, self.side = bot, problem, position, side

    def __str__(self) -> str:
        return (
            f"The bot {self.bot!r} {self.problem} "
            f"It was playing {self.side.title()}, and looking at the position '{self.position}'."
        )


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
    with guarded(bot, score, side, lambda: position):
        for position in positions:
            value: Any = score(position, side)
            if getattr(value, "shape", None) == ():  # NumPy's bool is no kind of number
                value = value.item()
            if not isinstance(value, (int, float, Real, Decimal)) or value != value:
                break
            scores.append(value)
        else:
            return scores
    raise BotError(bot, wrong_answer("must return a number, not {}.", value), position, side)


def wrong_answer(problem: str, value: object) -> str:
    """The problem, with what the bot returned in its gap, and the usual cause."""
    return problem.format(quoted(value)) + " Is a `return` missing?" * (value is None)


@contextmanager
def guarded(bot: str, code: object, side: Side, where: Callable[[], Position]) -> Iterator[None]:
    """Turn whatever the function `code` raises in the block, or its endless loop, into an error."""
    file, in_a_match = (
        getattr(getattr(code, "__code__", None), "co_filename", None),
        move_limit.get(),
    )
    seconds = in_a_match or SECONDS_A_MOVE
    try:
        with clock_limit(seconds, file, TooSlow) if in_a_match else cpu_limit(seconds):
            yield
    except TooSlow:
        problem = f"took over {seconds:g} seconds on one play. Does a loop never end?"
        raise BotError(bot, problem, where(), side) from None
    except (Exception, SystemExit) as error:
        raise BotError(bot, describe(error, file), where(), side) from error


def describe(error: BaseException, file: str | None) -> str:
    """What was raised, and by which line of the student's file."""
    what = traceback.format_exception_only(error)[-1].strip()[:300].rstrip(".")
    lines = [f.line for f in traceback.extract_tb(error.__traceback__) if f.filename == file]
    return f"raised {what}, in `{lines[-1][:200]}`." if lines and lines[-1] else f"raised {what}."
