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
    TITLE,
    TITLE_LINE,
    RecordError,
    heading_key,
    match_action,
    tidy,
)
from acey_widgets.engine.records.lines import RecordLine, record_lines
from acey_widgets.engine.records.side_lines import (
    is_clearly_a_name,
    lists_checkers,
    starts_with_a_roll,
    unquoted,
)
from acey_widgets.engine.terms import Side, quoted
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

_SIDES = tuple(Side)


class Sections(NamedTuple):
    """The three parts of a record. Only the title has been checked."""

    title: RecordLine
    heading: list[RecordLine]
    actions: list[RecordLine]


def split_record(text: str) -> Sections:
    """Split a record. A line that could be a name or something else is refused."""
    title, *rest = record_lines(text) or [RecordLine(1, "")]
    with errors_at(title):
        _check_title(tidy(title.text))
    saved = _saved_heading_length(rest)
    heading = rest[:saved]
    for index, line in enumerate(rest[saved:], saved):
        with errors_at(line):
            if heading and _continues_position(heading[-1].text, line.text):
                whole = f"{tidy(heading[-1].text)} {line.text}"
                heading[-1] = heading[-1]._replace(text=whole)
            elif match_action(line.text):
                _check_roll_is_no_name(line.text, heading, rest[index + 1 : index + 2])
                return Sections(title, heading, rest[index:])
            else:
                _check_name(line.text)
                heading.append(line)
    return Sections(title, heading, [])


@contextmanager
def errors_at(line: RecordLine) -> Iterator[None]:
    """Turn a `Refused` into a `RecordError` that gives this line."""
    try:
        yield
    except Refused as error:
        raise RecordError(line.number, str(error)) from error


def _saved_heading_length(lines: list[RecordLine]) -> int:
    """How many lines, down to the seed, stand as the kit saves them.

    Their names are taken on trust, since saved records have names like "in/19" with no quotes.
    """
    placed = False
    for index, line in enumerate(lines):
        key = heading_key(line.text)
        if key == "seed":
            return index + 1
        if key is None or (key in _SIDES and (placed or starts_with_a_roll(_value(line.text)))):
            break
        placed |= key == "position"
    return 0


def _value(line: str) -> str:
    return line.partition(":")[2].strip()


def _continues_position(above: str, line: str) -> bool:
    side, stacks = heading_key(line), tidy(_value(line))
    if heading_key(above) != "position" or side not in _SIDES or not lists_checkers(stacks):
        return False
    position = tidy(above).lower()
    if side in position or re.fullmatch("2[56]|[3-6][1-6]", stacks):  # a roll, and no point
        return False
    if position.endswith((":", ";", ",")) or not re.fullmatch("[1-6][ ,]*[1-6]", stacks):
        return True
    raise Refused(
        msg(
            "{text} could be a roll or the rest of the position. Write a roll like 'Black 2-1', "
            "or put the whole position on one line.",
            text=quoted(line),
        )
    )


def _check_roll_is_no_name(line: str, heading: list[RecordLine], below: list[RecordLine]) -> None:
    """The "56" of "Black: 56" is a doubtful roll where a name is to be expected."""
    side, digits = heading_key(line), _value(line)
    if side not in _SIDES or not re.fullmatch("[0-9]{2}", digits):
        return
    named = {heading_key(each.text) for each in heading} & {*_SIDES}
    heading_goes_on = any(
        OPENING_LINE.fullmatch(tidy(text)) or (heading_key(text) and not match_action(text))
        for _, text in below
    )
    if side not in named and (named or heading_goes_on or not {*digits} <= {*"123456"}):
        key = side.title()
        raise Refused(
            msg(
                '{text} could be a name or a roll. Put a name in quotes, as in {key}: "{digits}", '
                "and write a roll like {key} 6-5.",
                text=quoted(line),
                key=key,
                digits=digits,
            )
        )


def _check_name(line: str) -> None:
    side, name = heading_key(line), _value(line)
    if side in _SIDES and unquoted(name) is None and not is_clearly_a_name(" ".join(name.split())):
        key = side.title()
        raise Refused(
            msg(
                "{text} does not look like a name, and cannot be read as a turn. A turn has its "
                "roll and then its moves: '{key} 6-5: in/19 in/20'. Checkers are placed by "
                "'Position: white: 13(2); black: 6(5)'. If it is a name, put it in quotes: {key}: "
                '"...".',
                text=quoted(line),
                key=key,
            )
        )


def _check_title(line: str) -> None:
    if not (title := TITLE_LINE.fullmatch(line)) or int(title[1]) == 0:
        raise Refused(
            msg(
                "A game record begins with '{title}', not {given}.",
                title=f"{TITLE} {PLAIN_VERSION}",
                given=quoted(line),
            )
        )
    if int(title[1]) > NEWEST_VERSION:
        raise Refused(
            msg(
                "This record is in format version {given}, and this release of acey-widgets reads "
                "up to version {newest}. Upgrade acey-widgets to open it.",
                given=title[1],
                newest=NEWEST_VERSION,
            )
        )
