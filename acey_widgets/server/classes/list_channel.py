"""The channel that lists the teacher's classes, and opens new ones."""

from __future__ import annotations

from base64 import b64decode
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from acey_widgets.analysis.jobs import Job, Slow, then
from acey_widgets.engine.rules import as_rules
from acey_widgets.lessons import TOPICS, TRACKS
from acey_widgets.lessons.course.catalog import course_title
from acey_widgets.server.channel import NOT_UNDERSTOOD, Channel, Link, Visitor
from acey_widgets.server.classes import requests
from acey_widgets.server.classes.assignment import Assignment
from acey_widgets.server.classes.protocol import ClassList, ClassSummary, Named, NewClass
from acey_widgets.server.limits import Limits, read_name
from acey_widgets.text import textfile
from acey_widgets.text.messages import msg, shown
from acey_widgets.text.refused import Refused

_QUICKLY_READ = 10_000
"""A longer file, in characters, would hold up the server, and is read in another process."""


class _Reading(NamedTuple):
    assignment: Assignment
    title: str
    notice: str | None


class ClassListChannel(Channel):
    """`create(title, assignment)` stores a class, and returns its code."""

    def __init__(
        self, classes: list[ClassSummary], create: Callable[[str, Assignment], str], limits: Limits
    ) -> None:
        super().__init__()
        self._classes, self._create, self._limits = classes, create, limits

    def join(self, link: Link) -> None:
        super().join(link)
        listing: ClassList = {
            "classes": self._classes,
            "tracks": [Named(*each) for each in TRACKS.items()],
            "topics": [Named(*each) for each in TOPICS.items()],
        }
        link.send(listing)

    def on_open(self, intent: requests.OpenClass, visitor: Visitor) -> Slow[NewClass]:
        title = read_name(intent.title, self._limits)

        def create(read: _Reading) -> NewClass:
            code = self._create(title or shown(read.title), read.assignment)
            return {"code": code, "notice": read.notice}

        work = partial(_read_assignment, intent)
        return then(Job.of(work) if len(intent.file or "") > _QUICKLY_READ else work(), create)


def _read_assignment(intent: requests.OpenClass) -> _Reading:
    file = notice = None
    if intent.file is not None:
        try:
            data = b64decode(intent.file)
        except ValueError:
            raise Refused(NOT_UNDERSTOOD) from None
        file, notice = textfile.decode_with_notice(data, msg("The lesson file"))
    assignment = Assignment(as_rules(intent.variant).code, intent.track, intent.topics, file)
    assignment.check()
    # A copy, since the exercises that it has read need not travel back from another process.
    return _Reading(replace(assignment), course_title(assignment.exercises) or msg("Class"), notice)
