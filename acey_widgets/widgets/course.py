"""Exercises on a live board."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from typing import Any

import traitlets as t

from acey_widgets.display.svg import diagram
from acey_widgets.engine.rules import VARIANTS
from acey_widgets.engine.terms import quoted, suggestion
from acey_widgets.lessons import Attempt, Lesson, LessonError, Progress, catalog, load
from acey_widgets.lessons.course.catalog import select
from acey_widgets.session import boards
from acey_widgets.session.modes.exercising import Exercising
from acey_widgets.session.panel import Panel
from acey_widgets.widgets.board import RUN_TO_PLAY, Board
from acey_widgets.widgets.mirror import Checked


class Course(Board):
    """Checked exercises, one after another, with hints and progress.

    Args:
        lessons: a built-in topic such as "entry", a lesson file, or lessons. By default, the
            whole built-in course.
        variant: only the exercises for "american" or "european".
        topic: only one topic of `lessons`.
        start: the id of the exercise to open. By default, the first that is not yet solved.
        **traits: `progress`, or a trait of `Board`. An aid that is set here does not fade.
    """

    progress = Checked(Progress(), help="The solved exercises. Assign a `Progress` or its code.")
    activity = t.Any(read_only=True, help="The learner's latest `lessons.Activity`. Observe it.")

    def __init__(
        self,
        lessons: str | os.PathLike[str] | Lesson | Iterable[Lesson] | None = None,
        variant: str | None = None,
        *,
        topic: str | None = None,
        start: str | None = None,
        **traits: Any,
    ) -> None:
        self._lessons = tuple(select(_gather(lessons), topic, variant))
        self._first = None if start is None else self._index_of(start)
        self._fixed_aids = frozenset(name for name in traits if name.startswith("show_"))
        super().__init__(**traits)

    def _open(self) -> Sequence[Panel]:
        self._course = Exercising(
            self._viewer, self._lessons, self.progress, self._first, self._fixed_aids
        )
        self._viewer.activity_listeners.append(lambda latest: self.set_trait("activity", latest))
        return boards.exercising(self._course)

    def _facts(self) -> dict[str, object]:
        return super()._facts() | {"progress": self._course.progress}

    def _assigned(self, name: str, value: Any) -> None:
        if name == "progress":
            self._course.set_progress(value)
        else:
            super()._assigned(name, value)

    @property
    def lessons(self) -> tuple[Lesson, ...]:
        """The exercises, in order."""
        return self._lessons

    @property
    def lesson(self) -> Lesson:
        """The exercise on the board."""
        return self._course.attempt.lesson

    @property
    def attempt(self) -> Attempt:
        """How the learner is getting on with it. Read it; play through `game`."""
        return self._course.attempt

    def go(self, lesson_id: str) -> None:
        """Open the exercise with this id."""
        self._course.go(self._index_of(lesson_id))

    def _index_of(self, lesson_id: str) -> int:
        ids = [lesson.id for lesson in self._lessons]
        if lesson_id not in ids:
            hint = suggestion(lesson_id, ids)
            raise LessonError(f"There is no exercise {quoted(lesson_id)} here.{hint}")
        return ids.index(lesson_id)

    @t.validate("progress")
    def _read_progress(self, proposal: Any) -> Progress:
        given = proposal.value
        return given if isinstance(given, Progress) else Progress.from_code(given)

    def _picture(self) -> str:
        lesson = self.lesson
        caption = f"{lesson.title}. {lesson.task.replace('**', '')}\n{RUN_TO_PLAY}"
        marks: dict[str, Any] = {"arrows": lesson.arrows, "highlights": lesson.highlights}
        return str(diagram(lesson.flow.state, side=lesson.side, caption=caption, **marks))

    def __repr__(self) -> str:
        count = len(self._lessons)
        return f"<Course: {count} exercise{'s' * (count != 1)}. Run this cell to play.>"


def _gather(given: object) -> list[Lesson]:
    if given is None:
        return catalog()
    if isinstance(given, Lesson):
        return [given]
    if isinstance(given, str) and given.strip().lower() in VARIANTS:
        return catalog(variant=given)
    if isinstance(given, str) and not {".", "/", os.sep} & set(given):
        return catalog(given)
    if isinstance(given, str | os.PathLike):
        return load(given)
    found = list(given) if isinstance(given, Iterable) else []
    if not found or not all(isinstance(each, Lesson) for each in found):
        raise LessonError(f"Expected a topic, a lesson file or lessons, not {quoted(given)}.")
    return found
