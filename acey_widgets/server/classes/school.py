"""All of a server's classes, and who may reach which of their channels."""

from __future__ import annotations

from base64 import b64decode
from functools import partial
from typing import NamedTuple

from acey_widgets.engine.rules import VARIANT_NAMES, as_rules
from acey_widgets.lessons import TOPICS, TRACKS
from acey_widgets.lessons.course.catalog import course_title
from acey_widgets.server.channel import Channel, Link, Visitor
from acey_widgets.server.classes.assignment import Assignment
from acey_widgets.server.classes.classroom import Classroom
from acey_widgets.server.classes.desk import Desk, Projector
from acey_widgets.server.classes.doorway import Doorway
from acey_widgets.server.classes.live_class import LiveClass
from acey_widgets.server.classes.protocol import ClassList, Named
from acey_widgets.server.classes.requests import Message, optional, required
from acey_widgets.server.classes.store import ClassStore
from acey_widgets.server.classes.student_board import BOARD_NAME, StudentBoard
from acey_widgets.server.codes import tidy
from acey_widgets.server.limits import read_name
from acey_widgets.server.site import Site
from acey_widgets.server.tables import SharedTable
from acey_widgets.session.protocol.reading import Refused
from acey_widgets.text import textfile
from acey_widgets.text.messages import msg, shown

CODE_KIND = "class"


class ClassChannels(NamedTuple):
    """One class, and the channels that are shared among its browsers."""

    live: LiveClass
    doorway: Doorway
    desk: Desk
    projector: Projector


class School(Channel):
    """As a channel, it lists the classes for the teacher and opens new ones."""

    def __init__(self, site: Site) -> None:
        super().__init__()
        self._site = site
        self._store = ClassStore(site.database)
        self._classes: dict[str, ClassChannels] = {}
        for room in self._store.load():
            self._take_in(room)

    def any_open(self) -> bool:
        """Whether students are expected."""
        return any(each.live.room.open for each in self._classes.values())

    def table_changed(self, shared: SharedTable) -> None:
        """Pass on what may be the result of a class's game."""
        for each in self._classes.values():
            each.live.table_changed(shared)

    def for_teacher(self, visitor: Visitor, code: str) -> ClassChannels:
        """A class, for the server's owner alone."""
        require_teacher(visitor)
        if tidy(code) not in self._classes:
            raise Refused(msg("There is no such class. It may have been deleted."))
        return self._classes[tidy(code)]

    def for_student(self, visitor: Visitor, code: str) -> ClassChannels:
        """A class, by its code. One who has a place is never shut out by others' guesses."""
        found = self._classes.get(tidy(code))
        if found and found.live.room.student_at(visitor.id):
            return found
        return self._classes[self._site.codes.look_up(code, visitor, CODE_KIND)[0]]

    def board_of(self, visitor: Visitor, code: str) -> StudentBoard:
        """The visitor's own board. The refusal does not tell whether the code is a class's."""
        found = self._classes.get(tidy(code))
        student = found.live.room.student_at(visitor.id) if found else None
        if not (found and student and found.live.room.open):
            raise Refused(msg("You have no place in an open class with this code."))
        make = partial(StudentBoard, found.live, student)
        return self._site.boards.get(student.id, BOARD_NAME, make)

    def join(self, link: Link) -> None:
        super().join(link)
        rooms = [each.live.room for each in reversed(self._classes.values())]
        listing: ClassList = {
            "classes": [
                {"title": r.title, "code": r.code, "open": r.open, "students": len(r.students)}
                for r in rooms
            ],
            "variants": [Named(*each) for each in VARIANT_NAMES.items()],
            "tracks": [Named(*each) for each in TRACKS.items()],
            "topics": [Named(*each) for each in TOPICS.items()],
        }
        link.send(listing)

    def receive(self, link: Link, message: Message) -> Message | None:
        if message.get("do") != "open_class":
            return super().receive(link, message)
        if len(self._classes) >= (most := self._site.limits.classes):
            raise Refused(
                msg("This server keeps at most {most} classes. Delete an old one first.", most=most)
            )
        title = read_name(message.get("title", ""), self._site.limits)
        assignment, notice = _read_assignment(message)
        title = title or shown(course_title(assignment.exercises) or msg("Class"))
        room = Classroom(self._site.codes.new(CODE_KIND), title, assignment)
        self._store.add(room)
        self._site.database.after_commit(self._take_in, room)
        return {"code": room.code, "notice": notice}

    def _take_in(self, room: Classroom) -> None:
        live = LiveClass(self._site, self._store, room)
        self._classes[room.code] = ClassChannels(live, Doorway(live), Desk(live), Projector(live))
        live.on_orders.append(partial(self._drop_if_deleted, live))

    def _drop_if_deleted(self, live: LiveClass) -> None:
        if live.is_deleted:
            self._classes.pop(live.room.code, None)


def require_teacher(visitor: Visitor) -> None:
    """The teacher is whoever owns the server."""
    if not visitor.is_owner:
        raise Refused(msg("Only the teacher can see this."))


def _read_assignment(message: Message) -> tuple[Assignment, str | None]:
    """A file comes as bytes in base 64. The notice says so if its encoding was guessed."""
    file, topics = optional(message, "file", str), optional(message, "topics", list)
    notice = None
    if file is not None:
        file, notice = textfile.decode_with_notice(b64decode(file), msg("The lesson file"))
    assignment = Assignment(
        as_rules(required(message, "variant", str)).variant,
        optional(message, "track", str),
        None if topics is None else [str(topic) for topic in topics],
        file,
    )
    assignment.check()
    return assignment, notice
