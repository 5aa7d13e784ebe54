"""The channel by which students join a class, and learn what their page is to show."""

from __future__ import annotations

from acey_widgets.server.channel import Channel, Link, Visitor
from acey_widgets.server.classes import requests
from acey_widgets.server.classes.live_class import LiveClass
from acey_widgets.server.classes.protocol import StudentView
from acey_widgets.server.classes.student import Student, read_student_name, read_student_number
from acey_widgets.server.classes.views import student_view
from acey_widgets.server.codes import letters_of
from acey_widgets.server.limits import RateLimit
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused


class StudentChannel(Channel):
    """Each browser is told of its own student alone."""

    def __init__(self, live: LiveClass) -> None:
        super().__init__()
        self._live = live
        self._told: dict[Link, StudentView] = {}
        self._guesses = RateLimit(live.settings.limits.wrong_rejoin_codes)
        live.on_orders.append(self._update)

    def join(self, link: Link) -> None:
        super().join(link)
        self._update()

    def leave(self, link: Link) -> None:
        super().leave(link)
        self._told.pop(link, None)
        self._count_heads()

    def on_join(self, intent: requests.Join, visitor: Visitor) -> str | None:
        live, limits = self._live, self._live.settings.limits
        if live.room.student_at(visitor.id):
            return None
        if not live.room.open:
            raise Refused(msg("This class is closed."))
        name = read_student_name(intent.name, limits)
        if student := live.room.called(name):
            return self._rejoin(student, letters_of(intent.rejoin), visitor)
        if intent.rejoin.strip():
            return msg("Nobody here has that name. Type it as your teacher has it.")
        number = self._read_number(intent.number) if live.room.asks_number else ""
        with live.change() as room:
            room.join(visitor.id, name, limits).number = number
        return None

    def on_number(self, intent: requests.GiveNumber, visitor: Visitor) -> None:
        room = self._live.room
        if (student := room.student_at(visitor.id)) and room.asks_number and not student.number:
            number = self._read_number(intent.number)
            with self._live.change():
                student.number = number

    def _read_number(self, given: str) -> str:
        if not (number := read_student_number(given, self._live.settings.limits)):
            raise Refused(msg("Type your student number."))
        return number

    def _rejoin(self, student: Student, typed: str, visitor: Visitor) -> str | None:
        """Guesses count against the code, so a new one from the teacher works at once."""
        if not typed:
            return msg(
                "Somebody here has that name. Add an initial to yours. If it is you, on another "
                "device, type your rejoin code."
            )
        if not self._guesses.has_room(student.rejoin_code):
            return msg("Too many wrong codes were tried. Wait a minute, and try again.")
        if typed != student.rejoin_code:
            self._guesses.spend(student.rejoin_code)
            return msg("That rejoin code is not right. Your teacher can tell you yours.")
        with self._live.change() as room:
            student.visitor = visitor.id
            self._live.rounds.follow(room, student)
        return None

    def on_sign_out(self, intent: requests.SignOut, visitor: Visitor) -> None:
        if student := self._live.room.student_at(visitor.id):
            with self._live.change() as room:
                student.visitor = None
                self._live.rounds.follow(room, student)

    def _update(self) -> None:
        room = self._live.room
        students = {each.visitor: each for each in room.students.values()}
        for link in tuple(self.links):
            view = student_view(room, students.get(link.visitor.id))
            if view != self._told.get(link):
                self._told[link] = view
                link.send(view)
        self._count_heads()

    def _count_heads(self) -> None:
        live, visitors = self._live, {link.visitor.id for link in self.links}
        here = {key for key, each in live.room.students.items() if each.visitor in visitors}
        if here != live.here:
            live.here = here
            live.tell_teacher()
