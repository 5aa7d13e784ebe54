"""One class: its students, the question before it, and its rounds of games."""

from __future__ import annotations

import secrets
import unicodedata
from dataclasses import dataclass, field

from acey_widgets.engine.game import Game
from acey_widgets.engine.terms import Side
from acey_widgets.lessons import Lesson, Progress
from acey_widgets.server.classes.assignment import Assignment
from acey_widgets.server.classes.poll import Poll
from acey_widgets.server.classes.student import Student
from acey_widgets.session.question import CoachsAnswer
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

MOST_REJOIN_MISSES = 5


class NameTaken(Refused):
    """The student may pick another name, or prove with a rejoin code that it is theirs."""


@dataclass
class ClassGame:
    """Two students by their ids, at a table of the server. None is the computer."""

    table: str
    white: str
    black: str | None
    over: bool = False
    winner: str | None = None


@dataclass(eq=False)
class Classroom:
    """Names come in already cleaned. Change it inside `LiveClass.change()`."""

    code: str
    title: str
    assignment: Assignment
    open: bool = True
    poll: Poll | None = None
    rounds: list[list[ClassGame]] = field(default_factory=list)
    playing: bool = False
    """Whether the students of the latest round are at their tables."""
    students: dict[str, Student] = field(default_factory=dict)

    @property
    def roster(self) -> list[Student]:
        """In the order of their names."""
        return sorted(self.students.values(), key=lambda student: _folded(student.name))

    @property
    def games_on(self) -> list[ClassGame]:
        """Those of the round that is being played."""
        return self.rounds[-1] if self.playing else []

    def require_open(self) -> None:
        """Refuse an order that needs the students."""
        if not self.open:
            raise Refused(msg("The class is closed. Open it again first."))

    def student(self, key: str) -> Student:
        """The student with this id."""
        if key not in self.students:
            raise Refused(msg("That student is no longer in the class."))
        return self.students[key]

    def student_at(self, visitor: str) -> Student | None:
        """Whose place this browser holds."""
        return next((each for each in self.students.values() if each.visitor == visitor), None)

    def join(self, visitor: str, name: str, rejoin_code: str, most_students: int) -> Student:
        """A new student, or with a rejoin code an old one on a new device."""
        if not self.open:
            raise Refused(msg("This class is closed."))
        if student := self._called(name):
            self._check_rejoin_code(student, rejoin_code)
            student.visitor, student.rejoin_code = visitor, None
            return student
        if rejoin_code.strip():
            raise NameTaken(msg("Nobody here has that name. Type it as your teacher has it."))
        if len(self.students) >= most_students:
            raise Refused(msg("This class is full: it has {most} students.", most=most_students))
        student = Student(secrets.token_urlsafe(16), name, visitor)
        self.students[student.id] = student
        return student

    def allow_rejoining(self, student: Student) -> None:
        """Make a code, good for one use, that moves this place to another device."""
        student.rejoin_code, student.rejoin_misses = f"{secrets.randbelow(10**6):06}", 0

    def rename(self, student: Student, name: str) -> None:
        """Give a student a name that nobody else has."""
        if self._called(name) not in (None, student):
            raise Refused(msg("Another student is called {name}.", name=name))
        student.name = name

    def remove(self, student: Student) -> None:
        """Forget a student and their answer. A finished game still counts for the opponent."""
        del self.students[student.id]
        if self.poll:
            self.poll.answers.pop(student.id, None)
        for games in self.rounds:
            games[:] = [g for g in games if g.over or student.id not in (g.white, g.black)]

    def progress_of(self, student: Student) -> Progress:
        """What they have solved in this class."""
        return Progress.of(e for e in self.assignment.exercises if student.result(e).solved)

    def exercise_of(self, student: Student) -> Lesson | None:
        """The one that they have open."""
        return next((e for e in self.assignment.exercises if e.id == student.exercise), None)

    def ask(self, question: Game) -> None:
        """Put a question on every student's board."""
        self.require_open()
        if self.poll:
            raise Refused(msg("The class has a question already. End that one first."))
        self.poll = Poll(question.dumps())

    def show_answers(self) -> Poll:
        """Put the answers on the projector."""
        if self.poll is None:
            raise Refused(msg("There is no question before the class."))
        self.poll.shown = True
        return self.poll

    def answer(self, student: Student, game: Game) -> None:
        """Take an answer, or a changed one, until the coach's is out."""
        if self.poll and not self.poll.coach:
            self.poll.answers[student.id] = game.dumps()

    def reveal(self, poll: Poll, coach: CoachsAnswer) -> None:
        """Close a question with the coach's answer, and credit those who did as well."""
        poll.shown, poll.coach = True, coach
        for key, student in self.students.items():
            if answer := poll.answer_of(key):
                student.questions += 1
                student.good_answers += coach.grades.get(str(answer.position)) in ("best", "good")

    def note_win(self, table: str, winner: Side) -> bool:
        """Says whether it is a result of this class's. A rematch is for fun, and is none."""
        game = next((each for each in self.games_on if each.table == table and not each.over), None)
        if game:
            game.over, game.winner = True, game.white if winner is Side.WHITE else game.black
        return game is not None

    def games_of(self, student: Student) -> list[ClassGame]:
        """Their games, earliest first."""
        return [g for games in self.rounds for g in games if student.id in (g.white, g.black)]

    def game_in_hand(self, student: Student) -> ClassGame | None:
        """Their game of the round that is on, unless the opponent has been removed."""
        for game in self.games_on:
            players = {game.white, game.black} - {None}
            if student.id in players and players <= self.students.keys():
                return game
        return None

    def _called(self, name: str) -> Student | None:
        return next((s for s in self.students.values() if _folded(s.name) == _folded(name)), None)

    def _check_rejoin_code(self, student: Student, typed: str) -> None:
        digits = "".join(filter(str.isdecimal, unicodedata.normalize("NFKC", typed)))
        if not typed.strip():
            raise NameTaken(
                msg(
                    "Somebody here has that name. Add an initial to yours. If it is you, on "
                    "another device, ask your teacher for a rejoin code."
                )
            )
        if digits != student.rejoin_code:
            student.rejoin_misses += 1
            if student.rejoin_misses >= MOST_REJOIN_MISSES:
                student.rejoin_code = None
            raise NameTaken(msg("That rejoin code is not right. Ask your teacher for a new one."))


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()
