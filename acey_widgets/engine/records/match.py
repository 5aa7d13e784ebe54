"""The match that a recorded game belongs to, as it stood when that game began.

A `Game` has no match, so it is added to its record, and read from it, on its own.
"""

from __future__ import annotations

from acey_widgets.engine.match import Match
from acey_widgets.engine.records.heading import heading_of, with_heading_line


def add_match(record: str, match: Match | None) -> str:
    """The record, or its heading alone, with this match. With none it is unchanged."""
    if match is None:
        return record
    written = f"to {match.target}, White {match.white}, Black {match.black}"
    return with_heading_line(record, "match", written)


def read_match(record: str | bytes) -> Match | None:
    """The match that a record gives, if any. Only its title and heading are read."""
    return heading_of(record).get("match")
