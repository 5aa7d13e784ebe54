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
_NAME = pmsg("a column of a spreadsheet", "name")
_NUMBER = pmsg("a column of a spreadsheet", "student_number")
_EXERCISES = pmsg("a column of a spreadsheet", "exercises")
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
    keys, roster = room.assignment.keys, room.roster
    has_numbers = room.asks_number or any(student.number for student in roster)
    first = (_NAME, *[_NUMBER] * has_numbers, _EXERCISES)
    each_exercise = (joined([name, count]) for name in keys for count in _COUNTS.values())
    yield [*map(shown, (*first, *_COUNTS.values(), *_TOTALS, *each_exercise))]
    for student in roster:
        counts = [[int(getattr(student.result(key), n)) for n in _COUNTS] for key in keys.values()]
        yield [
            student.name,
            *[student.number] * has_numbers,
            len(keys),
            *map(sum, zip(*counts, strict=True)),
            *(student.questions, student.good_answers, *room.record_of(student)),
            *(count for five in counts for count in five),
        ]
