"""One class: its students, the question before it, and its rounds of games."""

from __future__ import annotations

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field

from acey_widgets.engine.game import Game
from acey_widgets.engine.terms import Side
from acey_widgets.lessons import Lesson, Progress
from acey_widgets.server.classes.assignment import Assignment
from acey_widgets.server.classes.poll import Poll
from acey_widgets.server.classes.student import Student
from acey_widgets.server.limits import Limits
from acey_widgets.server.names import folded, sort_key
from acey_widgets.session.question import PASSES, CoachsAnswer
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

TEACHER = "teacher"
"""Stands for her in a game, in the place of a student's id."""


@dataclass
class ClassGame:
    """Two students by their ids, at a table of the server. None is the computer."""

    table: str
    white: str | None
    black: str | None
    over: bool = False
    winner: str | None = None
    left: str | None = None
    """Who went away, and had their seat taken by the computer."""
    closed: bool = False
    """Whether its table has gone."""

    def note_win(self, side: Side) -> None:
        """The game is over."""
        self.over, self.winner = True, self.white if side is Side.WHITE else self.black

    def give_to_computer(self, side: Side) -> bool:
        """Says whether a person had that seat, who now has no result."""
        if (player := getattr(self, side.value)) is not None:
            self.left = player
            setattr(self, side.value, None)
        return player is not None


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
    short_games: bool = True
    locked: bool = False
    """Whether new names are refused."""
    asks_number: bool = False
    address: str | None = None
    """Which of this computer's the teacher has picked for the invitation."""
    students: dict[str, Student] = field(default_factory=dict)

    @property
    def roster(self) -> list[Student]:
        """In the order of their names."""
        return sorted(self.students.values(), key=lambda student: sort_key(student.name))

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

    def called(self, name: str) -> Student | None:
        """Whose name this is, or looks like."""
        return next((s for s in self.students.values() if folded(s.name) == folded(name)), None)

    def join(self, visitor: str, name: str, limits: Limits) -> Student:
        """A new student, whose name nobody else has."""
        if self.locked:
            raise Refused(msg("This class takes no new names. Ask your teacher."))
        if len(self.students) >= (most := limits.students_per_class):
            raise Refused(msg("This class is full: it has {most} students.", most=most))
        made_here = sum(each.joined_from == visitor for each in self.students.values())
        if made_here >= (most := limits.students_per_browser):
            raise Refused(
                msg(
                    "{most} students have joined on this device, which is the limit. Join on "
                    "another, or ask your teacher.",
                    most=most,
                )
            )
        student = Student(secrets.token_urlsafe(16), name, visitor, joined_from=visitor)
        self.students[student.id] = student
        return student

    def rename(self, student: Student, name: str) -> None:
        """Give a student a name that nobody else has."""
        if self.called(name) not in (None, student):
            raise Refused(msg("Another student is called {name}.", name=name))
        student.name = name

    def remove(self, student: Student) -> None:
        """Forget a student and their answer. A finished game still counts for the opponent."""
        del self.students[student.id]
        if self.poll:
            self.poll.answers.pop(student.id, None)
        for games in self.rounds:
            games[:] = [g for g in games if g.over or student.id not in (g.white, g.black)]

    def set_exercises(self, assignment: Assignment) -> None:
        """Whoever is at an exercise that has gone goes on to the next. Its question goes too."""
        before, self.assignment = self.assignment.keys, assignment
        now, order = assignment.keys, list(before)
        for student in self.students.values():
            if (key := student.exercise) in before and before[key] != now.get(key):
                student.begin(next((k for k in order[order.index(key) :] if k in now), None))
        asked = self.poll.exercise if self.poll and not self.poll.coach else None
        if asked and before.get(asked) != now.get(asked):
            self.poll = None

    def progress_of(self, student: Student) -> Progress:
        """What they have solved in this class."""
        exercises, keys = self.assignment.exercises, self.assignment.keys
        return Progress.of(each for each in exercises if student.result(keys[each.id]).solved)

    def exercise(self, key: str | None) -> Lesson | None:
        """The one with this id, if it is set."""
        return next((each for each in self.assignment.exercises if each.id == key), None)

    def ask(self, poll: Poll) -> None:
        """Put a question on every student's board."""
        self.require_open()
        if self.poll:
            raise Refused(msg("The class has a question already. End that one first."))
        self.poll = poll

    def show_answers(self) -> Poll:
        """Put the answers on the projector."""
        if self.poll is None:
            raise Refused(msg("There is no question before the class."))
        self.poll.shown = True
        return self.poll

    def answer(self, student: Student, game: Game | None) -> None:
        """Take an answer, or let one be taken back, until the coach's is out."""
        if not self.poll or self.poll.coach:
            return
        if game:
            self.poll.answers[student.id] = game.dumps()
        else:
            self.poll.answers.pop(student.id, None)

    def reveal(self, poll: Poll, coach: CoachsAnswer) -> None:
        """Close a question with the coach's answer, and credit those who did as well."""
        poll.shown, poll.coach = True, coach
        for key, student in self.students.items():
            if answer := poll.answer_of(key):
                student.questions += 1
                student.good_answers += coach.grade_of(answer) in PASSES

    def game_at(self, table: str) -> ClassGame | None:
        """The class's game at a table, until it is over. A rematch is for fun, and is none."""
        return next((each for each in self.games_on if each.table == table and not each.over), None)

    def games_of(self, student: Student) -> list[ClassGame]:
        """Their games, earliest first."""
        return [g for games in self.rounds for g in games if student.id in (g.white, g.black)]

    def record_of(self, student: Student) -> tuple[int, int]:
        """How many games they have finished, in all the rounds, and how many they have won."""
        winners = [game.winner for game in self.games_of(student) if game.over]
        return len(winners), winners.count(student.id)

    def game_in_hand(self, player: str) -> ClassGame | None:
        """The game at whose table this student, or the teacher, is sitting."""
        known = {None, TEACHER, *self.students} if self.playing else set()
        for game in self.games_on:
            players = {game.white, game.black}
            if player in players and not game.closed and players <= known:
                return game
        return None

    def is_free(self, player: str) -> bool:
        """Whether they have no game to finish."""
        return not any(
            player in (game.white, game.black) and not (game.over or game.closed)
            for game in self.games_on
        )

    def free_of(self, players: Iterable[str]) -> list[str]:
        """Those of these students who could be paired."""
        return sorted(key for key in players if key in self.students and self.is_free(key))
