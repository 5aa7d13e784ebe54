"""A student's board: the class's exercises, with the teacher's question on top while it lasts."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from acey_widgets.engine.game import Game
from acey_widgets.lessons import Activity
from acey_widgets.server.board_channel import BoardChannel
from acey_widgets.server.channel import Link
from acey_widgets.server.classes.live_class import LiveClass
from acey_widgets.server.classes.student import Student
from acey_widgets.server.database import NotStored
from acey_widgets.session import boards
from acey_widgets.session.modes.answering import Answering
from acey_widgets.session.modes.exercising import Exercising
from acey_widgets.session.panel import Panel
from acey_widgets.session.panels.course import (
    AddProgressCode,
    CarriedProgress,
    CoursePanel,
    DropProgress,
    ForgetProgress,
    ProgressMarks,
    Reopen,
    RestoreProgress,
)
from acey_widgets.session.panels.guided_record import GuidedRecordPanel
from acey_widgets.session.viewer import MOST_MODES
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

BOARD_NAME = "class"
_KEPT_BY_THE_CLASS = msg("In a class, your progress is what you solve here, and it stays.")


class _ClassWork(Exercising):
    """What it hears waits in `noted` to be stored, so a handler that fails takes that back too."""

    noted: list[tuple[Activity, bool]]
    """Each with whether it was done at one of the class's exercises."""

    def note_activity(self, activity: Activity) -> None:
        super().note_activity(activity)
        self.noted.append((activity, self.viewer.mode is self))


class _ClassCourse(CoursePanel):
    """The server knows the student's place. What a shared browser has stored is anybody's."""

    def on_reopen(self, intent: Reopen) -> None: ...

    def on_restore(self, intent: RestoreProgress) -> None: ...

    def on_unsolve(self, intent: DropProgress) -> None: ...

    def on_code(self, intent: AddProgressCode) -> CarriedProgress:
        raise Refused(_KEPT_BY_THE_CLASS)

    def on_forget(self, intent: ForgetProgress) -> ProgressMarks:
        raise Refused(_KEPT_BY_THE_CLASS)


def class_panels(course: Exercising) -> list[Panel]:
    """Those of a course, less all that a browser keeps."""
    return [
        _ClassCourse(course) if isinstance(panel, CoursePanel) else panel
        for panel in boards.exercising(course)
        if not isinstance(panel, GuidedRecordPanel)
    ]


class StudentBoard(BoardChannel):
    """It is made afresh from the database whenever it is not in memory."""

    def __init__(self, live: LiveClass, student: Student) -> None:
        self._live, self._student = live, student
        self._assignment = live.room.assignment
        self._question: str | None = None
        self._answering: Answering | None = None
        self.viewer = viewer = boards.viewer_of(Game())
        exercises, progress = live.room.assignment.exercises, live.room.progress_of(student)
        self._course = course = _ClassWork(viewer, exercises, progress)
        course.noted = []
        panels = class_panels(course)
        self._take_up_where_left()
        self._follow_question()
        self._saved_place = self._place()
        super().__init__(viewer, panels)
        live.on_orders.append(self._follow_class)

    def join(self, link: Link) -> None:
        super().join(link)
        if self._student.exercise != self._course.exercise.id:
            # A board that could not be opened would only be tried again.
            with suppress(NotStored), self._live.database.transaction():
                self._save_place()
        self._time_exercise()

    def leave(self, link: Link) -> None:
        super().leave(link)
        self._time_exercise()

    def receive(self, link: Link, message: Mapping[str, object]) -> object:
        """An order may not have reached this board yet, and comes first."""
        if self._may_work(link):
            self._follow_exercises()
            self._follow_question()
            return super().receive(link, message)
        return None

    def save(self) -> None:
        keys, noted = self._live.room.assignment.keys, self._course.noted
        while noted:
            activity, is_assigned = noted.pop(0)
            key = keys.get(activity.lesson.id) if is_assigned and activity.lesson else None
            self._student.note(activity, key)
            self._live.save_student(self._student)
        if self._place() != self._saved_place:
            self._save_place()
        self._time_exercise()

    def _place(self) -> tuple[str, str | None]:
        """The open exercise, with its record if it is a guided game that is under way."""
        course = self._course
        game = course.attempt.game if course.is_whole_game else None
        if game and game.action_count and not (game.winner or game.start.chain):
            return course.exercise.id, game.dumps()
        return course.exercise.id, None

    def _save_place(self) -> None:
        student = self._student
        exercise, record = self._saved_place = self._place()
        if student.exercise != exercise:
            student.begin(exercise)
        student.guided_games.pop(exercise, None)
        if record:
            student.guided_games[exercise] = record
        self._live.save_student(student)

    def _time_exercise(self) -> None:
        self._student.stopwatch.run(bool(self.links) and self.viewer.mode is self._course)

    def close(self) -> None:
        self._live.on_orders.remove(self._follow_class)
        super().close()

    def _follow_exercises(self) -> None:
        """The teacher has set others. Whoever is at one that is as it was goes on undisturbed."""
        room, course = self._live.room, self._course
        if self._assignment is room.assignment:
            return
        self._assignment = room.assignment
        with self.viewer.batch():
            course.lessons = room.assignment.exercises
            course.set_progress(room.progress_of(self._student))
            if course.exercise in course.lessons:
                course.index = course.lessons.index(course.exercise)
            else:
                self._question = self._answering = None
                self._take_up_where_left()
                self._follow_question()

    def _take_up_where_left(self) -> None:
        student, course = self._student, self._course
        for lesson_id, record in list(student.guided_games.items()):
            if (index := course.index_of(lesson_id)) is not None:
                course.go(index)
                with suppress(ValueError):  # a later release may begin the exercise otherwise
                    course.resume(Game.loads(record))
        index = course.index_of(student.exercise or "") or 0
        course.go(next((each for each in course.unsolved() if each >= index), index))
        keys = self._live.room.assignment.keys
        course.quiz.missed = {name for name, key in keys.items() if student.result(key).wrong}

    def _may_work(self, link: Link) -> bool:
        room, student = self._live.room, self._student
        return room.open and student.id in room.students and student.visitor == link.visitor.id

    def _follow_class(self) -> None:
        room, student = self._live.room, self._student
        for link in tuple(self.links):
            if not self._may_work(link):
                link.end(msg("This board is closed."))
        if student.id in room.students:
            self._follow_exercises()
            self._follow_question()
        else:
            self._live.boards.drop(student.id, BOARD_NAME)

    def _follow_question(self) -> None:
        viewer, poll = self.viewer, self._live.room.poll
        if (question := poll.question if poll else None) != self._question:
            self._question = question
            with viewer.batch():
                if viewer.mode is self._answering or (poll and len(viewer.modes) == MOST_MODES):
                    viewer.leave()
                if poll:
                    game = poll.answer_of(self._student.id) or Game.loads(poll.question)
                    give = partial(self._live.answer, self._student)
                    self._answering = Answering(viewer, game, give, poll.task)
                    viewer.enter(self._answering)
        if poll and poll.coach and self._answering and not self._answering.is_revealed:
            self._answering.reveal(poll.coach, poll.answer_of(self._student.id))
