"""The channel by which students join a class, and learn what their page is to show."""

from __future__ import annotations

from acey_widgets.server.channel import Channel, Link
from acey_widgets.server.classes.classroom import NameTaken
from acey_widgets.server.classes.live_class import LiveClass
from acey_widgets.server.classes.protocol import StudentView
from acey_widgets.server.classes.requests import Message, optional
from acey_widgets.server.classes.views import student_view
from acey_widgets.text.messages import msg


class Doorway(Channel):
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

    def receive(self, link: Link, message: Message) -> Message | None:
        live = self._live
        match message.get("do"):
            case "join":
                code = optional(message, "rejoin", str) or ""
                try:
                    live.join(link.visitor.id, message.get("name"), code)
                except NameTaken as error:
                    return {"taken": str(error)}
            case "sign_out":
                if student := live.room.student_at(link.visitor.id):
                    live.sign_out(student)
            case _:
                return super().receive(link, message)
        return None

    def _update(self) -> None:
        room = self._live.room
        if self._live.is_deleted:
            self.end(msg("This class is over."))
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
