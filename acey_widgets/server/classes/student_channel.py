"""The channel by which students join a class, and learn what their page is to show."""

from __future__ import annotations

from acey_widgets.server.channel import Channel, Link, Visitor
from acey_widgets.server.classes import requests
from acey_widgets.server.classes.classroom import NameTaken
from acey_widgets.server.classes.live_class import LiveClass
from acey_widgets.server.classes.protocol import StudentView
from acey_widgets.server.classes.student import read_student_name
from acey_widgets.server.classes.views import student_view


class StudentChannel(Channel):
    """Each browser is told of its own student alone."""

    def __init__(self, live: LiveClass) -> None:
        super().__init__()
        self._live = live
        self._told: dict[Link, StudentView] = {}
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
        name = read_student_name(intent.name, limits)
        try:
            with live.change() as room:
                student = room.join(visitor.id, name, intent.rejoin, limits.students_per_class)
                live.rounds.follow(room, student)
        except NameTaken as error:
            return str(error)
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
