"""A class's results as a spreadsheet: a row for each student."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator

from acey_widgets.server.classes.classroom import Classroom
from acey_widgets.text.messages import joined, pmsg, shown
from acey_widgets.text.spreadsheet import csv_text

_COUNTS = {
    "solved": pmsg("a column of a spreadsheet", "solved"),
    "tries": pmsg("a column of a spreadsheet", "tries"),
    "refused": pmsg("a column of a spreadsheet", "refused"),
    "hints": pmsg("a column of a spreadsheet", "hints"),
    "shown": pmsg("a column of a spreadsheet", "shown"),
}
_FIRST = (
    pmsg("a column of a spreadsheet", "name"),
    pmsg("a column of a spreadsheet", "exercises"),
)
_TOTALS = (
    pmsg("a column of a spreadsheet", "questions"),
    pmsg("a column of a spreadsheet", "good_answers"),
    pmsg("a column of a spreadsheet", "games"),
    pmsg("a column of a spreadsheet", "wins"),
)


async def results_csv(room: Classroom) -> str:
    """Totals first, and then the same five counts for each exercise. Headings are `shown`."""
    rows = []
    for row in _rows(room):
        rows.append(row)
        await asyncio.sleep(0)  # others are served meanwhile
    return await asyncio.to_thread(csv_text, rows)


def _rows(room: Classroom) -> Iterator[list[str | int]]:
    exercises = room.assignment.exercises
    each_exercise = (joined([e.id, count]) for e in exercises for count in _COUNTS.values())
    yield [*map(shown, (*_FIRST, *_COUNTS.values(), *_TOTALS, *each_exercise))]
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
