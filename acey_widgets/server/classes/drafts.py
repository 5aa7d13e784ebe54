"""Exercises that a teacher has chosen, which are checked before any student is given them."""

from __future__ import annotations

import secrets
from base64 import b64decode
from dataclasses import dataclass, field, replace
from functools import partial

from tornado.ioloop import IOLoop

from acey_widgets import lessons
from acey_widgets.analysis.jobs import Job, Slow
from acey_widgets.engine.rules import AMERICAN
from acey_widgets.lessons.checker import Finding
from acey_widgets.lessons.course.catalog import course_title
from acey_widgets.lessons.files import read_text
from acey_widgets.server.channel import NOT_UNDERSTOOD
from acey_widgets.server.classes import protocol
from acey_widgets.server.classes.assignment import MOST_EXERCISES, Assignment
from acey_widgets.text import textfile
from acey_widgets.text.messages import joined, msg
from acey_widgets.text.refused import Refused

_MOST_KEPT = 8
_QUICKLY_CHECKED = 30_000
"""The characters in a file of some fifty exercises."""


@dataclass(frozen=True)
class Draft:
    """Exercises that have been checked. `notice` says so if a file's encoding was guessed."""

    assignment: Assignment
    title: str = ""
    findings: tuple[Finding, ...] = ()
    notice: str | None = None
    key: str = field(default_factory=lambda: secrets.token_hex(8))

    @property
    def faults(self) -> list[Finding]:
        """What keeps it from being handed out."""
        return [each for each in self.findings if each.is_error]

    def proved(self, variant: str) -> Assignment:
        """Its exercises, or a refusal with every fault."""
        if self.faults:
            raise Refused(joined([_in_words(each) for each in self.faults], "\n"))
        return self.assignment.for_games_of(variant)

    def view(self) -> protocol.DraftView:
        """What the teacher is told of it."""
        return {
            "key": self.key,
            "faults": [_in_words(each) for each in self.faults],
            "notes": [_in_words(each) for each in self.findings if not each.is_error],
            "notice": self.notice,
            "text": self.assignment.file or "",
        }


class DraftManager:
    """It keeps the latest few, so that one is tried and handed out with no second check."""

    def __init__(self) -> None:
        self._drafts: dict[str, Draft] = {}

    def read(self, file: str | None, text: str | None) -> Slow[Draft]:
        """Prove a lesson file in another process. It is given as bytes in base 64, or as text."""
        text, notice = (text or "", None) if file is None else _decoded(file)
        for draft in self._drafts.values():
            if draft.assignment.file == text:
                return replace(draft, notice=notice)
        job = Job.of(partial(check_file, text), lengthy=len(text) > _QUICKLY_CHECKED)
        assignment = Assignment(AMERICAN.code, file=text)
        return job.then(lambda found: self._keep(Draft(assignment, found[0], found[1], notice)))

    def get(self, key: str) -> Draft:
        """One that has been checked lately."""
        if key not in self._drafts:
            raise Refused(msg("Choose the file again, so that it is checked."))
        return self._drafts[key]

    def _keep(self, draft: Draft) -> Draft:
        self._drafts[draft.key] = draft
        if len(self._drafts) > _MOST_KEPT:
            del self._drafts[next(iter(self._drafts))]
        if not draft.faults:  # read meanwhile, so that handing it out holds nobody up
            IOLoop.current().run_in_executor(None, lambda: draft.assignment.keys)
        return draft


def check_file(text: str) -> tuple[str, tuple[Finding, ...]]:
    """A lesson file's title, and all that `lessons.check` finds in it, each with its line."""
    try:
        entries = list(read_text(text, msg("The file")))
    except lessons.LessonError as error:
        return "", (Finding("", str(error), True),)
    _require_room_for(len(entries))
    findings, read = [], []
    for where, entry in entries:
        if isinstance(entry, lessons.LessonError):
            findings.append(Finding(where, str(entry), True))
        else:
            read.append(entry)
            findings += [replace(each, where=where) for each in lessons.check(entry).findings]
    return course_title(read), tuple(findings)


def built_in(assignment: Assignment) -> Draft:
    """The course is proved before each release, so only its size is checked."""
    if not assignment.exercises:
        by_topic = assignment.ids is None
        raise Refused(
            msg("Tick at least one topic.") if by_topic else msg("Tick at least one exercise.")
        )
    _require_room_for(len(assignment.exercises))
    return Draft(assignment, course_title(assignment.exercises))


def _require_room_for(exercises: int) -> None:
    if exercises > MOST_EXERCISES:
        raise Refused(
            msg(
                "A class has at most {most} exercises, not {found}.",
                most=MOST_EXERCISES,
                found=exercises,
            )
        )


def _decoded(file: str) -> tuple[str, str | None]:
    try:
        data = b64decode(file)
    except ValueError:
        raise Refused(NOT_UNDERSTOOD) from None
    return textfile.decode_with_notice(data, msg("The lesson file"))


def _in_words(finding: Finding) -> str:
    return joined([finding.where, finding.message], ": ")
