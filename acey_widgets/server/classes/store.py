"""Classes in the server's database: a row of JSON for each class, and one for each student."""

from __future__ import annotations

import json
from dataclasses import asdict
from sqlite3 import Connection
from typing import Any

from acey_widgets.server.classes.assignment import Assignment
from acey_widgets.server.classes.classroom import ClassGame, Classroom
from acey_widgets.server.classes.poll import Poll
from acey_widgets.server.classes.results import Result, WrongAnswer
from acey_widgets.server.classes.student import Student
from acey_widgets.session.question import CoachsAnswer
from acey_widgets.text.messages import as_data, from_data

_SCHEMA = """
CREATE TABLE IF NOT EXISTS classes (
    code TEXT PRIMARY KEY, assignment TEXT NOT NULL, saved TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS students (
    id TEXT PRIMARY KEY, class TEXT REFERENCES classes ON DELETE CASCADE, saved TEXT NOT NULL);
"""
_OF_A_CLASS = ("title", "open", "poll", "rounds", "playing")


def _fields(value: object) -> dict[str, Any]:
    """Messages are stored so that they can still be translated after a restart."""
    if isinstance(value, Result):
        wrong = {
            k: (as_data(words), moves, place)
            for k, (words, moves, place) in value.wrong_answers.items()
        }
        return vars(value) | {"wrong_answers": wrong}
    if isinstance(value, CoachsAnswer):
        return vars(value) | {"reasons": [*map(as_data, value.reasons)]}
    return vars(value)


_as_json = json.JSONEncoder(default=_fields, separators=(",", ":")).encode


class ClassStore:
    """The database's own version covers these tables."""

    def __init__(self, database: Connection) -> None:
        self._database = database
        database.executescript(_SCHEMA)

    def load(self) -> list[Classroom]:
        """Every class, oldest first."""
        query = "SELECT code, assignment, saved FROM classes ORDER BY rowid"
        rooms = {row[0]: _classroom(*row) for row in self._database.execute(query)}
        for code, saved in self._database.execute("SELECT class, saved FROM students"):
            student = _student(json.loads(saved))
            rooms[code].students[student.id] = student
        return list(rooms.values())

    def restore(self, room: Classroom) -> None:
        """Put all of a class but its students back as it is stored."""
        query = "SELECT saved FROM classes WHERE code = ?"
        [text] = self._database.execute(query, (room.code,)).fetchone()
        vars(room).update(_class_fields(text))

    def restore_student(self, room: Classroom, student: Student) -> None:
        """Put a student back as they are stored, in the object that their board holds."""
        query = "SELECT saved FROM students WHERE id = ?"
        if row := self._database.execute(query, (student.id,)).fetchone():
            vars(student).update(vars(_student(json.loads(row[0]))), busy_since=student.busy_since)
            room.students[student.id] = student
        else:
            room.students.pop(student.id, None)

    def add(self, room: Classroom) -> None:
        """Store a new class."""
        row = (room.code, _as_json(asdict(room.assignment)), _class_as_json(room))
        self._database.execute("INSERT INTO classes VALUES (?, ?, ?)", row)

    def save(self, room: Classroom) -> None:
        """Store all of a class but its students."""
        row = (_class_as_json(room), room.code)
        self._database.execute("UPDATE classes SET saved = ? WHERE code = ?", row)

    def save_student(self, room: Classroom, student: Student) -> None:
        """Store a student and their results, or delete one who is no longer in the class."""
        if student.id not in room.students:
            self._database.execute("DELETE FROM students WHERE id = ?", (student.id,))
            return
        saved = {name: value for name, value in vars(student).items() if name != "busy_since"}
        row = (student.id, room.code, _as_json(saved))
        self._database.execute("INSERT OR REPLACE INTO students VALUES (?, ?, ?)", row)

    def delete(self, room: Classroom) -> None:
        """Delete a class with its students."""
        self._database.execute("DELETE FROM classes WHERE code = ?", (room.code,))


def _class_as_json(room: Classroom) -> str:
    return _as_json({name: getattr(room, name) for name in _OF_A_CLASS})


def _classroom(code: str, assignment: str, text: str) -> Classroom:
    return Classroom(code, assignment=Assignment(**json.loads(assignment)), **_class_fields(text))


def _class_fields(text: str) -> dict[str, Any]:
    saved: dict[str, Any] = json.loads(text)
    saved["rounds"] = [[ClassGame(**game) for game in games] for games in saved["rounds"]]
    if poll := saved["poll"]:
        saved["poll"] = Poll(**poll | {"coach": poll["coach"] and _coach(poll["coach"])})
    return saved


def _coach(saved: dict[str, Any]) -> CoachsAnswer:
    return CoachsAnswer(saved["record"], [*map(from_data, saved["reasons"])], saved["grades"])


def _student(saved: dict[str, Any]) -> Student:
    saved["results"] = {key: _result(each) for key, each in saved["results"].items()}
    return Student(**saved)


def _result(saved: dict[str, Any]) -> Result:
    saved["wrong_answers"] = {
        outcome: WrongAnswer(from_data(words), list(map(tuple, moves)), place and tuple(place))
        for outcome, (words, moves, place) in saved["wrong_answers"].items()
    }
    return Result(**saved)
