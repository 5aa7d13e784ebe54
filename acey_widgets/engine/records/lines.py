"""A record's lines, without what a word processor, a forum or Markdown has put around them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from acey_widgets.engine.records.format import TITLE_LINE, heading_key, match_action, tidy

# Word's bullets are pasted as an "o" or from its symbol fonts' private characters.
_LIST_MARKS = re.compile(
    r"(?:[-*+\u2013\u2014o\u00a7](?:\s+|$)"
    r"|[>\u00b7\u2022\u2023\u2043\u25a0-\u25ff\uf0a7\uf0b7]\s*"
    r"|[0-9]{1,6}\s*[.)]\s*(?=\S)){0,8}"
)
_FENCE = re.compile(r"(?:```+|~~~++)[^`]*|\[/?code\]", re.IGNORECASE)
_SIDE_AND_NUMBER = re.compile(r"(?:white|black)\b\D{0,12}\d", re.IGNORECASE)


class RecordLine(NamedTuple):
    """A line that is neither blank nor a remark. Numbers count from 1."""

    number: int
    text: str


def record_lines(text: str) -> list[RecordLine]:
    """The lines to read. If the title is inside a fence, the prose around it is left out."""
    lines = list(_lines(text))
    titles = (i for i, (line, _) in enumerate(lines) if TITLE_LINE.fullmatch(tidy(line.text)))
    title = next(titles, None)
    if title is None or not lines[title][1]:
        return [line for line, _ in lines]
    return [line for line, fenced in lines[title:] if fenced or _may_belong(line.text)]


def _lines(text: str) -> Iterator[tuple[RecordLine, bool]]:
    """Each line, and whether it is inside a fence."""
    fenced = False
    for number, typed in enumerate(map(str.strip, text.splitlines()), 1):
        line = _LIST_MARKS.sub("", typed, count=1)
        if _FENCE.fullmatch(line):
            fenced = not fenced
        elif line and not line.startswith("#"):
            yield RecordLine(number, line), fenced


def _may_belong(line: str) -> bool:
    """A turn that slipped out of the fence is played or refused, and never dropped."""
    return bool(match_action(line) or heading_key(line) or _SIDE_AND_NUMBER.match(line))
