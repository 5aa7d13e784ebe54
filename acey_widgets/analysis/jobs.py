"""Slow work as a value, so that whoever is handed it decides where it runs."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeAlias, TypeVar, cast

Result = TypeVar("Result", covariant=True)
Value = TypeVar("Value")
Next = TypeVar("Next")


@dataclass(frozen=True)
class Job(Generic[Result]):
    """Work, and what to do with its result.

    `work` may be pickled and run in another process. So it is a `partial` of a module's function,
    it is given copies of what may change, and it changes nothing. `finish` runs here.
    """

    work: Callable[[], Any]
    finish: Callable[[Any], Slow[Result]]
    is_lengthy: bool = False
    """Whether it may take seconds. A server keeps such work out of the way of moves."""
    piece: Callable[[], Any] | None = None
    """For work that nobody waits for: does a few milliseconds of it, and gives `finish` what is
    done so far. A carrier with no other process runs this in place of `work`, and is asked again.
    """

    @staticmethod
    def of(work: Callable[[], Value], *, lengthy: bool = False) -> Job[Value]:
        """The job whose result is the work's own."""
        return Job(work, lambda result: result, lengthy)

    def then(self, action: Callable[[Result], Slow[Next]]) -> Job[Next]:
        """The same work, with its result passed on to `action`."""
        return replace(cast(Job[Next], self), finish=lambda done: then(self.finish(done), action))


Slow: TypeAlias = Value | Job[Value]
"""A value, or a job that leads to it."""


def then(slow: Slow[Value], action: Callable[[Value], Slow[Next]]) -> Slow[Next]:
    """Pass the value to `action`: now if it is at hand, and otherwise when its job is done."""
    return slow.then(action) if isinstance(slow, Job) else action(slow)


def run_here(slow: Slow[Value]) -> Value:
    """The value, for a caller that can wait."""
    while isinstance(slow, Job):
        slow = slow.finish(slow.work())
    return slow
