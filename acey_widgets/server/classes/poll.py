"""A question that is before the class, and the answers so far."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from acey_widgets.engine.game import Game
from acey_widgets.session.question import CoachsAnswer, Grade


class Votes(NamedTuple):
    """One way to play, how many chose it, and what the coach thinks once it has been asked."""

    answer: Game
    students: int
    grade: Grade | None


@dataclass
class Poll:
    """The question and each student's answer are game records."""

    question: str
    answers: dict[str, str] = field(default_factory=dict)
    shown: bool = False
    """Whether the projector shows the answers. Until then nobody can follow the crowd."""
    coach: CoachsAnswer | None = None
    task: str | None = None
    exercise: str | None = None
    """The id of the exercise whose task this is, and whose goal judges the answers."""

    def answer_of(self, student: str) -> Game | None:
        """A game of the caller's own, if this student has answered."""
        return _read(self.answers[student]).copy() if student in self.answers else None

    def tally(self) -> list[Votes]:
        """The commonest first. The coach's play is there once revealed, even if nobody chose it."""
        same: dict[tuple[str, Grade | None], list[Game]] = {}
        for answer in map(_read, self.answers.values()):
            grade = self.coach.grade_of(answer) if self.coach else None
            same.setdefault((str(answer.position), grade), []).append(answer)
        votes = [Votes(games[0], len(games), grade) for (_, grade), games in same.items()]
        if self.coach and not any(each.grade in ("best", "right") for each in votes):
            best = _read(self.coach.record)
            votes.append(Votes(best, 0, self.coach.grade_of(best)))
        return sorted(votes, key=lambda each: -each.students)


@lru_cache(maxsize=256)
def _read(record: str) -> Game:
    return Game.loads(record)
