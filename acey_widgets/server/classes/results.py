"""What one student has done, and what a whole class gets wrong."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from acey_widgets.engine.terms import Place, Side
from acey_widgets.lessons import Activity
from acey_widgets.text.messages import as_data, from_data

MOST_WRONG_ANSWERS = 8
"""How many different ones are kept for one student in one exercise."""


class WrongAnswer(NamedTuple):
    """In words, with the moves to draw as arrows or the place to light up."""

    words: str
    moves: list[tuple[Place, Place]]
    place: tuple[Side, Place] | None

    def dumps(self) -> str:
        """As JSON, in which the words can still be translated."""
        return json.dumps([as_data(self.words), self.moves, self.place])

    @classmethod
    def loads(cls, text: str) -> WrongAnswer:
        """What `dumps` was given."""
        words, moves, place = json.loads(text)
        return cls(from_data(words), list(map(tuple, moves)), place and tuple(place))


@dataclass
class Result:
    """One student in one exercise."""

    solved: bool = False
    wrong: int = 0
    refused: int = 0
    hints: int = 0
    shown: int = 0
    wrong_answers: dict[str, str] = field(default_factory=dict)
    """By outcome. A class has thousands and shows one, so each is kept as its `dumps()`."""

    @property
    def tries(self) -> int:
        """The wrong answers, and the right one if it has come."""
        return self.wrong + self.solved

    def add(self, activity: Activity) -> None:
        """Count it. Doing an exercise again does not change how it was first solved."""
        if self.solved:
            return
        self.solved = activity.solved
        self.wrong += activity.kind == "wrong"
        self.refused += activity.kind == "refused"
        self.hints += activity.kind == "hint"
        self.shown += activity.kind == "shown"
        if activity.kind == "wrong" and len(self.wrong_answers) < MOST_WRONG_ANSWERS:
            moves = [(step.source, step.target) for step in activity.steps]
            answer = WrongAnswer(activity.answer, moves, activity.place)
            self.wrong_answers.setdefault(_outcome(activity), answer.dumps())


def _outcome(activity: Activity) -> str:
    """The same for plays that differ only in the order of their moves."""
    if not activity.steps:
        return activity.answer
    change = Counter(str(step.target) for step in activity.steps)
    change.subtract(str(step.source) for step in activity.steps)
    hits = sorted(f"{step.target}*" for step in activity.steps if step.hit)
    return " ".join([*(f"{place}{n:+}" for place, n in sorted(change.items()) if n), *hits])


def commonest_wrong_answer(results: Sequence[Result]) -> tuple[str, int] | None:
    """Of one exercise's results, the `dumps()` of what most students got wrong, and how many."""
    given = Counter(chain.from_iterable(result.wrong_answers for result in results))
    for outcome, students in given.most_common(1):
        return next(
            r.wrong_answers[outcome] for r in results if outcome in r.wrong_answers
        ), students
    return None


class BrokenRule(NamedTuple):
    """A name in `RULES`, how many students broke it, and how often in all."""

    rule: str
    students: int
    times: int


def most_broken(students: Iterable[dict[str, int]]) -> list[BrokenRule]:
    """Ordered by students, so that one who taps at random does not choose the lesson."""
    who, times = Counter[str](), Counter[str]()
    for broken in students:
        who.update(broken.keys())
        times.update(broken)
    rules = (BrokenRule(rule, who[rule], times[rule]) for rule in who)
    return sorted(rules, key=lambda each: (-each.students, -each.times, each.rule))
