"""A class on a running server. Every change is stored, and then told to whoever is watching."""

from __future__ import annotations

import random
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from acey_widgets.engine.game import Game
from acey_widgets.engine.position import SHORT_GAME
from acey_widgets.engine.terms import Side
from acey_widgets.server.classes.classroom import ClassGame, Classroom, NameTaken
from acey_widgets.server.classes.pairing import Pair, pair_up
from acey_widgets.server.classes.poll import Poll
from acey_widgets.server.classes.store import ClassStore
from acey_widgets.server.classes.student import Student
from acey_widgets.server.database import NotStored
from acey_widgets.server.limits import read_name
from acey_widgets.server.site import Site
from acey_widgets.server.tables import SharedTable
from acey_widgets.session.question import coachs_answer
from acey_widgets.session.table import Seat, Table
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

_COMPUTER = "novice"
_MOST_GRADINGS = 3
_BLANKS = " \u200c\u200d\u2800\u3164\uffa0"


class LiveClass:
    """Change it inside a transaction. Channels listen here, and are told once that is stored."""

    def __init__(self, site: Site, store: ClassStore, room: Classroom) -> None:
        self.site, self.room, self._store = site, room, store
        self._database = site.database
        self.here: set[str] = set()
        """The ids of the students who have the page open."""
        self.is_deleted = False
        self.on_results: list[Callable[[], None]] = []
        """Called for whatever the teacher may see, which is often."""
        self.on_orders: list[Callable[[], None]] = []
        """Called when what students are to do, or who they are, has changed."""

    def join(self, visitor_id: str, name: object, rejoin_code: str) -> None:
        """Give a browser a place, and with a rejoin code the seat that goes with it."""
        room, most = self.room, self.site.limits.students_per_class
        if room.student_at(visitor_id):
            return
        name = self._read_name(name)
        try:
            self._moved(room.join(visitor_id, name, rejoin_code, most))
        except NameTaken:
            if rejoin_code and (student := room.called(name)):
                self.save_student(student)  # the wrong guess counts
            raise

    def sign_out(self, student: Student) -> None:
        """Free a shared device. The place stays, to be taken up with a rejoin code."""
        student.visitor = None
        self._moved(student)

    def allow_rejoining(self, student: Student) -> None:
        """Make a rejoin code for the teacher to pass on."""
        self.room.allow_rejoining(student)
        self.save_student(student)

    def rename(self, student: Student, name: object) -> None:
        """A game that is under way keeps the old name."""
        self.room.rename(student, self._read_name(name))
        self.save_student(student)
        self._changed()

    def remove(self, student: Student) -> None:
        """Delete a student, and the table that has their name."""
        game = self.room.game_in_hand(student)
        self.room.remove(student)
        self.save_student(student)
        self._changed()
        if game:
            self.site.tables.delete(game.table)
        self._database.after_commit(self._database.scrub)

    def set_open(self, is_open: bool) -> None:
        """A closed class keeps everything, and lets no student in."""
        self.room.open = is_open
        self._changed()

    def delete(self) -> None:
        """Remove every trace of the class from the database."""
        self.end_games()
        self._store.delete(self.room)
        self.site.codes.release(self.room.code)
        self._database.after_commit(self._forget)

    def ask(self, question: Game) -> None:
        """Put a question on every student's board."""
        self._require_open()
        if self.room.poll:
            raise Refused(msg("The class has a question already. End that one first."))
        self.room.poll = Poll(question.dumps())
        self._changed()

    def answer(self, student: Student, game: Game) -> None:
        """Take a student's answer."""
        self.room.answer(student, game)
        self._save_class()

    def show_answers(self) -> None:
        """Put the answers on the projector."""
        if (poll := self.room.poll) is None:
            raise Refused(msg("There is no question before the class."))
        poll.shown = True
        self._changed()

    async def reveal(self) -> None:
        """Give the coach's answer, unless the question has gone while the coach thought."""
        if (asked := self.room.poll) is None:
            return
        poll: Poll | None = asked
        for _ in range(_MOST_GRADINGS):  # an answer may come in meanwhile
            assert poll
            graded = list(poll.answers.values())
            coach = await self.site.pool.run(partial(coachs_answer, poll.question, graded))
            poll = self.room.poll
            if not poll or poll.question != asked.question or poll.coach or self.is_deleted:
                return
            if graded == list(poll.answers.values()):
                break
        assert poll
        with suppress(NotStored), self._database.transaction():
            self.room.reveal(poll, coach)
            for student in self.room.students.values():
                self.save_student(student)
            self._changed()

    def end_question(self) -> None:
        """Everyone goes back to where they were."""
        self.room.poll = None
        self._changed()

    def pair(self, *, short: bool) -> None:
        """Seat everyone who is here."""
        self._require_open()
        room = self.room
        if room.playing:
            raise Refused(msg("The class is playing already. End those games first."))
        if not self.here:
            raise Refused(msg("No student is here to play."))
        earlier = [(game.white, game.black) for games in room.rounds for game in games]
        pairs = pair_up(sorted(self.here), earlier, random.Random())
        room.rounds.append([ClassGame(self._open_table(each, short).code, *each) for each in pairs])
        room.playing = True
        self._changed()

    def end_games(self) -> None:
        """The results stay, and the tables go."""
        games = self.room.rounds[-1] if self.room.playing else []
        self.room.playing = False
        self._changed()
        for game in games:
            self.site.tables.delete(game.table)

    def table_changed(self, shared: SharedTable) -> None:
        """Note a result. A rematch is for fun, and does not change it."""
        games = self.room.rounds[-1] if self.room.playing else []
        game = next((each for each in games if each.table == shared.code), None)
        if game and not game.over and (winner := shared.table.game.winner):
            game.over, game.winner = True, game.white if winner is Side.WHITE else game.black
            self._save_class()

    def save_student(self, student: Student) -> None:
        """Call it after changing one."""
        self._database.on_rollback(self._store.restore_student, self.room, student)
        self._database.before_commit(self._store.save_student, self.room, student)
        self.tell_teacher()

    def tell_teacher(self) -> None:
        """Something that the teacher sees has changed."""
        for listener in self.on_results:
            self._database.after_commit(listener)

    def _save_class(self) -> None:
        self._database.on_rollback(self._store.restore, self.room)
        self._database.before_commit(self._store.save, self.room)
        self.tell_teacher()

    def _changed(self) -> None:
        self._save_class()
        self._database.after_commit(self._tell_students)

    def _tell_students(self) -> None:
        for listener in tuple(self.on_orders):
            self._database.after_commit(listener)

    def _forget(self) -> None:
        self.is_deleted = True
        self.room.students.clear()
        self._tell_students()
        self._database.scrub()

    def _moved(self, student: Student) -> None:
        """A seat goes with its student. One who has no device keeps it under their own id."""
        self.save_student(student)
        game = self.room.game_in_hand(student)
        if game and (shared := self.site.tables.get(game.table)):
            side = Side.WHITE if game.white == student.id else Side.BLACK
            holder = student.visitor or student.id
            for each in shared.boards.keys() & {shared.players[side], holder}:
                shared.boards[each].end(msg("Your seat has moved to another device."))
                self._database.after_commit(self.site.boards.drop, each, f"table:{shared.code}")
            shared.players[side] = holder
            shared.save()
        self._changed()

    def _open_table(self, pair: Pair, short: bool) -> SharedTable:
        students = {side: self.room.students[k] for side, k in zip(Side, pair, strict=True) if k}
        names = {side: each.name for side, each in students.items()}
        start = SHORT_GAME if short else None
        game = Game(self.room.assignment.variant, position=start, names=names)
        computer = {side: Seat.of(_COMPUTER) for side in Side if side not in students}
        seated = {side: each.visitor or each.id for side, each in students.items()}
        return self.site.tables.open(Table(game, computer), seated)

    def _read_name(self, given: object) -> str:
        name = read_name(given, self.site.limits)
        if not name.strip(_BLANKS):
            raise Refused(msg("Type a name."))
        return name

    def _require_open(self) -> None:
        if not self.room.open:
            raise Refused(msg("The class is closed. Open it again first."))
