"""Tells an author where the learner's play makes the opponent's scripted moves illegal."""

from __future__ import annotations

from collections.abc import Iterator

from acey_widgets.lessons import search
from acey_widgets.lessons.format.exercise import Exercise
from acey_widgets.lessons.format.play_summary import BrokenScript
from acey_widgets.lessons.phrases import notation
from acey_widgets.text.messages import joined, msg
from acey_widgets.text.refused import Refused


def prove_replies(lesson: Exercise, limit: int) -> Iterator[str]:
    """A script that is never played, or that the solution breaks, is an error. Others are notes."""
    scripted = [reply for reply, script in enumerate(lesson.flow.scripts) if script]
    if not scripted:
        return
    played, broken = set[int](), dict[BrokenScript, list[search.Playthrough]]()
    try:
        for line in search.lines(lesson.flow, limit):
            faults = line.outcome.broken_scripts
            played |= set(range(line.outcome.replies)) - {fault.reply for fault in faults}
            for fault in faults:
                broken.setdefault(fault, []).append(line)
    except search.GaveUp as error:
        played.update(scripted)
        yield msg(
            "replies: not every play was tried against the opponent's moves: {why}.", why=error
        )
    # Each reply's commonest fault comes last, and so stays.
    by_count = sorted(broken, key=lambda fault: len(broken[fault]))
    examples = {fault.reply: _example(lesson, broken[fault][0], fault) for fault in by_count}
    for reply in scripted:
        if reply not in played:
            why = examples.get(reply, msg("The exercise is always over before that roll."))
            raise Refused(
                msg(
                    "replies: the moves of reply {number} are never made. {why}",
                    number=reply + 1,
                    why=why,
                )
            )
    if (solution := search.solution(lesson, limit)) and solution.outcome.broken_scripts:
        example = _example(lesson, solution, solution.outcome.broken_scripts[0])
        raise Refused(
            msg(
                "replies: the solution makes the opponent's moves illegal. {example}",
                example=example,
            )
        )
    for reply, example in sorted(examples.items()):
        yield msg(
            "replies: some plays make the moves of reply {number} illegal, and the computer "
            "then chooses its own. {example} To choose for it, add 'or' and another play.",
            number=reply + 1,
            example=example,
        )


def _example(lesson: Exercise, line: search.Playthrough, fault: BrokenScript) -> str:
    outcome, made = lesson.flow.begin(), []
    for command in line.commands:
        if outcome.replies <= fault.reply:
            outcome = lesson.flow.apply(outcome, command)
            made.append(command)
    return joined([msg("The learner plays {play}.", play=notation(made)), fault.why])
