"""The kind "find": find all the ways to play."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from acey_widgets.engine.move_words import in_words
from acey_widgets.engine.position import Position
from acey_widgets.lessons import search
from acey_widgets.lessons.format.exercise import GOAL, MISTAKES, UNTIL, Exercise
from acey_widgets.lessons.format.play_summary import PlaySummary
from acey_widgets.lessons.kinds.attempt import Status
from acey_widgets.lessons.kinds.definition import KindDefinition, Paper, PaperAnswer, Presentation
from acey_widgets.lessons.kinds.moving import (
    NO_PAPER_ANSWER,
    NO_SOLUTION,
    MovingAttempt,
    one_way,
    paper_question,
    prove_playable,
    written_out,
)
from acey_widgets.lessons.kinds.unsolvable import unsolvable
from acey_widgets.lessons.phrases import numbered
from acey_widgets.text.messages import capitalised, joined, msg, nmsg
from acey_widgets.text.refused import Refused

MAX_WAYS = 12


class FindAttempt(MovingAttempt):
    """Every position that a passing play can end in must be reached once."""

    def __init__(self, lesson: Exercise, hosted: bool = False) -> None:
        self.found: dict[Position, str] = {}
        super().__init__(lesson, hosted)

    @cached_property
    def _ways(self) -> list[search.Playthrough]:
        try:
            return search.ways(self.lesson)
        except search.GaveUp:
            return []

    @property
    def tally(self) -> str:
        found = numbered(words + "." for words in self.found.values())
        tally = msg("Found {found} of {all}.", found=len(self.found), all=len(self._ways))
        return self.lesson._worded(joined([tally, *found], "\n\n"))

    def retry(self) -> None:
        if self.status is Status.SOLVED:
            self.found.clear()
        super().retry()

    def _passed(self, outcome: PlaySummary) -> None:
        if outcome.position in self.found:
            again = msg(
                "The checkers end up just as in a way you found before, so it is the same way."
            )
            self._conclude(Status.FOUND, "note", again)
            return
        line = next((way for way in self._ways if way.outcome.position == outcome.position), None)
        self.found[outcome.position] = capitalised(in_words(line.commands if line else ()))
        if (left := len(self._ways) - len(self.found)) > 0:
            self._conclude(
                Status.FOUND,
                "right",
                nmsg(
                    "That is one way. {n} more to find.", "That is one way. {n} more to find.", left
                ),
            )
        else:
            self._succeed()

    def _demonstrate(self) -> str:
        missing = [way for way in self._ways if way.outcome.position not in self.found]
        if not (ways := missing or self._ways):
            return NO_SOLUTION
        self._play(ways[0].commands)
        if self.found and missing:
            return msg("A way you have not found: {moves}.", moves=in_words(ways[0].commands))
        return one_way(ways[0].commands)


def _prove_solvable(lesson: Exercise, limit: int) -> Iterator[str]:
    if not (ways := len(search.ways(lesson, limit))):
        raise unsolvable(lesson)
    if ways > MAX_WAYS:
        yield msg("it has {ways} ways to find, which is a lot to ask.", ways=ways)


def _prove(lesson: Exercise, limit: int) -> Iterator[str]:
    return prove_playable(
        lesson, limit, _prove_solvable, msg("Raise the limit, or simplify the position.")
    )


def _paper_answer(lesson: Exercise) -> PaperAnswer:
    if not (lines := search.ways(lesson)):
        return NO_PAPER_ANSWER
    total = nmsg("**Answer:** {count} way.", "**Answer:** {count} ways.", len(lines))
    return PaperAnswer(joined([total, *numbered(map(written_out, lines))], "\n\n"))


def _without_coach(lesson: Exercise) -> None:
    if lesson.asks_coach:
        raise Refused(msg("'best' has no use in a lesson of the kind 'find'. Leave 'kind' out."))


FIND = KindDefinition(
    keys=(GOAL, UNTIL, MISTAKES),
    validate=_without_coach,
    attempt=FindAttempt,
    prove=_prove,
    paper=Paper(paper_question, _paper_answer),
    present=lambda _: Presentation("moving"),
)
