"""The channel that lists the teacher's classes, and opens new ones."""

from __future__ import annotations

from collections.abc import Callable

from acey_widgets.analysis.jobs import Slow, then
from acey_widgets.engine.rules import as_rules
from acey_widgets.lessons import TOPICS, TRACKS
from acey_widgets.server.channel import Channel, Link, Visitor
from acey_widgets.server.classes import requests
from acey_widgets.server.classes.assignment import Assignment
from acey_widgets.server.classes.drafts import Draft, DraftManager, built_in
from acey_widgets.server.classes.protocol import ClassList, ClassSummary, DraftView, Named, NewClass
from acey_widgets.server.limits import Limits
from acey_widgets.server.names import read_line
from acey_widgets.text.messages import msg, shown


class ClassListChannel(Channel):
    """`create(title, assignment, asks_number)` stores a class, and returns its code."""

    def __init__(
        self,
        classes: list[ClassSummary],
        create: Callable[[str, Assignment, bool], str],
        drafts: DraftManager,
        limits: Limits,
    ) -> None:
        super().__init__()
        self._classes, self._create, self._drafts, self._limits = classes, create, drafts, limits

    def join(self, link: Link) -> None:
        super().join(link)
        listing: ClassList = {
            "classes": self._classes,
            "tracks": [Named(*each) for each in TRACKS.items()],
            "topics": [Named(*each) for each in TOPICS.items()],
        }
        link.send(listing)

    def on_check(self, intent: requests.CheckFile, visitor: Visitor) -> Slow[DraftView]:
        return then(self._drafts.read(intent.file, intent.text), Draft.view)

    def on_open(self, intent: requests.OpenClass, visitor: Visitor) -> Slow[NewClass]:
        most, variant = self._limits.class_name_characters, as_rules(intent.variant).code
        too_long = msg("A class's name has at most {most} characters.", most=most)
        title = read_line(intent.title, most, too_long)

        def create(draft: Draft) -> NewClass:
            name = title or shown(draft.title or msg("Class"))[:most]
            return {"code": self._create(name, draft.proved(variant).pinned(), intent.asks_number)}

        if intent.file is None and intent.text is None:
            return create(built_in(Assignment(variant, intent.track, intent.topics)))
        return then(self._drafts.read(intent.file, intent.text), create)
