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

    def answer_of(self, student: str) -> Game | None:
        """A game of the caller's own, if this student has answered."""
        return _read(self.answers[student]).copy() if student in self.answers else None

    def tally(self) -> list[Votes]:
        """The commonest first. The coach's play is there once revealed, even if nobody chose it."""
        same: dict[str, list[Game]] = {}
        for answer in map(_read, self.answers.values()):
            same.setdefault(str(answer.position), []).append(answer)
        grades = self.coach.grades if self.coach else {}
        votes = [Votes(games[0], len(games), grades.get(end)) for end, games in same.items()]
        if self.coach and str((best := _read(self.coach.record)).position) not in same:
            votes.append(Votes(best, 0, "best"))
        return sorted(votes, key=lambda each: -each.students)


@lru_cache(maxsize=256)
def _read(record: str) -> Game:
    return Game.loads(record)
