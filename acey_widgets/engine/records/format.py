"""What the reader and the writer of game records agree on. docs/formats.md describes it."""

from __future__ import annotations

import re

from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

PLAIN_VERSION = 1
"""What a record is written as if it can be, so that every release can open it."""
NEWEST_VERSION = 2
"""Adds seats, a match and resigning."""
TITLE = "Acey-Deucey record"
BY_HAND = "by hand"
NO_MOVE = "no move"
AWAITS_DONE = "# Waiting for Done."
"""As the last line, it says that the turn has not passed. Any release can read a remark."""

SEAT = "[a-z][a-z0-9_-]{0,39}"
ROLL = r"[0-9](?: ?[-/\u2010-\u2015\u2212] ?| |,)?[0-9](?![0-9/])"
NO_MOVE_WORDS = (
    r"\(?(?:no (?:legal )?(?:move|play)s?|can(?: ?not|.?t) (?:move|play|enter)|pass(?:e[sd])?)\)?"
    r"[.!]?"
)
HEADING_KEYS = (
    *("rules", "house rules", "white", "black", "position"),
    *("first", "seed", "script", "seats", "match"),
)
_HAND = rf"(?P<by_hand> ?\(?{BY_HAND}\)?)?"

TITLE_LINE = re.compile(
    r"acey\W{0,3}deucey record\W{0,3}(?:version |v)?([0-9]{1,9})", re.IGNORECASE
)
OPENING_LINE = re.compile(rf"opening(?: rolls?)? ?:? ?(?P<rolls>[^a-z(]*){_HAND}", re.IGNORECASE)
RESIGN_LINE = re.compile(r"(?P<side>white|black)(?: ?: ?| )resign(?:s|ed)[.!]?", re.IGNORECASE)
TURN_LINE = re.compile(
    r"(?:(?P<side>white|black) ?:? ?)?"
    rf"(?:(?:roll(?:s|ed)?:? (?:a )?)?[(\[]?(?P<roll>{ROLL})[)\]]?{_HAND}"
    r"|(?:name[sd](?: double)?|double) (?P<named>[0-9])(?:[-\u2013]?(?P=named)|'?s)?(?![0-9/]))"
    r"(?:(?: ?[:,;] ?| [-\u2013\u2014] | )(?:(?:and )?(?:play|move)(?:s|e?d):? )?(?P<moves>.*))?",
    re.IGNORECASE,
)


def tidy(text: str) -> str:
    """The text without its remark, and with single spaces."""
    return " ".join(text.partition("#")[0].split())


def match_action(line: str) -> re.Match[str] | None:
    """The line's parts, if it is a roll, a named double, the opening roll or a resignation."""
    line = tidy(line)
    return TURN_LINE.fullmatch(line) or OPENING_LINE.fullmatch(line) or RESIGN_LINE.fullmatch(line)


def heading_key(line: str) -> str | None:
    """The key, if the line begins as a heading's lines do."""
    key, colon, _ = line.partition(":")
    key = " ".join(key.lower().replace("_", " ").split())
    return key if colon and key in HEADING_KEYS else None


class RecordError(Refused):
    """The record cannot be loaded. If a rule was broken, `__cause__` is the `IllegalMove`."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(line, message)
        self.line = line
        """The number of the line that is wrong."""
        self.message = message
        """What is wrong with it."""

    def __str__(self) -> str:
        return msg("Line {line}: {fault}", line=self.line, fault=self.message)
