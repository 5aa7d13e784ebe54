"""Proves with the engine that exercises work, before a class meets them."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from acey_widgets.engine.rules import VARIANT_NAMES, VARIANTS
from acey_widgets.engine.terms import quoted
from acey_widgets.lessons import audit
from acey_widgets.lessons.course.catalog import course_files
from acey_widgets.lessons.course.progress import mark
from acey_widgets.lessons.files import read_file
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.exercise import UNTIL
from acey_widgets.lessons.format.fields import LessonError
from acey_widgets.lessons.kinds import KINDS
from acey_widgets.lessons.lesson import Lesson
from acey_widgets.lessons.rule_groups import rule_groups, under_these
from acey_widgets.lessons.search import SEARCH_LIMIT
from acey_widgets.text.messages import joined, msg, nmsg, pmsg

Source = str | os.PathLike[str] | Lesson
MOST_GROUPS = 100


@dataclass(frozen=True, slots=True)
class Finding:
    """Something the author should know. Only an error fails the check."""

    where: str
    """The file and line, or nothing for a lesson made in Python."""
    message: str
    is_error: bool

    def __str__(self) -> str:
        level = pmsg("a finding", "error") if self.is_error else pmsg("a finding", "note")
        return joined([self.where, level, self.message], ": ")


@dataclass(frozen=True, slots=True, repr=False)
class Report:
    """What `check` found."""

    checked: int
    """How many lessons were checked."""
    findings: tuple[Finding, ...]

    @property
    def ok(self) -> bool:
        """Whether there is no error."""
        return not any(finding.is_error for finding in self.findings)

    def __str__(self) -> str:
        errors = sum(finding.is_error for finding in self.findings)
        notes = len(self.findings) - errors
        total = nmsg(
            "Checked {n} exercise: {errors}, {notes}.",
            "Checked {n} exercises: {errors}, {notes}.",
            self.checked,
            errors=nmsg("{count} error", "{count} errors", errors) if errors else msg("no errors"),
            notes=nmsg("{count} note", "{count} notes", notes) if notes else msg("no notes"),
        )
        return joined([*self.findings, total], "\n")

    __repr__ = __str__


def check(
    *sources: Source | Iterable[Source], limit: int = SEARCH_LIMIT, plays: bool = False
) -> Report:
    """Check lesson files, lessons or lists of them, by default the built-in course.

    Each search tries at most `limit` moves. A file that cannot be read is a finding too.
    With `plays`, a note on each move exercise lists its plays by what the learner is told.
    """
    with fields.inside("limit"):
        limit = fields.count(limit, 1, 10**9)
    checked, findings = 0, []
    by_mark: dict[str, Lesson] = {}
    for source in _one_by_one(sources) if sources else course_files():
        try:
            for where, entry in [("", source)] if isinstance(source, Lesson) else read_file(source):
                checked += 1
                if isinstance(entry, LessonError):
                    findings.append(Finding(where, str(entry), True))
                else:
                    findings += _findings(where, entry, limit, plays)
                    findings += _shared_progress(where, entry, by_mark)
        except LessonError as error:
            findings.append(Finding("", str(error), True))
        except OSError as error:
            findings.append(
                Finding(str(source), msg("cannot be read: {why}.", why=error.strerror), True)
            )
    return Report(checked, tuple(findings))


def _one_by_one(sources: Iterable[object]) -> Iterator[Source]:
    for source in sources:
        is_list = isinstance(source, Iterable) and not isinstance(source, str | bytes)
        for each in source if is_list else [source]:  # type: ignore[attr-defined]
            if not isinstance(each, str | os.PathLike | Lesson):
                raise LessonError(f"Expected a lesson file or lessons, not {quoted(each)}.")
            yield each


def _shared_progress(where: str, lesson: Lesson, by_mark: dict[str, Lesson]) -> list[Finding]:
    earlier = by_mark.setdefault(mark(lesson), lesson)
    if (earlier.text, earlier.task) == (lesson.text, lesson.task):
        return []
    message = msg(
        "lesson {name!r}: an earlier one has the same id and problem in other words, so "
        "solving either counts for both. If they differ, give this one another id.",
        name=lesson.id,
    )
    return [Finding(where, message, False)]


def _never_said(lesson: Lesson) -> Iterator[str]:
    if lesson.answer and any(mistake.when for mistake in lesson.mistakes):
        yield msg("a mistake with 'when' is never said here. For pointing, write 'at'.")
    if not lesson.answer and any(mistake.at for mistake in lesson.mistakes):
        yield msg("a mistake with 'at' is said only where the learner points at places.")


def _audited(lesson: Lesson, limit: int, plays: bool) -> Iterator[str]:
    if UNTIL not in KINDS[lesson.kind].keys:  # no play of the dice is judged
        return
    if not lesson.asks_coach:  # rating every play is too slow to do unasked
        yield from audit.unsaid_mistakes(lesson, limit)
        yield from audit.judged_too_early(lesson, limit)
    if plays:
        yield audit.plays_by_feedback(lesson, limit)


def _under_other_rules(lesson: Lesson, limit: int, noted: Iterable[str]) -> Iterator[str]:
    """Proves it under each. With `needs`, a doubt is noted under the first rules that raise it."""
    others = {
        rules: msg("it is marked 'both', but under {variant} rules", variant=VARIANT_NAMES[name])
        for name, rules in VARIANTS.items()
        if lesson.both and name != lesson.variant
    }
    if lesson.needs:
        groups = [group for group in rule_groups(lesson) if lesson.versions.rules not in group]
        others = {group[0]: under_these(group[0]) for group in groups[:MOST_GROUPS]}
        if len(groups) > MOST_GROUPS:
            yield msg(
                "it plays in {count:,} ways under the rules that 'needs' allows, and only the "
                "first {most} were tried.",
                count=len(groups) + 1,
                most=MOST_GROUPS,
            )
    said = set(noted)
    for rules, where in others.items():
        with fields.inside(where):
            version = lesson.under(rules)
            notes = list(KINDS[version.kind].prove(version, limit))
        if lesson.needs:
            yield from (joined([where, note], ": ") for note in notes if note not in said)
            said.update(notes)


def _findings(where: str, lesson: Lesson, limit: int, plays: bool) -> list[Finding]:
    name, prove = fields.lesson_called(lesson.id), KINDS[lesson.kind].prove
    try:
        notes = [*prove(lesson, limit), *_never_said(lesson), *_audited(lesson, limit, plays)]
        notes += _under_other_rules(lesson, limit, notes)
    except ValueError as error:
        return [Finding(where, joined([name, error], ": "), True)]
    return [Finding(where, joined([name, note], ": "), False) for note in notes]
