"""A record's text, split into its title, its heading and its actions."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from acey_widgets.engine.records.format import (
    NEWEST_VERSION,
    OPENING_LINE,
    PLAIN_VERSION,
    RESIGN_LINE,
    TITLE,
    TURN_LINE,
    RecordError,
    tidy,
)
from acey_widgets.engine.terms import quoted

_TITLE_LINE = re.compile(
    r"acey\W{0,3}deucey record\W{0,3}(?:version |v)?([0-9]{1,9})", re.IGNORECASE
)


class RecordLine(NamedTuple):
    """A line that is neither blank nor a remark. Numbers count from 1."""

    number: int
    text: str


class Sections(NamedTuple):
    """The three parts of a record. Only the title has been checked."""

    title: RecordLine
    heading: list[RecordLine]
    actions: list[RecordLine]


def split_record(text: str) -> Sections:
    """Split text whose newlines are plain, as `textfile.decode` gives them."""
    numbered = (RecordLine(number, line.strip()) for number, line in enumerate(text.split("\n"), 1))
    lines = [line for line in numbered if line.text and not line.text.startswith("#")]
    title, *rest = lines or [RecordLine(1, "")]
    with errors_at(title):
        _check_title(tidy(title.text))
    first = next((index for index, line in enumerate(rest) if match_action(line.text)), len(rest))
    return Sections(title, rest[:first], rest[first:])


@contextmanager
def errors_at(line: RecordLine) -> Iterator[None]:
    """Turn a `ValueError` into a `RecordError` that gives this line."""
    try:
        yield
    except ValueError as error:
        raise RecordError(line.number, str(error)) from error


def match_action(line: str) -> re.Match[str] | None:
    """The line's parts, if it is a roll, a named double, the opening roll or a resignation."""
    line = tidy(line)
    return TURN_LINE.fullmatch(line) or OPENING_LINE.fullmatch(line) or RESIGN_LINE.fullmatch(line)


def _check_title(line: str) -> None:
    if not (title := _TITLE_LINE.fullmatch(line)) or int(title[1]) == 0:
        raise ValueError(
            f"A game record begins with '{TITLE} {PLAIN_VERSION}', not {quoted(line)}."
        )
    if int(title[1]) > NEWEST_VERSION:
        raise ValueError(
            f"This record is in format version {title[1]}, and this release of acey-widgets reads "
            f"up to version {NEWEST_VERSION}. Upgrade acey-widgets to open it."
        )
