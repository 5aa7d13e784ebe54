"""A class that is in memory. Every change is stored, and then told to whoever is watching."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tornado.ioloop import IOLoop

from acey_widgets.engine.game import Game
from acey_widgets.engine.listeners import call_all
from acey_widgets.server.board_manager import BoardManager
from acey_widgets.server.classes.classroom import Classroom
from acey_widgets.server.classes.rounds import RoundManager
from acey_widgets.server.classes.store import ClassStore
from acey_widgets.server.classes.student import Student
from acey_widgets.server.settings import Settings

_BOARDS_AT_ONCE = 8


class LiveClass:
    """Channels listen here, and know nothing of each other."""

    def __init__(
        self,
        room: Classroom,
        store: ClassStore,
        rounds: RoundManager,
        boards: BoardManager,
        settings: Settings,
    ) -> None:
        self.room, self.rounds, self.boards, self.settings = room, rounds, boards, settings
        self.database, self._store = store.database, store
        self.here: set[str] = set()
        """The ids of the students who have the page open."""
        self.on_results: list[Callable[[], None]] = []
        """Called for whatever the teacher may see, which is often."""
        self.on_orders: list[Callable[[], None]] = []
        """Called when what students are to do, or who they are, has changed."""

    @contextmanager
    def change(self) -> Iterator[Classroom]:
        """Store what a block does to the class, and then tell everybody.

        A student who has come, gone or had a field set is stored too. After a change deep in
        their results, call `save_student`.
        """
        room, assignment = self.room, self.room.assignment
        before = {student: student.stored_fields() for student in room.students.values()}
        with self.database.transaction():
            self.database.on_rollback(self._store.restore, room)
            try:
                yield room
            finally:
                self._save_students(before)
                if room.assignment is not assignment:
                    self._store.save_assignment(room, assignment)
            self._store.save(room)
            self.tell_everybody()

    def tell_everybody(self) -> None:
        """What some student is to do has changed."""
        self.tell_teacher()
        self.database.after_commit(self._tell_students, *self.on_orders)

    def answer(self, student: Student, game: Game | None) -> None:
        """Take a student's answer, or take it back. That is nothing to the other students."""
        if game is None and not (self.room.poll and student.id in self.room.poll.answers):
            return
        self.room.answer(student, game)
        self._store.save(self.room)
        self.tell_teacher()

    def save_student(self, student: Student) -> None:
        """Call it after changing one."""
        self._store.save_student(self.room, student)
        self.tell_teacher()

    def save_minutes(self) -> None:
        """Store how long each has been at their exercise, so that a restart frees nobody stuck."""
        for student in self.room.students.values():
            if student.minutes != (minutes := student.stopwatch.minutes):
                student.minutes = minutes
                self._store.save_fields(self.room, student, ("minutes",))

    def tell_teacher(self) -> None:
        """Something that the teacher sees has changed."""
        for listener in self.on_results:
            self.database.after_commit(listener)

    def _save_students(self, before: dict[Student, dict[str, object]]) -> None:
        now = {student: student.stored_fields() for student in self.room.students.values()}
        for student in before | now:
            if student not in before or student not in now:
                self.save_student(student)
            elif before[student] != (fields := now[student]):
                names = tuple(name for name in fields if fields[name] != before[student][name])
                self._store.save_fields(self.room, student, names)
                self.tell_teacher()

    def _tell_students(self, *listeners: Callable[[], None]) -> None:
        """Each board may make a snapshot, so others are served between one lot and the next."""
        if later := listeners[_BOARDS_AT_ONCE:]:
            IOLoop.current().add_callback(self._tell_students, *later)
        call_all(each for each in listeners[:_BOARDS_AT_ONCE] if each in self.on_orders)
