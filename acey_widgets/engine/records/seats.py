"""Who plays each side of a recorded game: "human", or a word that names a computer player.

A `Game` has no seats, so they are added to its record, and read from it, on their own.
"""

from __future__ import annotations

import re
from collections.abc import Mapping

from acey_widgets.engine.records.format import SEAT
from acey_widgets.engine.records.heading import heading_of, with_heading_line
from acey_widgets.engine.terms import Side, as_side, quoted


def add_seats(record: str, seats: Mapping[Side, str]) -> str:
    """The record, or its heading alone, with these seats in place of any that it had.

    With no seats it is unchanged.
    """
    if not seats:
        return record
    by_side = {as_side(side): _as_seat(seat) for side, seat in seats.items()}
    written = ", ".join(f"{side.title()} {by_side[side]}" for side in Side if side in by_side)
    return with_heading_line(record, "seats", written)


def read_seats(record: str | bytes) -> dict[Side, str]:
    """The seats that a record gives, if any. Only its title and heading are read."""
    return dict(heading_of(record).get("seats", {}))


def _as_seat(seat: object) -> str:
    if not isinstance(seat, str) or not re.fullmatch(SEAT, seat):
        raise ValueError(f"A seat is one lower-case word, such as 'human', not {quoted(seat)}.")
    return seat
