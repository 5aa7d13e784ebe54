"""An exercise, and the course round it."""

from __future__ import annotations

from collections.abc import Sequence

from acey_widgets.lessons import Attempt, Lesson, Progress, kinds
from acey_widgets.lessons.course.catalog import topic_title
from acey_widgets.lessons.course.progress import mark
from acey_widgets.lessons.phrases import emphasised
from acey_widgets.session.protocol.answers import ContentsRow, ContentsTopic
from acey_widgets.session.protocol.panels import (
    AnswerChoice,
    ExerciseView,
    MoveToTry,
    PlaceInCourse,
)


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
        "title": f"Puzzle: {lesson.title}" if lesson.puzzle else lesson.title,
        "rules": _rules_label(lesson),
        "text": emphasised(lesson.text),
        "task": emphasised(lesson.task),
        "status": attempt.status.value,
        "moved": attempt.game.action_count > 0,
        "feedback": {"tone": said.tone, "text": emphasised(said.text)} if said else None,
        "tally": emphasised(attempt.tally),
        "hints": [emphasised(hint) for hint in attempt.hints],
        "hintsLeft": attempt.hints_left,
        "choices": [
            AnswerChoice(
                each.text, ("right" if each.right else "wrong") if i in shown.picked else None
            )
            for i, each in enumerate(lesson.choices)
        ],
        "refused": refused,
    }


def place_in_course(lessons: Sequence[Lesson], index: int, progress: Progress) -> PlaceInCourse:
    """Where the open exercise stands in its topic and in the course."""
    topic = [i for i, each in enumerate(lessons) if each.topic == lessons[index].topic]
    solved = [each in progress for each in lessons]
    return {
        "index": index,
        "count": len(lessons),
        "topic": topic_title(lessons[index].topic),
        "place": topic.index(index),
        "steps": "".join("1" if solved[i] else "0" for i in topic),
        "unsolved": next((i for i, done in enumerate(solved) if not done and i != index), None),
        "marks": [mark(each) for each, done in zip(lessons, solved, strict=True) if done],
    }


def contents(lessons: Sequence[Lesson], progress: Progress) -> list[ContentsTopic]:
    """Every exercise, by topic."""
    topics: dict[str, list[ContentsRow]] = {}
    for index, lesson in enumerate(lessons):
        variant = "" if lesson.both else lesson.variant.title()
        row = ContentsRow(index, lesson.title, variant, lesson in progress)
        topics.setdefault(lesson.topic, []).append(row)
    return [{"title": topic_title(topic), "lessons": rows} for topic, rows in topics.items()]


def _rules_label(lesson: Lesson) -> str:
    if not lesson.both:
        return str(lesson.rules)
    return "House rule" if lesson.rules.house_rules else "Both variants"
