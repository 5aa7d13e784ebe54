"""Which of a quiz's questions were missed, and the round in which they are asked again."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from acey_widgets.lessons import Lesson, Progress
from acey_widgets.lessons.activity import Activity

QUIZ = "quiz"
"""The topic that is scored."""


@dataclass
class QuizScore:
    """A wrong answer or Show me is a miss, until the question is asked again and gets neither."""

    missed: set[str] = field(default_factory=set)
    again: list[str] = field(default_factory=list)
    """The questions of this round, if it is not the first."""
    slipped: bool = False
    """Whether the open question has been missed since it was opened."""

    def note(self, activity: Activity) -> None:
        """Count what the learner has just done."""
        lesson = activity.lesson
        if lesson is None or lesson.topic != QUIZ:
            return
        if activity.kind in ("wrong", "shown"):
            self.missed.add(lesson.id)
            self.slipped = True
        elif activity.solved and lesson.id in self.again and not self.slipped:
            self.missed.discard(lesson.id)

    def misses(self, lessons: Sequence[Lesson], progress: Progress) -> list[Lesson]:
        """The questions that were missed or skipped."""
        return [
            each for each in questions(lessons) if each.id in self.missed or each not in progress
        ]


def questions(lessons: Sequence[Lesson]) -> list[Lesson]:
    """The exercises that make up a course's quiz."""
    return [each for each in lessons if each.topic == QUIZ and each.asks]
