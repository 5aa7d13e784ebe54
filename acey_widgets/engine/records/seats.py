"""Who plays each side of a recorded game: "human", or a word that names a computer player.

A `Game` has no seats, so they are added to its record, and read from it, on their own.
"""

from __future__ import annotations

import re
from collections.abc import Mapping

from acey_widgets.engine.records.format import SEAT, SEATS_VERSION, TITLE
from acey_widgets.engine.records.heading import heading_key, read_heading
from acey_widgets.engine.records.sections import split_record
from acey_widgets.engine.terms import Side, as_side, quoted
from acey_widgets.text import textfile


def add_seats(record: str, seats: Mapping[Side, str]) -> str:
    """The record, or its heading alone, with these seats in place of any that it had.

    With no seats it is unchanged.
    """
    if not seats:
        return record
    by_side = {as_side(side): _as_seat(seat) for side, seat in seats.items()}
    written = ", ".join(f"{side.title()} {by_side[side]}" for side in Side if side in by_side)
    text = textfile.decode(record, "The record")
    title, heading, _ = split_record(text)
    lines = text.split("\n")
    lines[title.number - 1] = f"{TITLE} {SEATS_VERSION}"
    if old := next((line for line in heading if heading_key(line.text) == "seats"), None):
        lines[old.number - 1] = f"Seats: {written}"
    else:
        lines.insert([title, *heading][-1].number, f"Seats: {written}")
    return "\n".join(lines)


def read_seats(record: str | bytes) -> dict[Side, str]:
    """The seats that a record gives, if any. Only its title and heading are read."""
    heading = read_heading(split_record(textfile.decode(record, "The record")).heading)
    return dict(heading.get("seats", {}))


def _as_seat(seat: object) -> str:
    if not isinstance(seat, str) or not re.fullmatch(SEAT, seat):
        raise ValueError(f"A seat is one lower-case word, such as 'human', not {quoted(seat)}.")
    return seat
