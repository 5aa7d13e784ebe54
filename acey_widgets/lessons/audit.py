"""Every legal line of a move exercise, with the verdict and the words that a learner would get."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from acey_widgets.lessons import search
from acey_widgets.lessons.format.commands import Command, perform
from acey_widgets.lessons.format.exercise import Exercise
from acey_widgets.lessons.format.play_summary import PlaySummary
from acey_widgets.lessons.kinds import attempt_at
from acey_widgets.lessons.kinds.attempt import Status
from acey_widgets.lessons.search import SEARCH_LIMIT, Playthrough


class JudgedLine(NamedTuple):
    """One way to play an exercise, and what the learner is told."""

    commands: tuple[Command, ...]
    outcome: PlaySummary
    """How things stand when the play is judged."""
    accepted: bool
    feedback: str


def judged_lines(
    lesson: Exercise, limit: int = SEARCH_LIMIT, *, by_moves: bool = False
) -> Iterator[JudgedLine]:
    """The lines of `search.lines`, as an attempt judges them. Raises `search.GaveUp`."""
    verdicts: dict[PlaySummary, tuple[bool, str]] = {}
    for line in search.lines(lesson.flow, limit, by_moves=by_moves):
        if line.outcome not in verdicts:
            verdicts[line.outcome] = _verdict(lesson, line)
        yield JudgedLine(*line, *verdicts[line.outcome])


def _verdict(lesson: Exercise, line: Playthrough) -> tuple[bool, str]:
    attempt = attempt_at(lesson)
    for command in line.commands:
        perform(attempt.game, command)
    return attempt.status in (Status.SOLVED, Status.FOUND), str(attempt.feedback)


def chain_ends(
    lesson: Exercise, line: JudgedLine | Playthrough, limit: int = SEARCH_LIMIT
) -> Iterator[Playthrough]:
    """Each way that a line could go on until a roll is due, had `until` not stopped it."""
    flow = lesson.flow
    whole_roll = replace(flow, until="dice", dice=flow.dice[: line.outcome.rolls], replies=())
    return search.lines(whole_roll, limit, after=Playthrough(line.commands, line.outcome))
