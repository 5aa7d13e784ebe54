"""One student of a class."""

from __future__ import annotations

import time
from dataclasses import dataclass, field

from acey_widgets.lessons import Activity, Lesson
from acey_widgets.server.classes.results import Result
from acey_widgets.server.limits import Limits, read_name
from acey_widgets.text.messages import msg, nmsg
from acey_widgets.text.refused import Refused

STUCK_AFTER_MISSES = 3
STUCK_AFTER_MINUTES = 3
_BLANKS = " \u200c\u200d\u2800\u3164\uffa0"


def read_student_name(given: str, limits: Limits) -> str:
    """As any name, but it may not be empty."""
    name = read_name(given, limits)
    if not name.strip(_BLANKS):
        raise Refused(msg("Type a name."))
    return name


@dataclass(eq=False)
class Student:
    """`id` is known only to the server and the teacher."""

    id: str
    name: str
    visitor: str | None
    """The browser that holds this place."""
    rejoin_code: str | None = None
    """From the teacher, to take the place on another device."""
    rejoin_misses: int = 0
    exercise: str | None = None
    """The id of the one that is open."""
    results: dict[str, Result] = field(default_factory=dict)
    broken: dict[str, int] = field(default_factory=dict)
    """How often each rule was got wrong, in exercises, practice and games."""
    guided_games: dict[str, str] = field(default_factory=dict)
    """The record of each that is unfinished, by the exercise's id."""
    questions: int = 0
    good_answers: int = 0

    def __post_init__(self) -> None:
        self.busy_since: float | None = None
        """When they came to the open exercise. None while they are away or at something else."""

    def stored_fields(self) -> dict[str, object]:
        """By name. The values are not copied."""
        return {name: value for name, value in vars(self).items() if name != "busy_since"}

    def note(self, activity: Activity, *, assigned: bool) -> None:
        """Count what they did. Only an assigned exercise has a result."""
        if activity.kind in ("wrong", "refused"):
            for rule in activity.rules:
                self.broken[rule] = self.broken.get(rule, 0) + 1
        if assigned and activity.lesson:
            self.results.setdefault(activity.lesson.id, Result()).add(activity)

    def result(self, lesson: Lesson) -> Result:
        """An empty one, if they have not touched it."""
        return self.results.get(lesson.id) or Result()

    def why_stuck(self, lesson: Lesson) -> str | None:
        """Why the teacher should come over. A whole game is long, and has slips in it anyway."""
        result = self.result(lesson)
        if self.busy_since is None or result.solved or lesson.kind == "game":
            return None
        if (misses := result.wrong + result.refused) >= STUCK_AFTER_MISSES:
            return nmsg("{n} wrong or refused try", "{n} wrong or refused tries", misses)
        minutes = int(time.monotonic() - self.busy_since) // 60
        if minutes >= STUCK_AFTER_MINUTES:
            return nmsg("{n} minute on it", "{n} minutes on it", minutes)
        return None
