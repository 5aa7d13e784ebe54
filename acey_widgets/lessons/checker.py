"""Proves with the engine that exercises work, before a class meets them."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass

from acey_widgets.analysis.bots import players
from acey_widgets.engine.rules import VARIANTS
from acey_widgets.engine.terms import Phase
from acey_widgets.lessons import search
from acey_widgets.lessons.course.catalog import course_files
from acey_widgets.lessons.files import read_file
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.fields import LessonError
from acey_widgets.lessons.kinds.predict import expected_refusal
from acey_widgets.lessons.lesson import Kind, Lesson
from acey_widgets.lessons.search import SEARCH_LIMIT, GaveUp
from acey_widgets.text.wording import counted

MAX_WAYS = 12
_CANNOT_FAIL = "it cannot be failed: "


@dataclass(frozen=True, slots=True)
class Finding:
    """Something the author should know. Only an error fails the check."""

    where: str
    """The file and line, or nothing for a lesson made in Python."""
    message: str
    is_error: bool

    def __str__(self) -> str:
        level = "error" if self.is_error else "note"
        return ": ".join(filter(None, (self.where, level, self.message)))


@dataclass(frozen=True, slots=True, repr=False)
class Report:
    """What `check` found."""

    checked: int
    findings: tuple[Finding, ...]

    @property
    def ok(self) -> bool:
        """Whether there is no error."""
        return not any(finding.is_error for finding in self.findings)

    def __repr__(self) -> str:
        errors = sum(finding.is_error for finding in self.findings)
        counts = f"{counted(errors, 'error')}, {counted(len(self.findings) - errors, 'note')}"
        total = f"Checked {self.checked} exercise{'s' * (self.checked != 1)}: {counts}."
        return "\n".join([*map(str, self.findings), total])


def check(*sources: str | os.PathLike[str] | Lesson, limit: int = SEARCH_LIMIT) -> Report:
    """Check lesson files or lessons, by default the built-in course.

    Each search tries at most `limit` moves. A file that cannot be read is a finding too.
    """
    with fields.inside("limit"):
        limit = fields.count(limit, 1, 10**9)
    checked, findings = 0, []
    for source in sources or course_files():
        try:
            for where, entry in [("", source)] if isinstance(source, Lesson) else read_file(source):
                checked += 1
                if isinstance(entry, LessonError):
                    findings.append(Finding(where, str(entry), True))
                else:
                    findings += _findings(where, entry, limit)
        except LessonError as error:
            findings.append(Finding("", str(error), True))
        except OSError as error:
            findings.append(Finding(str(source), f"cannot be read: {error.strerror}.", True))
    return Report(checked, tuple(findings))


def _findings(where: str, lesson: Lesson, limit: int) -> list[Finding]:
    name = f"lesson {lesson.id!r}"
    try:
        notes = list(_examine(lesson, limit))
        for variant in VARIANTS if lesson.both else ():
            if variant != lesson.variant:
                with fields.inside(f"it is marked 'both', but under {variant.title()} rules"):
                    list(_examine(lesson.replace(variant=variant), limit))
    except ValueError as error:
        return [Finding(where, f"{name}: {error}", True)]
    return [Finding(where, f"{name}: {note}", False) for note in notes]


def _examine(lesson: Lesson, limit: int) -> Iterator[str]:
    """Yield the notes on a lesson, and raise a ValueError for what makes it unusable."""
    if lesson.kind in (Kind.DO, Kind.FIND):
        yield from _examine_moves(lesson, limit)
    elif lesson.kind is Kind.TRY:
        if lesson.flow.state.phase is not Phase.MOVE or lesson.flow.state.turn is not lesson.side:
            raise ValueError("the learner has no dice to play, so no move can be tried.")
        if expected_refusal(lesson) is None:
            raise ValueError(f"the move {lesson.move} is legal, so the board would not refuse it.")
    elif lesson.kind is Kind.GAME:
        _play_through(lesson)
    else:
        yield from _examine_question(lesson)


def _examine_moves(lesson: Lesson, limit: int) -> Iterator[str]:
    flow = lesson.flow
    if flow.finished(flow.begin()) or flow.opponent_acts(flow.begin()):
        why = flow.state.lost.why.message if flow.state.lost else "Give it 'dice' to play."
        raise ValueError(f"the learner has nothing to do. {why}")
    if lesson.goal and lesson.goal.met(flow.begin()):
        raise ValueError(
            "it is already solved at the start. Add something to the goal that only a play can "
            "achieve, such as all_dice = true."
        )
    try:
        yield from _prove_solvable(lesson, limit)
    except GaveUp as error:
        remedy = "give a 'solution'" if lesson.kind is Kind.DO else "simplify the position"
        raise ValueError(f"not proved solvable: {error}. Raise the limit, or {remedy}.") from None
    try:
        if lesson.goal and not search.failure(lesson, limit):
            yield f"{_CANNOT_FAIL}every legal play meets the goal."
    except GaveUp as error:
        yield f"no way to fail it was found, but {error}."


def _prove_solvable(lesson: Lesson, limit: int) -> Iterator[str]:
    wish = lesson.goal.wish if lesson.goal else "finish"
    unsolvable = ValueError(f"it cannot be solved: no legal play will {wish}.")
    if lesson.kind is Kind.FIND:
        if not (ways := len(search.ways(lesson, limit))):
            raise unsolvable
        if ways > MAX_WAYS:
            yield f"it has {ways} ways to find, which is a lot to ask."
    elif lesson.script:
        with fields.inside("solution"):
            _, outcome = lesson.flow.follow(lesson.script)
            if not lesson.flow.finished(outcome):
                raise ValueError("it stops before the exercise is over.")
            if lesson.goal and not lesson.goal.met(outcome):
                raise ValueError(f"it misses the goal. {lesson.goal.shortfall(outcome)}")
    elif not search.solution(lesson, limit):
        raise unsolvable


def _examine_question(lesson: Lesson) -> Iterator[str]:
    with fields.inside("show"):
        _, outcome = lesson.flow.follow(lesson.script)
        if lesson.goal and not lesson.goal.met(outcome):
            raise ValueError(f"it does not bear out the goal. {lesson.goal.shortfall(outcome)}")
    if lesson.kind is Kind.POINT and not lesson.answer:
        raise ValueError("it cannot be solved: there is no place to point at.")
    if lesson.kind is Kind.PREDICT:
        if not any(choice.right for choice in lesson.choices):
            raise ValueError("it cannot be solved: no choice has right = true.")
        if all(choice.right for choice in lesson.choices):
            yield f"{_CANNOT_FAIL}every choice is right."


def _play_through(lesson: Lesson) -> None:
    game, player = lesson.start().game.copy(), players.named("random", seed=1)
    if game.winner:
        raise ValueError("the game is over before it starts.")
    for _ in range(10_000):
        player.act(game)
        if game.winner:
            return
    raise ValueError("the search gave up: a trial game did not end in 10,000 plays.")
