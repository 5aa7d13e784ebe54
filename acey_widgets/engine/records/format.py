"""What the reader and the writer of game records agree on. docs/formats.md describes it."""

from __future__ import annotations

import re

PLAIN_VERSION = 1
"""What a record is written as if it can be, so that every release can open it."""
NEWEST_VERSION = 2
"""Adds seats, a match and resigning."""
TITLE = "Acey-Deucey record"
BY_HAND = "by hand"
NO_MOVE = "no move"

SEAT = "[a-z][a-z0-9_-]{0,39}"
ROLL = r"[0-9](?: ?[-/\u2010-\u2015\u2212] ?| |,)?[0-9](?![0-9/])"
_LEAD = r"(?:[0-9]{1,6} ?[.)] ?)?"
_HAND = rf"(?P<by_hand> ?\(?{BY_HAND}\)?)?"

OPENING_LINE = re.compile(
    rf"{_LEAD}opening(?: rolls?)? ?:? ?(?P<rolls>[^a-z(]*){_HAND}", re.IGNORECASE
)
RESIGN_LINE = re.compile(rf"{_LEAD}(?P<side>white|black) resign(?:s|ed)[.!]?", re.IGNORECASE)
TURN_LINE = re.compile(
    rf"{_LEAD}(?:(?P<side>white|black) ?:? ?)?"
    rf"(?:(?:rolls )?(?P<roll>{ROLL}){_HAND}"
    r"|(?:names(?: double)?|double) (?P<named>[0-9])(?:[-\u2013]?(?P=named)|'?s)?(?![0-9/]))"
    r"(?:(?: ?: ?| )(?P<moves>.*))?",
    re.IGNORECASE,
)


def tidy(text: str) -> str:
    """The text without its remark, and with single spaces."""
    return " ".join(text.partition("#")[0].split())


class RecordError(ValueError):
    """The record cannot be loaded. If a rule was broken, `__cause__` is the `IllegalMove`."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(line, message)
        self.line = line
        self.message = message

    def __str__(self) -> str:
        return f"Line {self.line}: {self.message}"
