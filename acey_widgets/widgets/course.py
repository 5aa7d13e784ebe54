"""Exercises on a live board."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from typing import Any

import traitlets as t

from acey_widgets.display.svg import diagram
from acey_widgets.engine.rules import AMERICAN, RULE_SETS, VARIANTS, Rules, as_rules
from acey_widgets.engine.terms import quoted, suggestion
from acey_widgets.lessons import TOPICS, Attempt, Lesson, LessonError, Progress, catalog, load
from acey_widgets.lessons.course import tracks
from acey_widgets.lessons.course.catalog import course_title, select
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.phrases import without_emphasis
from acey_widgets.lessons.translation import language_for
from acey_widgets.session import boards
from acey_widgets.session.modes.exercising import Exercising
from acey_widgets.session.pages import load_lessons
from acey_widgets.session.panel import Panel
from acey_widgets.text.messages import joined
from acey_widgets.widgets.board import Board
from acey_widgets.widgets.mirror import Checked

_CHOOSE = "choose"


class Course(Board):
    """Checked exercises, one after another, with hints and progress.

    Args:
        lessons: a built-in topic such as "entry", a lesson file, or lessons. By default, the
            whole built-in course.
        variant: any `Rules`, or a name such as "navy". The course then has the exercises that hold
            under those rules, and plays them.
        topic: only one topic of `lessons`.
        track: "quick", "backgammon" or "full", in the place of `lessons` and `topic`. With
            "choose" the learner picks the track and the variant, and the browser remembers them.
        start: the id of the exercise to open. By default, the one that this browser was at,
            or the first that is not yet solved.
        **traits: `progress`, or a trait of `Board`. An aid or a pace that is set here stays.
            Without `language`, it is the one that the lessons state.
    """

    progress = Checked(
        Progress(),
        help="The solved exercises, at first those that this browser has kept. Assign a "
        "`lessons.Progress` or its code.",
    )
    activity = t.Any(
        read_only=True, help="The learner's latest `lessons.Activity`, to observe. Read-only."
    )

    def __init__(
        self,
        lessons: str | os.PathLike[str] | Lesson | Iterable[Lesson] | None = None,
        variant: Rules | str | None = None,
        *,
        topic: str | None = None,
        track: str | None = None,
        start: str | None = None,
        **traits: Any,
    ) -> None:
        self._track = None if track is None else _read_track(track, lessons, topic, start)
        self._rules = as_rules(variant or _rules_of(traits.get("progress")))
        # Without rules of its own it has the exercises of both variants.
        own = None if self._rules in VARIANTS.values() else self._rules
        if self._track is None:
            variant = variant or (own if _is_built_in(lessons) else None)
            self._given = tuple(select(gather_lessons(lessons, variant), topic, variant))
        elif self._track == _CHOOSE:
            self._given = tuple(catalog(variant=own))
        else:
            self._given = tuple(tracks.track(self._track, self._rules))
        self._first = None if start is None else _index_of(start, self._given)
        self._fixed_aids = frozenset(traits)
        traits["language"] = language_for(self._given, traits.get("language"))
        super().__init__(**traits)

    def _open(self) -> Sequence[Panel]:
        track = None if self._track == _CHOOSE else self._track
        self._course = Exercising(
            self._viewer, self._given, self.progress, self._first, self._fixed_aids, track
        )
        self._viewer.activity_listeners.append(lambda latest: self.set_trait("activity", latest))
        if self._track == _CHOOSE:
            return boards.choosing(self._course, self._rules)
        return boards.exercising(self._course)

    def _facts(self) -> dict[str, object]:
        course, progress = self._course, self._course.progress
        if course.track_name and course.rules not in VARIANTS.values():
            progress = progress.under(course.rules)
        return super()._facts() | {"progress": progress}

    def _is_news(self, name: str, value: object) -> bool:
        if isinstance(value, Progress) and isinstance(seen := self._mirrored.get(name), Progress):
            return (seen, seen.stated_rules) != (value, value.stated_rules)
        return super()._is_news(name, value)

    def _assigned(self, name: str, value: Any) -> None:
        if name == "progress":
            self._course.set_progress(value)
        else:
            super()._assigned(name, value)

    @property
    def lessons(self) -> tuple[Lesson, ...]:
        """The exercises, in order."""
        return tuple(self._course.lessons)

    @property
    def track(self) -> str | None:
        """The name of the track that the learner is on, if any."""
        return self._course.track_name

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
        self._course.go(_index_of(lesson_id, self.lessons))

    @t.validate("progress")
    def _read_progress(self, proposal: Any) -> Progress:
        given = proposal.value
        return given if isinstance(given, Progress) else Progress.from_code(given)

    def _picture(self, note: str) -> str:
        lesson = self.lesson
        caption = joined([joined([lesson.title, without_emphasis(lesson.task)], ". "), note], "\n")
        marks: dict[str, Any] = {"arrows": lesson.arrows, "highlights": lesson.highlights}
        return str(diagram(lesson.flow.state, side=lesson.side, caption=caption, **marks))

    def __repr__(self) -> str:
        count = len(self.lessons)
        if title := course_title(self.lessons):
            return f"<Course: {title}. Run this cell to play.>"
        return f"<Course: {count} exercise{'s' * (count != 1)}. Run this cell to play.>"


def _index_of(lesson_id: str, lessons: Sequence[Lesson]) -> int:
    ids = [lesson.id for lesson in lessons]
    if lesson_id not in ids:
        hint = suggestion(lesson_id, ids)
        raise LessonError(f"There is no exercise {quoted(lesson_id)} here.{hint}")
    return ids.index(lesson_id)


def _read_track(track: object, lessons: object, topic: object, start: object) -> str:
    with fields.inside("track"):
        name = fields.one_of(track, [*tracks.TRACKS, _CHOOSE])
    if lessons is not None or topic is not None:
        raise LessonError(
            "A track has its own exercises, so give no lessons or topic with it. "
            "Its variant goes by name: Course(track='quick', variant='european')."
        )
    if name == _CHOOSE and start is not None:
        raise LessonError("To start at one exercise, name its track: 'full' has them all.")
    return name


def _rules_of(progress: object) -> Rules:
    """Those that a progress code leads to."""
    given = Progress.from_code(progress) if isinstance(progress, str) else progress
    return (given.rules if isinstance(given, Progress) else None) or AMERICAN


def _is_built_in(given: object) -> bool:
    """Whether it stands for the whole course or one of its topics."""
    return given is None or (isinstance(given, str) and given.strip().lower() in TOPICS)


def gather_lessons(given: object, variant: Rules | str | None = None) -> list[Lesson]:
    """Read a topic, a variant, lesson files or lessons."""
    if given is None:
        return catalog(variant=variant)
    if isinstance(given, Lesson):
        return [given]
    if isinstance(given, Rules) or (isinstance(given, str) and given.strip().lower() in RULE_SETS):
        return catalog(variant=given)
    if isinstance(given, str) and not {".", "/", os.sep} & set(given):
        return catalog(given, variant)
    if isinstance(given, str | os.PathLike):
        return load(given)
    found = list(given) if isinstance(given, Iterable) else []
    if found and all(isinstance(each, str | os.PathLike) for each in found):
        return load_lessons(found)
    if not found or not all(isinstance(each, Lesson) for each in found):
        raise LessonError(f"Expected a topic, a lesson file or lessons, not {quoted(given)}.")
    return found
