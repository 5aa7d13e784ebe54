"""Getting about a course: its map, demonstrations, progress, and the browser's bookmark."""

from __future__ import annotations

import hashlib
from typing import TypedDict

from acey_widgets.display.story import Story
from acey_widgets.engine.rules import as_rules
from acey_widgets.engine.terms import Side
from acey_widgets.lessons import TRACKS, Lesson, Progress, Status, catalog
from acey_widgets.lessons.course.catalog import course_title
from acey_widgets.lessons.course.demos import demonstration
from acey_widgets.lessons.course.identity import is_numbered
from acey_widgets.lessons.course.progress import built_in_marks, every_mark, mark
from acey_widgets.session.modes.course_pages import (
    ChoosingTrack,
    choose_track,
    follow_rules,
    go_to,
)
from acey_widgets.session.modes.exercising import Exercising
from acey_widgets.session.modes.replaying import Demonstrating
from acey_widgets.session.panel import Panel
from acey_widgets.session.protocol import intents
from acey_widgets.session.protocol.panels import MapTopic
from acey_widgets.session.protocol.reading import Intent
from acey_widgets.session.quiz_score import questions
from acey_widgets.session.table import Seat
from acey_widgets.session.views import lesson as lesson_views
from acey_widgets.text.messages import joined, msg
from acey_widgets.text.refused import Refused

MOST_MARKS = 5000


class CourseMap(TypedDict):
    """`track` is the title of the track, if the course is one. `open` is an exercise's number."""

    track: str | None
    title: str
    """That of the lesson file, or nothing."""
    topics: list[MapTopic]
    open: int
    code: str


class ProgressMarks(TypedDict):
    marks: list[str]


class CarriedProgress(ProgressMarks):
    """`rules` is the `Rules.code` of the learner's, if the progress code tells."""

    rules: str | None


class Bookmark(TypedDict):
    """Stored in the browser as it is, under the format's version, so change neither alone.

    `variant` is a `Rules.code`. `page` is shown over the `exercise`. `missed` and `again` are
    those of `QuizScore`.
    """

    track: str | None
    variant: str | None
    exercise: str
    page: str | None
    missed: list[str]
    again: list[str]


class CourseView(TypedDict):
    """`key` names the course's bookmark, and `marks` stand for its solved exercises.

    Nothing is `chosen` while the tracks are on show.
    """

    key: str
    bookmark: Bookmark | None
    marks: list[str]
    count: int
    chosen: bool


class TurnPage(Intent[None], name="lesson.turn"):
    """A step on or back in a demo. From its end, or from a page, it goes on in the course."""

    forward: bool


class GoToExercise(Intent[None], name="lesson.go"):
    index: int


class ReadMap(Intent[CourseMap], name="lesson.map", query=True): ...


class WatchDemo(Intent[None], name="lesson.demo"):
    topic: str
    variant: str


class Reopen(Intent[None], name="lesson.reopen", query=True):
    """The bookmark that the browser has stored."""

    exercise: str
    missed: list[str]
    again: list[str]
    track: str | None = None
    variant: str | None = None
    page: str | None = None


class RestoreProgress(Intent[None], name="lesson.restore", query=True):
    """What the browser has stored. That is right whatever the board has done meanwhile."""

    marks: list[object]


class DropProgress(Intent[None], name="lesson.unsolve", query=True):
    """What another board has forgotten."""

    marks: list[object]


class AddProgressCode(Intent[CarriedProgress], name="lesson.code"):
    code: str


class ForgetProgress(Intent[ProgressMarks], name="lesson.forget"): ...


