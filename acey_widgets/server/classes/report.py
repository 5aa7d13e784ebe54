"""A class's results as a spreadsheet: a row for each student."""

from __future__ import annotations

from collections.abc import Iterator

from acey_widgets.server.classes.classroom import Classroom
from acey_widgets.text.spreadsheet import csv_text

_COUNTS = ("solved", "tries", "refused", "hints", "shown")
_TOTALS = ("questions", "good_answers", "games", "wins")


def results_csv(room: Classroom) -> str:
    """Totals first, and then the same five counts for each exercise."""
    return csv_text(_rows(room))


def _rows(room: Classroom) -> Iterator[list[str | int]]:
    exercises = room.assignment.exercises
    each_exercise = (f"{lesson.id} {count}" for lesson in exercises for count in _COUNTS)
    yield ["name", "exercises", *_COUNTS, *_TOTALS, *each_exercise]
    for student in room.roster:
        counts = [[int(getattr(student.result(each), n)) for n in _COUNTS] for each in exercises]
        winners = [game.winner for game in room.games_of(student) if game.over]
        yield [
            student.name,
            len(exercises),
            *map(sum, zip(*counts, strict=True)),
            *(student.questions, student.good_answers, len(winners), winners.count(student.id)),
            *(count for five in counts for count in five),
        ]
