"""An exercise, and the course round it."""

from __future__ import annotations

from collections.abc import Sequence

from acey_widgets.engine.rules import VARIANT_NAMES, Rules
from acey_widgets.lessons import TRACKS, Attempt, Lesson, Progress, kinds
from acey_widgets.lessons.course.catalog import section_title
from acey_widgets.lessons.course.demos import demo_versions
from acey_widgets.session.protocol.panels import (
    AnswerChoice,
    Demo,
    ExerciseView,
    MapRow,
    MapTopic,
    MoveToTry,
    PlaceInCourse,
)
from acey_widgets.session.views.prose import prose
from acey_widgets.text.formulas import readable
from acey_widgets.text.messages import Message, msg

MOST_STEPS = 16


def exercise(attempt: Attempt) -> ExerciseView:
    """The open exercise."""
    lesson, said, shown = attempt.lesson, attempt.feedback, kinds.presentation(attempt)
    refused = None
    if shown.refused_move:
        source, target, refusal = shown.refused_move
        refused = MoveToTry(str(source), str(target), refusal.reason.value)
    return {
        "id": lesson.id,
        "answeredBy": shown.answered_by,
        "wholeGame": shown.opponent is not None,
        "language": None if isinstance(lesson.title, Message) else lesson.language,
        "title": msg("Puzzle: {title}", title=lesson.title) if lesson.puzzle else lesson.title,
        "rules": _rules_label(lesson),
        "text": prose(lesson.text),
        "task": prose(lesson.task),
        "status": attempt.status.value,
        "moved": attempt.game.action_count > 0,
        "feedback": {"tone": said.tone, "text": prose(said.text)} if said else None,
        "tally": prose(attempt.tally),
        "hints": [prose(hint) for hint in attempt.hints],
        "hintsLeft": attempt.hints_left,
        "choices": [
            AnswerChoice(
                readable(each.text),
                ("right" if each.right else "wrong") if i in shown.picked else None,
            )
            for i, each in enumerate(lesson.choices)
        ],
        "refused": refused,
        "step": shown.steps[0],
        "lastStep": shown.steps[1],
    }


def place_in_course(
    lessons: Sequence[Lesson], index: int, progress: Progress, onward: str | None, track: str | None
) -> PlaceInCourse:
    """Where the open exercise stands in its topic or, if that fits on a line, in its track."""
    whole = track is not None and len(lessons) <= MOST_STEPS
    section = section_title(lessons[index])
    steps = [i for i, each in enumerate(lessons) if whole or section_title(each) == section]
    return {
        "index": index,
        "count": len(lessons),
        "topic": TRACKS[track] if track and whole else section,
        "place": steps.index(index),
        "steps": "".join("1" if lessons[i] in progress else "0" for i in steps),
        "onward": onward,
    }


def topics(lessons: Sequence[Lesson], progress: Progress, rules: Rules | None) -> list[MapTopic]:
    """Every exercise, by topic. In a course under one set of `rules`, no row needs to name it."""
    rows: dict[tuple[str, str], list[MapRow]] = {}
    for index, lesson in enumerate(lessons):
        only_in = "" if rules or lesson.both else str(lesson.course_rules)
        row = MapRow(index, lesson.title, only_in, lesson in progress)
        rows.setdefault((lesson.topic, section_title(lesson)), []).append(row)
    return [
        {"title": title, "lessons": section, "demos": _demos(topic, rules)}
        for (topic, title), section in rows.items()
    ]


def _demos(topic: str, rules: Rules | None) -> list[Demo]:
    versions = demo_versions(topic)
    if versions and (rules or versions == ["both"]):
        code = rules.code if rules else "american"
        return [{"label": msg("Watch a demo"), "topic": topic, "variant": code}]
    return [
        {
            "label": msg("Watch the {variant} demo", variant=VARIANT_NAMES[each]),
            "topic": topic,
            "variant": each,
        }
        for each in versions
    ]


def _rules_label(lesson: Lesson) -> str:
    if not lesson.both:
        return str(lesson.rules)
    return msg("House rule") if lesson.rules.house_rules else msg("Both variants")
