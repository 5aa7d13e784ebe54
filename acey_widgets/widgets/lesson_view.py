"""An exercise as JSON for js/src/panels/lesson.js, and what it changes in the board's snapshot."""

from __future__ import annotations

from collections.abc import Sequence

from acey_widgets.display.marks import marks_json
from acey_widgets.display.offers import refusal_json
from acey_widgets.display.scene import Json
from acey_widgets.lessons import Attempt, Kind, Lesson, Progress, Status
from acey_widgets.lessons.course.catalog import topic_title
from acey_widgets.lessons.course.progress import mark
from acey_widgets.lessons.kinds.illegal_move import expected_refusal
from acey_widgets.lessons.kinds.predict import PredictAttempt
from acey_widgets.lessons.phrases import emphasised

_AFTERWARDS = {
    Status.FOUND: "Press Find another to set the board up again.",
    Status.MISSED: "Press Try again for another go.",
    Status.SHOWN: "Now press Try again, and do it yourself.",
    Status.SOLVED: "Solved!",
}
_QUESTIONS = {
    Kind.POINT: "Answer by picking a place on the board.",
    Kind.PREDICT: "Pick one of the answers.",
}


def why_locked(attempt: Attempt) -> str | None:
    """What to do instead, when the checkers and dice are not the learner's to touch."""
    return _AFTERWARDS.get(attempt.status) or _QUESTIONS.get(attempt.lesson.kind)


def _rules_label(lesson: Lesson) -> str:
    if not lesson.both:
        return str(lesson.rules)
    return "House rule" if lesson.rules.house_rules else "Both variants"


def exercise(attempt: Attempt) -> Json:
    """The open exercise. It holds no answer that the learner has not yet given or been shown."""
    lesson, feedback = attempt.lesson, attempt.feedback
    picked = attempt.picked if isinstance(attempt, PredictAttempt) else []
    refusal, move = expected_refusal(lesson), lesson.move
    return {
        "id": lesson.id,
        "kind": lesson.kind.value,
        "title": f"Puzzle: {lesson.title}" if lesson.puzzle else lesson.title,
        "rules": _rules_label(lesson),
        "text": emphasised(lesson.text),
        "task": emphasised(lesson.task),
        "status": attempt.status.value,
        "moved": attempt.game.action_count > 0,
        "feedback": feedback and {"tone": feedback.tone, "text": emphasised(feedback.text)},
        "tally": emphasised(attempt.tally),
        "hints": [emphasised(hint) for hint in attempt.hints],
        "hintsLeft": attempt.hints_left,
        "choices": [
            [choice.text, ("right" if choice.right else "wrong") if index in picked else None]
            for index, choice in enumerate(lesson.choices)
        ],
        "refused": move and refusal and [str(move.source), str(move.target), refusal.reason.value],
    }


def whereabouts(lessons: Sequence[Lesson], index: int, progress: Progress) -> Json:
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


def contents(lessons: Sequence[Lesson], progress: Progress) -> list[Json]:
    """Every exercise, by topic."""
    topics: dict[str, list[list[object]]] = {}
    for index, lesson in enumerate(lessons):
        variant = "" if lesson.both else lesson.variant.title()
        topics.setdefault(lesson.topic, []).append(
            [index, lesson.title, variant, lesson in progress]
        )
    return [{"title": topic_title(topic), "lessons": rows} for topic, rows in topics.items()]


def amend(snapshot: Json, attempt: Attempt) -> None:
    """Add the exercise's marks, and lock the board whenever it is not to be played on."""
    lesson, marks = attempt.lesson, snapshot["marks"]
    snapshot["rules"] = ""  # the exercise's top line names them
    marks["arrows"] += marks_json(attempt.arrows)
    marks["highlights"] += marks_json(attempt.highlights)
    if why_not := why_locked(attempt):
        # The numbers stay the learner's, because the feedback speaks in them.
        snapshot |= {"status": why_not, "side": lesson.side.value, "offers": None, "doubles": []}
        snapshot |= {"can": dict.fromkeys(snapshot["can"], why_not), "bot": False}
    if attempt.status is Status.SOLVED and (refusal := expected_refusal(lesson)):
        snapshot["lost"] = refusal_json(refusal)
