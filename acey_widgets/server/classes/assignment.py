"""The exercises that a teacher sets."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from acey_widgets import lessons
from acey_widgets.lessons import Lesson
from acey_widgets.lessons.course.progress import mark

MOST_EXERCISES = 200


@dataclass(frozen=True, eq=False)
class Assignment:
    """A lesson file's text, or else topics, or else a track. Games use `variant` in any case."""

    variant: str
    track: str | None = None
    topics: list[str] | None = None
    file: str | None = None
    ids: list[str] | None = None
    """The built-in exercises as they were set, whatever a later release has in that track."""
    first_marks: dict[str, str] = field(default_factory=dict)
    """For each id, the mark of the first problem that the class was set under it."""

    @cached_property
    def exercises(self) -> list[Lesson]:
        """In order."""
        if self.file is not None:
            return lessons.loads(self.file)
        if self.ids is None:
            return self._built_in()
        by_id = {each.id: each for each in lessons.catalog(variant=self.variant)}
        with suppress(ValueError):  # a later release may have no such track
            by_id |= {each.id: each for each in self._built_in()}
        return [by_id[key] for key in dict.fromkeys(self.ids) if key in by_id]

    @cached_property
    def keys(self) -> dict[str, str]:
        """By each exercise's id, what its results are kept under.

        Another problem has another key, and other words do not. So no result is ever deleted, and
        an exercise that is put back has its results again.
        """
        marks = {each.id: mark(each) for each in self.exercises}
        first = marks | self.first_marks
        return {key: key if now == first[key] else f"{key}\n{now}" for key, now in marks.items()}

    def pinned(self) -> Assignment:
        """The same, with all that a later release must not change."""
        ids = None if self.file is not None else [each.id for each in self.exercises]
        marks = {each.id: mark(each) for each in self.exercises} | self.first_marks
        return self._with(self.exercises, ids=ids, first_marks=marks)

    def for_games_of(self, variant: str) -> Assignment:
        """The same exercises, since those of a file have their own rules."""
        return self._with(self.exercises, variant=variant)

    def after(self, earlier: Assignment) -> Assignment:
        """This in the place of another. An exercise that is the very same stays the same object."""
        old = {each.id: each for each in earlier.exercises}
        exercises = [
            old[each.id] if each.id in old and _as_written(old[each.id], each) else each
            for each in self.exercises
        ]
        return self._with(exercises, first_marks=earlier.pinned().first_marks).pinned()

    def with_attempted(self, attempted: set[str]) -> Assignment:
        """Database 1 names only the track, which may since have lost exercises with results."""
        if self.file is not None or self.ids is not None:
            return self
        ids = [each.id for each in self.exercises]
        return replace(self, ids=ids + sorted(attempted.difference(ids)))

    def _built_in(self) -> list[Lesson]:
        if self.topics is not None:
            topics = dict.fromkeys(self.topics)
            return [each for topic in topics for each in lessons.catalog(topic, self.variant)]
        return lessons.track(self.track or "", self.variant)

    def _with(self, exercises: list[Lesson], **changes: Any) -> Assignment:
        """A copy that need not read its exercises again."""
        copy = replace(self, **changes)
        vars(copy)["exercises"] = exercises
        return copy


def _as_written(one: Lesson, other: Lesson) -> bool:
    return (one.course_title, one._given) == (other.course_title, other._given)