class CoursePanel(Panel):
    """It is on show in an exercise and on the course's pages alike."""

    name = "course"

    def __init__(self, course: Exercising) -> None:
        super().__init__(course.viewer)
        self._course = course
        self._key = _key_of(course)

    def view(self) -> CourseView:
        course = self._course
        return {
            "key": self._key,
            "bookmark": self._bookmark(),
            "marks": list(filter(None, map(course.progress.mark_of, course.lessons))),
            "count": len(course.lessons),
            "chosen": not _is_choosing(course),
        }

    def on_next(self, intent: intents.GoOnward) -> None:
        if self.viewer.mode is not self._course or (stop := self._course.onward) is None:
            raise Refused(msg("There is no exercise to go on to."))
        go_to(self._course, stop)

    def on_turn(self, intent: TurnPage) -> None:
        course = self._course
        if self.viewer.mode is not course:
            raise Refused(self.viewer.mode.why_not_here)
        course.turn_page(intent.forward)
        if course.attempt.status is Status.SOLVED and (stop := course.onward) is not None:
            go_to(course, stop)

    def on_go(self, intent: GoToExercise) -> None:
        if not 0 <= intent.index < len(self._course.lessons):
            raise Refused(msg("There is no such exercise."))
        self._course.go(intent.index)

    def on_map(self, intent: ReadMap) -> CourseMap:
        course = self._course
        name = course.track_name
        title = name and joined([TRACKS[name], str(course.rules)], ": ")
        topics = lesson_views.topics(course.lessons, course.progress, course.only_rules)
        progress = course.progress.for_course(course.lessons)
        of_file = course_title(course.lessons)
        return {
            "track": title,
            "title": "" if of_file == topics[0]["title"] else of_file,
            "topics": topics,
            "open": course.index,
            "code": (progress.under(course.rules) if name else progress).code,
        }

    def on_tracks(self, intent: intents.ChooseTrack) -> None:
        if not self._course.track_name:
            raise Refused(msg("This course is not one of the tracks."))
        choose_track(self._course)

    def on_demo(self, intent: WatchDemo) -> None:
        game, captions = demonstration(intent.topic, intent.variant)
        table = self.viewer.table.beside(game.copy(0))
        table.seat(dict.fromkeys(Side, Seat()))
        story = Story(game)
        self.viewer.enter(Demonstrating(self.viewer, table, story, story.read_captions(captions)))

    def on_reopen(self, intent: Reopen) -> None:
        """Go back to the bookmark, unless the learner has begun here. What is gone is skipped."""
        course = self._course
        if not course.is_untouched:
            return
        if course.track_name or _is_choosing(course):
            try:
                course.take_track(intent.track or "", as_rules(intent.variant))
            except Refused:
                return
        asked = [each.id for each in questions(course.lessons)]
        course.quiz.missed = set(asked) & set(intent.missed)
        course.quiz.again = [each for each in asked if each in intent.again]
        if (index := course.index_of(intent.exercise)) is None:
            return
        course.go(index)
        if intent.page == "quiz" and asked:
            go_to(course, "quiz")
        elif intent.page == "finish":
            go_to(course, "finish")

    def on_restore(self, intent: RestoreProgress) -> None:
        self._course.add_progress(_stored(intent.marks))

    def on_unsolve(self, intent: DropProgress) -> None:
        self._course.drop_progress(_stored(intent.marks))

    def on_code(self, intent: AddProgressCode) -> CarriedProgress:
        """What is already solved here stays solved. A track goes over to the code's rules."""
        course, carried = self._course, Progress.from_code(intent.code)
        course.set_progress(course.progress | carried)
        if rules := carried.rules:
            follow_rules(course, rules)
        if self.viewer.mode is course and course.exercise in carried:
            course.go(course.first_unsolved())
        return {"marks": sorted(carried.marks), "rules": rules.code if rules else None}

    def on_forget(self, intent: ForgetProgress) -> ProgressMarks:
        """The tracks are one course, so one of them forgets them all."""
        course = self._course
        choosing = self.viewer.mode if _is_choosing(course) else None
        gone = every_mark(course.lessons)
        if course.track_name:
            gone |= every_mark(catalog()) | built_in_marks()
        course.start_over(Progress(gone))
        if choosing:
            self.viewer.enter(choosing)
        return {"marks": sorted(gone)}

    def _bookmark(self) -> Bookmark | None:
        """Where to open after a reload: here or, if this is just solved, where Next leads."""
        course, mode = self._course, self.viewer.mode
        if not self.viewer.used or _is_choosing(course):
            return None
        solved = course.attempt.status is Status.SOLVED
        stop = mode.page_id or (course.onward if solved else course.index)
        return {
            "track": course.track_name,
            "variant": course.rules.code if course.only_rules else None,
            "exercise": course.lessons[stop if isinstance(stop, int) else course.index].id,
            "page": stop if isinstance(stop, str) else None,
            "missed": sorted(course.quiz.missed),
            "again": course.quiz.again,
        }


def _is_choosing(course: Exercising) -> bool:
    return course.viewer.mode.page_id == ChoosingTrack.page_id


def _key_of(course: Exercising) -> str:
    """Names the bookmark, so that each of a notebook's courses has its own."""
    if _is_choosing(course):
        return "chosen"
    if course.track_name:
        return f"{course.track_name}-{course.rules.code}"
    exercises = [
        (_name_of(each), each.course_rules.code if each.needs else each.variant)
        for each in course.lessons
    ]
    return hashlib.sha256(ascii(exercises).encode()).hexdigest()[:8]


def _name_of(lesson: Lesson) -> str:
    """Next week's file may well have the ids 1, 2 and 3 too."""
    own = mark(lesson)
    return own if is_numbered(lesson) and own[0] != "#" else lesson.id


def _stored(marks: list[object]) -> Progress:
    return Progress.from_marks(marks[:MOST_MARKS])
