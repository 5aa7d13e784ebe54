"""Classes in the server's database: a row of JSON for each class, and one for each student."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from acey_widgets.server.classes.assignment import Assignment
from acey_widgets.server.classes.classroom import ClassGame, Classroom
from acey_widgets.server.classes.poll import Poll
from acey_widgets.server.classes.results import Result
from acey_widgets.server.classes.student import Student
from acey_widgets.server.database import Database
from acey_widgets.session.question import CoachsAnswer
from acey_widgets.text.messages import as_data, from_data

_OF_A_CLASS = (
    "title",
    "open",
    "poll",
    "rounds",
    "playing",
    "short_games",
    "locked",
    "asks_number",
    "address",
)


def _fields(value: object) -> dict[str, Any]:
    """Messages are stored so that they can still be translated after a restart."""
    if isinstance(value, Result):
        wrong = {outcome: json.loads(text) for outcome, text in value.wrong_answers.items()}
        return vars(value) | {"wrong_answers": wrong}
    if isinstance(value, Poll):
        return vars(value) | {"task": value.task and as_data(value.task)}
    if isinstance(value, CoachsAnswer):
        return vars(value) | {"reasons": [*map(as_data, value.reasons)]}
    return vars(value)


_as_json = json.JSONEncoder(default=_fields, separators=(",", ":")).encode


class ClassStore:
    """What is saved is written when the transaction ends, and read back if that fails."""

    def __init__(self, database: Database) -> None:
        self.database = database

    def without_students(self) -> list[Classroom]:
        """Every class, oldest first."""
        query = "SELECT code, assignment, saved FROM classes ORDER BY rowid"
        return [_classroom(*row) for row in self.database.execute(query)]

    def students_of(self, room: Classroom) -> Iterator[Student]:
        """Each is read as it is asked for, and no statement stays open in between."""
        query = "SELECT id FROM students WHERE class = ?"
        for [key] in self.database.execute(query, (room.code,)).fetchall():
            if student := self._read_student(key):
                yield student

    def sizes(self) -> dict[str, int]:
        """How many students each class has, by its code."""
        return dict(self.database.execute("SELECT class, count(*) FROM students GROUP BY class"))

    def has_student_at(self, code: str, visitor: str) -> bool:
        """Whether this browser holds a place in a class, which need not be in memory."""
        query = """SELECT 1 FROM students WHERE class = :code AND instr(saved, :visitor)
            AND json_extract(saved, '$.visitor') = :visitor"""
        return bool(self.database.execute(query, {"code": code, "visitor": visitor}).fetchone())

    def add(self, room: Classroom) -> None:
        """Store a new class."""
        row = (room.code, _as_json(asdict(room.assignment)), _class_as_json(room))
        self.database.execute("INSERT INTO classes VALUES (?, ?, ?)", row)

    def save(self, room: Classroom) -> None:
        """Store all of a class but its students."""
        self.database.on_rollback(self.restore, room)
        self.database.before_commit(self._write, room)

    def save_assignment(self, room: Classroom, before: Assignment) -> None:
        """Store a class's exercises, which have taken the place of others."""
        self.database.on_rollback(setattr, room, "assignment", before)
        self.database.before_commit(self._write_assignment, room)

    def save_student(self, room: Classroom, student: Student) -> None:
        """Store a student and their results, or delete one who is no longer in the class."""
        self.database.on_rollback(self._restore_student, room, student)
        self.database.before_commit(self._write_student, room, student)

    def save_fields(self, room: Classroom, student: Student, names: tuple[str, ...]) -> None:
        """Store these of a student's fields. A hundred students' results take long to write."""
        self.database.on_rollback(self._restore_student, room, student)
        self.database.before_commit(self._write_fields, student, names)

    def delete(self, room: Classroom) -> None:
        """Delete a class with its students."""
        self.database.execute("DELETE FROM classes WHERE code = ?", (room.code,))

    def restore(self, room: Classroom) -> None:
        """Put all of a class but its students back as it is stored."""
        query = "SELECT saved FROM classes WHERE code = ?"
        [text] = self.database.execute(query, (room.code,)).fetchone()
        stored = Classroom(room.code, assignment=room.assignment, **_class_fields(text))
        vars(room).update({name: getattr(stored, name) for name in _OF_A_CLASS})

    def _write(self, room: Classroom) -> None:
        row = (_class_as_json(room), room.code)
        self.database.execute("UPDATE classes SET saved = ? WHERE code = ?", row)

    def _write_assignment(self, room: Classroom) -> None:
        row = (_as_json(asdict(room.assignment)), room.code)
        self.database.execute("UPDATE classes SET assignment = ? WHERE code = ?", row)

    def _write_student(self, room: Classroom, student: Student) -> None:
        if student.id not in room.students:
            self.database.execute("DELETE FROM students WHERE id = ?", (student.id,))
            return
        saved = student.stored_fields()
        row = (student.id, room.code, _as_json(saved))
        self.database.execute("INSERT OR REPLACE INTO students VALUES (?, ?, ?)", row)

    def _write_fields(self, student: Student, names: tuple[str, ...]) -> None:
        pairs = [part for name in names for part in (f"$.{name}", _as_json(getattr(student, name)))]
        update = f"UPDATE students SET saved = json_set(saved{', ?, json(?)' * len(names)})"
        self.database.execute(f"{update} WHERE id = ?", (*pairs, student.id))

    def _read_student(self, key: str) -> Student | None:
        row = self.database.execute("SELECT saved FROM students WHERE id = ?", (key,)).fetchone()
        return _student(json.loads(row[0])) if row else None

    def _restore_student(self, room: Classroom, student: Student) -> None:
        """The object stays the same, since their board holds it."""
        if stored := self._read_student(student.id):
            same = stored.exercise == student.exercise
            vars(student).update(vars(stored), stopwatch=(student if same else stored).stopwatch)
            room.students[student.id] = student
        else:
            room.students.pop(student.id, None)


def _class_as_json(room: Classroom) -> str:
    return _as_json({name: getattr(room, name) for name in _OF_A_CLASS})


def _classroom(code: str, assignment: str, text: str) -> Classroom:
    return Classroom(code, assignment=Assignment(**json.loads(assignment)), **_class_fields(text))


def _class_fields(text: str) -> dict[str, Any]:
    saved: dict[str, Any] = json.loads(text)
    saved["rounds"] = [[ClassGame(**game) for game in games] for games in saved["rounds"]]
    if poll := saved["poll"]:
        coach, task = poll["coach"], poll.get("task")
        saved["poll"] = Poll(
            **poll | {"coach": coach and _coach(coach), "task": task and from_data(task)}
        )
    return saved


def _coach(saved: dict[str, Any]) -> CoachsAnswer:
    return CoachsAnswer(saved["record"], [*map(from_data, saved["reasons"])], saved["grades"])


def _student(saved: dict[str, Any]) -> Student:
    saved["results"] = {key: _result(each) for key, each in saved["results"].items()}
    return Student(**saved)


def _result(saved: dict[str, Any]) -> Result:
    saved["wrong_answers"] = {key: _as_json(each) for key, each in saved["wrong_answers"].items()}
    return Result(**saved)
