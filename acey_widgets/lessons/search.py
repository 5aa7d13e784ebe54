"""A bounded search through everything a learner could do in an exercise."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from acey_widgets.lessons.format.best_play import coachs_plays
from acey_widgets.lessons.format.commands import Command
from acey_widgets.lessons.format.exercise import Exercise
from acey_widgets.lessons.format.play_summary import PlaySummary
from acey_widgets.lessons.format.scenario import Scenario
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

SEARCH_LIMIT = 50_000
"""How many moves a search tries before it gives up."""
_REPLY_COST = 50  # choosing the opponent's reply weighs many plays


class GaveUp(Refused):
    """The search reached its limit."""


class Playthrough(NamedTuple):
    """One way to play an exercise to its end."""

    commands: tuple[Command, ...]
    outcome: PlaySummary


def lines(
    flow: Scenario,
    limit: int = SEARCH_LIMIT,
    *,
    after: Playthrough | None = None,
    by_moves: bool = False,
) -> Iterator[Playthrough]:
    """One line for each distinct way the exercise can end, from its start or `after` a line.

    With `by_moves`, two lines count as one only if they also make the same moves, in any order.
    """
    pending, seen, tried = [after or Playthrough((), flow.begin())], set[Hashable](), 0
    while pending:
        line = pending.pop()
        options = flow.options(line.outcome)
        if not options:
            yield line
        for command in reversed(options):
            if (tried := tried + 1) > limit:
                raise GaveUp(msg("the search gave up after trying {limit:,} moves", limit=limit))
            commands, outcome = (*line.commands, command), flow.apply(line.outcome, command)
            tried += _REPLY_COST * (outcome.replies - line.outcome.replies)
            key = (outcome, frozenset(Counter(commands).items())) if by_moves else outcome
            if key not in seen:
                seen.add(key)
                pending.append(Playthrough(commands, outcome))


def meets(lesson: Exercise, outcome: PlaySummary) -> bool:
    """Whether the outcome passes. Without a goal, any does."""
    return lesson.goal is None or lesson.goal.met(outcome)


def solution(lesson: Exercise, limit: int = SEARCH_LIMIT) -> Playthrough | None:
    """The author's solution, or else the first found that lets the opponent keep to its script."""
    if lesson.script:
        return Playthrough(*lesson.flow.follow(lesson.script))
    tried = chain(coachs_lines(lesson), lines(lesson.flow, limit))
    passing = (line for line in tried if meets(lesson, line.outcome))
    first = next(passing, None)
    if first and first.outcome.broken_scripts:
        with suppress(GaveUp):
            return next((line for line in passing if not line.outcome.broken_scripts), first)
    return first


def coachs_lines(lesson: Exercise) -> Iterator[Playthrough]:
    """The coach's best few plays, as far as the exercise goes, if the coach is its judge."""
    flow = lesson.flow
    for commands, _ in coachs_plays(flow.state) if lesson.asks_coach else ():
        line = Playthrough((), flow.begin())
        for command in commands:
            if not flow.finished(line.outcome):
                line = Playthrough((*line.commands, command), flow.apply(line.outcome, command))
        yield line


def misses(lesson: Exercise, limit: int = SEARCH_LIMIT) -> Iterator[Playthrough]:
    """The legal ways to miss the goal."""
    return (line for line in lines(lesson.flow, limit) if not meets(lesson, line.outcome))


def failure(lesson: Exercise, limit: int = SEARCH_LIMIT) -> Playthrough | None:
    """One of them, if there is any."""
    return next(misses(lesson, limit), None)


def ways(lesson: Exercise, limit: int = SEARCH_LIMIT) -> list[Playthrough]:
    """One passing line for each position that a passing line can end in."""
    passing = [line for line in lines(lesson.flow, limit) if meets(lesson, line.outcome)]
    return list({line.outcome.position: line for line in passing}.values())
