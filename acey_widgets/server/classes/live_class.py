"""A class that is in memory. Every change is stored, and then told to whoever is watching."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from acey_widgets.engine.game import Game
from acey_widgets.server.board_manager import BoardManager
from acey_widgets.server.classes.classroom import Classroom
from acey_widgets.server.classes.rounds import RoundManager
from acey_widgets.server.classes.store import ClassStore
from acey_widgets.server.classes.student import Student
from acey_widgets.server.settings import Settings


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
        room = self.room
        before = {student: dict(vars(student)) for student in room.students.values()}
        with self.database.transaction():
            self.database.on_rollback(self._store.restore, room)
            try:
                yield room
            finally:
                now = {student: vars(student) for student in room.students.values()}
                for student in before | now:
                    if before.get(student) != now.get(student):
                        self.save_student(student)
            self._store.save(room)
            self.tell_teacher()
            for listener in self.on_orders:
                self.database.after_commit(listener)

    def answer(self, student: Student, game: Game) -> None:
        """Take a student's answer, which is nothing to the other students."""
        self.room.answer(student, game)
        self._store.save(self.room)
        self.tell_teacher()

    def save_student(self, student: Student) -> None:
        """Call it after changing one."""
        self._store.save_student(self.room, student)
        self.tell_teacher()

    def tell_teacher(self) -> None:
        """Something that the teacher sees has changed."""
        for listener in self.on_results:
            self.database.after_commit(listener)
