"""How a learner has fared on each rule and theme, and so what to practise next."""

from __future__ import annotations

import secrets
from collections import deque
from collections.abc import Iterable
from typing import Literal, NamedTuple

from acey_widgets.lessons.activity import Activity
from acey_widgets.lessons.drills.generator import DRILLS
from acey_widgets.lessons.format.rule_names import RULES
from acey_widgets.lessons.format.themes import THEMES
from acey_widgets.lessons.lesson import Lesson
from acey_widgets.lessons.own_games import Puzzle, is_own_puzzle

TO_MASTER = 3
"""How many right answers in a row master a rule."""
_MOST_UNSENT = 100

Standing = Literal["missed", "learning", "new", "mastered"]


class Outcome(NamedTuple):
    """How one exercise, or one refused move, went."""

    skill: str
    """A name from `RULES` or `THEMES`, or the id of a puzzle from the learner's own games."""
    right: bool


def skills_of(lesson: Lesson) -> tuple[str, ...]:
    """What an exercise tests. One that names nothing, as puzzles do, tests its topic's basics."""
    if not lesson.asks:
        return ()
    if is_own_puzzle(lesson.id):
        return (lesson.id,)
    named = (*lesson.teaches, *([lesson.theme] if lesson.theme else []))
    if named or lesson.topic == "strategy":
        return named
    return tuple(drill.skill for drill in DRILLS.get(lesson.topic, ())[:1])


def _is_skill(name: str) -> bool:
    return name in RULES or name in THEMES or is_own_puzzle(name)


class History:
    """The latest outcomes of each skill, oldest first. Only an exercise's first answer counts."""

    def __init__(self) -> None:
        self.seed = secrets.token_hex(8)
        """Makes this learner's exercises differ from those of others."""
        self.puzzles: dict[str, Puzzle] = {}
        """Those of the learner's own games, by id. Each is a skill of its own."""
        self._outcomes: list[Outcome] = []
        self._unsent: deque[Outcome] = deque(maxlen=_MOST_UNSENT)
        self._lesson: Lesson | None = None
        self._counted: set[str] = set()
        """The skills on which that exercise can count no more."""
        self._helped = False

    def restore(self, stored: Iterable[object]) -> None:
        """Take what a browser has kept, in place of what is here. The unreadable is dropped."""
        self._outcomes = []
        for entry in stored:
            match entry:
                case [str(skill), bool(right), *_] if _is_skill(skill):
                    self._add(Outcome(skill, right))

    def note(self, activity: Activity) -> None:
        """Take in what the learner did."""
        lesson, kind = activity.lesson, activity.kind
        if lesson is not self._lesson or lesson is None or lesson.kind == "game":
            self._lesson, self._counted, self._helped = lesson, set(), False
        self._helped |= kind == "hint"
        right = kind == "right"
        if kind == "refused":
            skills = activity.rules
        elif lesson is None or kind == "hint" or (right and (self._helped or not activity.solved)):
            skills = ()
        else:
            skills = skills_of(lesson)
        added = [Outcome(skill, right) for skill in skills if skill not in self._counted]
        self._counted.update(skills)
        for outcome in added:
            self._add(outcome)
        self._unsent += added

    def take_unsent(self) -> list[Outcome]:
        """The outcomes noted since this was last asked, for a browser to keep."""
        unsent = list(self._unsent)
        self._unsent.clear()
        return unsent

    def streak(self, skill: str) -> int:
        """How many right answers there have been since the last mistake, up to `TO_MASTER`."""
        return [*reversed(self._record(skill)), False].index(False)

    def standing(self, skill: str) -> Standing:
        """A mistake leaves a skill "missed" until it is mastered."""
        if not (record := self._record(skill)):
            return "new"
        if not all(record):
            return "missed"
        return "mastered" if len(record) == TO_MASTER else "learning"

    def missed(self) -> list[str]:
        """The rules and themes to come back to, the latest mistake first."""
        wrong = (skill for skill, right in reversed(self._outcomes) if not right)
        return [skill for skill in dict.fromkeys(wrong) if not is_own_puzzle(skill)]

    def unsolved_puzzles(self) -> list[str]:
        """The ids of those in `puzzles` that have not been answered right since their last miss."""
        latest = dict(self._outcomes)
        return [each for each in self.puzzles if not latest.get(each)]

    def _record(self, skill: str) -> list[bool]:
        return [right for name, right in self._outcomes if name == skill]

    def _add(self, outcome: Outcome) -> None:
        earlier = [i for i, each in enumerate(self._outcomes) if each.skill == outcome.skill]
        if len(earlier) == TO_MASTER:
            del self._outcomes[earlier[0]]
        self._outcomes.append(outcome)
