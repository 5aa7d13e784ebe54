"""Every legal line of a move exercise, with the verdict and the words that a learner would get."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from acey_widgets.lessons import search
from acey_widgets.lessons.format.commands import Command, perform
from acey_widgets.lessons.format.exercise import Exercise
from acey_widgets.lessons.format.play_summary import PlaySummary
from acey_widgets.lessons.kinds import attempt_at
from acey_widgets.lessons.kinds.attempt import Status
from acey_widgets.lessons.phrases import notation
from acey_widgets.lessons.search import SEARCH_LIMIT, Playthrough
from acey_widgets.text.messages import joined, msg, nmsg

_EXAMPLES = 8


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
            verdicts[line.outcome] = verdict(lesson, line)
        yield JudgedLine(*line, *verdicts[line.outcome])


def verdict(lesson: Exercise, line: Playthrough) -> tuple[bool, str]:
    """Whether an attempt accepts a line, and what it says."""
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


def unsaid_mistakes(lesson: Exercise, limit: int) -> Iterator[str]:
    """A note for each of the author's `mistakes` that no play gets."""
    foreseen = [(n, each.when) for n, each in enumerate(lesson.mistakes, 1) if each.when]
    unsaid = dict(foreseen)
    with suppress(search.GaveUp):
        for line in search.misses(lesson, limit) if foreseen else ():
            unsaid.pop(next((n for n, when in foreseen if when.met(line.outcome)), 0), None)
            if not unsaid:
                return
        for number in unsaid:
            yield msg(
                "mistake {number} is never said: every play that fits it is right, or fits an "
                "earlier one.",
                number=number,
            )


def judged_too_early(lesson: Exercise, limit: int) -> Iterator[str]:
    """A note if `until` refuses a play that would meet the goal with the rest of its roll."""
    with suppress(search.GaveUp):
        misses = list(search.misses(lesson, limit)) if lesson.flow.until != "dice" else []
        for miss in misses:
            with suppress(search.GaveUp):
                for end in chain_ends(lesson, miss, limit // len(misses)):
                    if search.meets(lesson, end.outcome):
                        yield msg(
                            "{play} meets the goal, but is judged a miss before the roll is "
                            "over. Unless the task rules it out, leave 'until' out.",
                            play=notation(end.commands),
                        )
                        return


def plays_by_feedback(lesson: Exercise, limit: int) -> str:
    """All that a learner can be told, right answers first, each with the plays that get it."""
    groups: dict[tuple[bool, str], list[JudgedLine]] = {}
    try:
        for line in judged_lines(lesson, limit):
            groups.setdefault((line.accepted, line.feedback), []).append(line)
    except search.GaveUp as error:
        return msg("its plays are not listed: {why}.", why=error)
    rows: list[str] = []
    for (accepted, feedback), lines in sorted(groups.items(), key=lambda group: not group[0][0]):
        verdict = msg("Right: {feedback}") if accepted else msg("A miss: {feedback}")
        rows.append(joined(["  ", verdict.format(feedback=feedback)], ""))
        plays = [notation(line.commands) for line in lines[:_EXAMPLES]]
        if (more := len(lines) - _EXAMPLES) > 0:
            plays.append(nmsg("and {n} more play", "and {n} more plays", more))
        rows += (joined(["    ", play], "") for play in plays)
    return joined([msg("the task is: {task}", task=lesson.task), *rows], "\n")
