"""One student of a class."""

from __future__ import annotations

import secrets
import time
from dataclasses import dataclass, field

from acey_widgets.lessons import Activity, Lesson
from acey_widgets.server.classes.results import Result
from acey_widgets.server.codes import LETTERS
from acey_widgets.server.limits import Limits
from acey_widgets.server.names import read_line, read_name
from acey_widgets.text.messages import msg, nmsg
from acey_widgets.text.refused import Refused

STUCK_AFTER_MISSES = 3
STUCK_AFTER_MINUTES = 3
REJOIN_CODE_LENGTH = 6


def read_student_name(given: str, limits: Limits) -> str:
    """As any name, but it may not be empty."""
    if not (name := read_name(given, limits)):
        raise Refused(msg("Type a name."))
    return name


def read_student_number(given: str, limits: Limits) -> str:
    """It is text: it may have letters, and zeros at its start."""
    most = limits.name_characters
    return read_line(given, most, msg("A student number has at most {most} characters.", most=most))


def new_rejoin_code() -> str:
    """One of a thousand million."""
    return "".join(secrets.choice(LETTERS) for _ in range(REJOIN_CODE_LENGTH))


class Stopwatch:
    """The time spent at one exercise. It stands still while the student is elsewhere."""

    def __init__(self, minutes: int = 0) -> None:
        self._seconds = minutes * 60.0
        self._since: float | None = None

    @property
    def minutes(self) -> int:
        """Whole ones."""
        return int(self._read() // 60)

    def run(self, is_running: bool) -> None:
        """Let it go on, or stop it."""
        self._seconds, self._since = self._read(), time.monotonic() if is_running else None

    def _read(self) -> float:
        return self._seconds + (0 if self._since is None else time.monotonic() - self._since)


@dataclass(eq=False)
class Student:
    """`id` is known only to the server and the teacher."""

    id: str
    name: str
    visitor: str | None
    """The browser that holds this place."""
    rejoin_code: str = field(default_factory=new_rejoin_code)
    """With it they take their place on another device. Only they and the teacher are told it."""
    joined_from: str | None = None
    """The browser that made this place."""
    number: str = ""
    exercise: str | None = None
    """The id of the one that is open."""
    minutes: int = 0
    """Those spent at it, as last stored."""
    results: dict[str, Result] = field(default_factory=dict)
    """By `Assignment.keys`."""
    broken: dict[str, int] = field(default_factory=dict)
    """How often each rule was got wrong, in exercises, practice and games."""
    guided_games: dict[str, str] = field(default_factory=dict)
    """The record of each that is unfinished, by the exercise's id."""
    questions: int = 0
    good_answers: int = 0

    def __post_init__(self) -> None:
        self.stopwatch = Stopwatch(self.minutes)

    def stored_fields(self) -> dict[str, object]:
        """By name. The values are not copied."""
        return {name: value for name, value in vars(self).items() if name != "stopwatch"}

    def begin(self, exercise: str | None) -> None:
        """Come to another exercise."""
        self.exercise, self.minutes, self.stopwatch = exercise, 0, Stopwatch()

    def note(self, activity: Activity, key: str | None) -> None:
        """Count what they did. Only an assigned exercise has a `key`, and a result."""
        if activity.kind in ("wrong", "refused"):
            for rule in activity.rules:
                self.broken[rule] = self.broken.get(rule, 0) + 1
        if key:
            self.results.setdefault(key, Result()).add(activity)

    def result(self, key: str) -> Result:
        """An empty one, if they have not touched that exercise."""
        return self.results.get(key) or Result()

    def why_stuck(self, lesson: Lesson, key: str) -> str | None:
        """Why the teacher should come over. A whole game is long, and has slips in it anyway."""
        result = self.result(key)
        if result.solved or lesson.kind == "game":
            return None
        if (misses := result.wrong + result.refused) >= STUCK_AFTER_MISSES:
            return nmsg("{n} wrong or refused try", "{n} wrong or refused tries", misses)
        if (minutes := self.stopwatch.minutes) >= STUCK_AFTER_MINUTES:
            return nmsg("{n} minute on it", "{n} minutes on it", minutes)
        return None
