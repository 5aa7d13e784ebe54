"""All of a server's classes, and who may reach which of their channels."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from acey_widgets.server.board_manager import BoardManager
from acey_widgets.server.channel import Channel, Visitor
from acey_widgets.server.classes.assignment import Assignment
from acey_widgets.server.classes.classroom import Classroom
from acey_widgets.server.classes.drafts import DraftManager
from acey_widgets.server.classes.list_channel import ClassListChannel
from acey_widgets.server.classes.live_class import LiveClass
from acey_widgets.server.classes.protocol import ClassSummary
from acey_widgets.server.classes.rounds import RoundManager
from acey_widgets.server.classes.store import ClassStore
from acey_widgets.server.classes.student_board import BOARD_NAME, StudentBoard
from acey_widgets.server.classes.student_channel import StudentChannel
from acey_widgets.server.classes.teacher_channel import ProjectorChannel, TeacherChannel
from acey_widgets.server.classes.trial_board import TrialBoard
from acey_widgets.server.codes import CodeManager, tidy
from acey_widgets.server.database import Database, NotStored
from acey_widgets.server.settings import Settings
from acey_widgets.server.tables import SharedTable, TableManager
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

_CODE_KIND = "class"


class _Loaded(NamedTuple):
    """One class, and the channels that are shared among its browsers."""

    live: LiveClass
    students: StudentChannel
    teacher: TeacherChannel
    projector: ProjectorChannel


class ClassManager:
    """A class's students and exercises are in memory only from when it is opened until it idles."""

    def __init__(
        self,
        database: Database,
        codes: CodeManager,
        tables: TableManager,
        boards: BoardManager,
        settings: Settings,
    ) -> None:
        self._database, self._codes, self._boards = database, codes, boards
        self._settings, self._store = settings, ClassStore(database)
        self._rounds, self._drafts = RoundManager(tables), DraftManager()
        self._rooms = {room.code: room for room in self._store.without_students()}
        self._loaded: dict[str, _Loaded] = {}
        self._one_load_at_a_time = asyncio.Lock()
        tables.listeners.append(self._note_result)

    def any_open(self) -> bool:
        """Whether students are expected."""
        return any(room.open for room in self._rooms.values())

    def has_place(self, visitor: Visitor, code: str) -> bool:
        """Whether this browser is a student's in the class with this tidy code."""
        if loaded := self._loaded.get(code):
            return loaded.live.room.student_at(visitor.id) is not None
        return code in self._rooms and self._store.has_student_at(code, visitor.id)

    def list_channel(self, visitor: Visitor) -> Channel:
        """For the teacher alone, as are the next five."""
        _require_teacher(visitor)
        sizes = self._store.sizes()
        classes = [
            ClassSummary(title=room.title, code=code, open=room.open, students=sizes.get(code, 0))
            for code, room in reversed(self._rooms.items())
        ]
        return ClassListChannel(classes, self._create, self._drafts, self._settings.limits)

    async def trial_board(self, visitor: Visitor, key: str) -> Channel:
        """Where a lesson file is tried before it is handed out."""
        _require_teacher(visitor)
        draft = self._drafts.get(key)
        assignment = await asyncio.to_thread(draft.proved, draft.assignment.variant)
        self._boards.drop_if_idle(visitor.id, name := f"trial:{key}")
        return self._boards.get(visitor.id, name, partial(TrialBoard, assignment.exercises))

    async def teacher_channel(self, visitor: Visitor, code: str) -> Channel:
        """The grid and the orders."""
        return (await self._for_teacher(visitor, code)).teacher

    async def projector_channel(self, visitor: Visitor, code: str) -> Channel:
        """What the room may see."""
        return (await self._for_teacher(visitor, code)).projector

    async def question_board(self, visitor: Visitor, code: str) -> Channel:
        """Where a question is got ready."""
        return (await self._for_teacher(visitor, code)).teacher.board

    async def room_for_teacher(self, visitor: Visitor, code: str) -> Classroom:
        """To be read at once, and not kept."""
        return (await self._for_teacher(visitor, code)).live.room

    async def student_channel(self, visitor: Visitor, code: str) -> Channel:
        """For anyone with the code. One who has a place is never shut out by others' guesses."""
        found = await self._load(code)
        if not (found and found.live.room.student_at(visitor.id)):
            self._codes.look_up(code, visitor, _CODE_KIND)
        assert found
        return found.students

    async def student_board(self, visitor: Visitor, code: str) -> Channel:
        """The visitor's own board. The refusal does not tell whether the code is a class's."""
        found = await self._load(code)
        student = found.live.room.student_at(visitor.id) if found else None
        if not (found and student and found.live.room.open):
            raise Refused(msg("You have no place in an open class with this code."))
        return self._boards.get(student.id, BOARD_NAME, partial(StudentBoard, found.live, student))

    def sweep(self) -> None:
        """Unload each class that has no page open and no student's board in memory."""
        for code, (live, *channels) in list(self._loaded.items()):
            with suppress(NotStored), self._database.transaction():
                live.save_minutes()
            has_boards = any((key, BOARD_NAME) in self._boards for key in live.room.students)
            if not (has_boards or any(channel.links for channel in channels)):
                del self._loaded[code]
                room = live.room
                self._rooms[code] = replace(room, students={}, assignment=replace(room.assignment))
                room.poll = None  # a coach's answer that is still to come must change nothing

    async def _for_teacher(self, visitor: Visitor, code: str) -> _Loaded:
        _require_teacher(visitor)
        if (found := await self._load(code)) is None:
            raise Refused(msg("There is no such class. It may have been deleted."))
        return found

    async def _load(self, typed: str) -> _Loaded | None:
        """A large class takes a second, in which everybody else must go on being answered."""
        code = tidy(typed)
        if code in self._rooms and code not in self._loaded:
            async with self._one_load_at_a_time:
                if (room := self._rooms.get(code)) and code not in self._loaded:
                    for student in self._store.students_of(room):
                        room.students[student.id] = student
                        await asyncio.sleep(0)
                    room.assignment = await asyncio.to_thread(_read_exercises, room)
                    live = LiveClass(room, self._store, self._rounds, self._boards, self._settings)
                    teacher = TeacherChannel(live, self._drafts, partial(self._delete, room))
                    channels = StudentChannel(live), teacher, ProjectorChannel(live)
                    self._loaded[code] = _Loaded(live, *channels)
        return self._loaded.get(code)

    def _create(self, title: str, assignment: Assignment, asks_number: bool) -> str:
        if len(self._rooms) >= (most := self._settings.limits.classes):
            raise Refused(
                msg("This server keeps at most {most} classes. Delete an old one first.", most=most)
            )
        room = Classroom(self._codes.new(_CODE_KIND), title, assignment, asks_number=asks_number)
        self._store.add(room)
        self._database.after_commit(self._rooms.setdefault, room.code, room)
        return room.code

    def _delete(self, room: Classroom) -> None:
        """Remove every trace of a class from the database."""
        self._database.on_rollback(self._store.restore, room)
        self._rounds.end(room)
        self._store.delete(room)
        self._codes.release(room.code)
        self._database.after_commit(self._forget, room.code)

    def _forget(self, code: str) -> None:
        del self._rooms[code]
        live, students, teacher, projector = self._loaded.pop(code)
        live.room.poll = None
        for key in live.room.students:
            self._boards.drop(key, BOARD_NAME, msg("This class is over."))
        students.end(msg("This class is over."))
        for channel in (teacher, projector):
            channel.end(msg("This class has been deleted."))
        self._database.scrub()

    def _note_result(self, shared: SharedTable) -> None:
        """A game may end, or lose a player, while its class is not loaded."""
        table = shared.table
        for code, room in self._rooms.items():
            if (game := room.game_at(shared.code)) is None:
                continue
            gone = [side for side in table.bots if game.give_to_computer(side)]
            if winner := table.game.winner:
                game.note_win(winner)
            if gone or winner:
                self._store.save(room)
                if loaded := self._loaded.get(code):
                    (loaded.live.tell_everybody if gone else loaded.live.tell_teacher)()


def _read_exercises(room: Classroom) -> Assignment:
    attempted = {key for student in room.students.values() for key in student.results}
    assignment = room.assignment.with_attempted(attempted)
    if not assignment.keys:  # a release has withdrawn every one that was set
        return replace(assignment, track="quick", topics=None, ids=None).pinned()
    return assignment


def _require_teacher(visitor: Visitor) -> None:
    """The teacher is whoever owns the server."""
    if not visitor.is_owner:
        raise Refused(msg("Only the teacher can see this."))
