"""The ways in which people and other programs spell moves, reduced to our own."""

from __future__ import annotations

import re
import unicodedata
from typing import NamedTuple

from acey_widgets.engine.dice import Roll

JOINT = r"(?: ?(?:->|[-/\\\u2010-\u2015\u2192\u2212]) ?| to )"
"""What stands between the two places of a move."""

_GAP = re.compile(r"[,;\u200b-\u200f\u2060\ufeff]|\.\s*$|\b(?:and|then)\b")
_RESPELLINGS = [
    (re.compile(pattern), ours)
    for pattern, ours in (
        (r"(?<=[\w*)\u00d7]) ?[!?]+(?= |$)", ""),  # an opinion of the move
        (JOINT, "/"),
        (r"(?<![^ ])(bar|b|in|[0-9]+)[x\u00d7]([0-9]+)(?![^ (])", r"\1/\2*"),  # 13x7 hits
        (r" ?[x\u00d7] ?([0-9]{1,3})\b(?!/)", r"(\1)"),  # x2 repeats
        (r"(?<=[0-9)]) ?[x\u00d7](?!\w)", "*"),  # any other x hits
        (r" (?=[*()])|(?<=\() ", ""),
        (r"(?<![^ ])b(?=/)", "bar"),
        (r"(?<=/)o\b", "off"),
    )
]
_LEADING_ROLL = re.compile(
    r"(?P<lead>(?:[0-9]{1,3}[.)] ?)?(?:roll(?:s|ed)? )?[(\[]?)"
    r"(?P<first>[1-6])(?P<between> ?[-,/\u2010-\u2015\u2212]? ?)(?P<second>[1-6])"
    rf"(?P<end>[)\]] ?[:,;]? ?| ?[:,;] ?| )(?P<moves>\w+(?:{JOINT}|[x\u00d7][0-9]).*)"
)


class LeadingRoll(NamedTuple):
    """A roll that is written in front of its moves, as in "31: 8/5 6/5"."""

    dice: Roll
    moves: str
    may_be_a_move: bool
    """The "6-3" of "6-3 13-7" is spelt just as the moves are."""


def move_words(text: str) -> list[str]:
    """The text as a word for each move, such as "13/7*" or "bar/20(2)"."""
    text = " ".join(_GAP.sub(" ", _plain(text)).split())
    for pattern, ours in _RESPELLINGS:
        text = pattern.sub(ours, text)
    return text.split()


def leading_roll(text: str) -> LeadingRoll | None:
    """The roll that the text may begin with."""
    if not (found := _LEADING_ROLL.fullmatch(_plain(text))):
        return None
    dice, between = (int(found["first"]), int(found["second"])), found["between"].strip()
    set_apart = found["lead"] or found["end"].strip(" ,;") or between in ("", ",")
    if between == "/" and not set_apart:
        return None
    like_a_move = not set_apart and dice[0] > dice[1] and "/" not in found["moves"]
    return LeadingRoll(dice, found["moves"], like_a_move)


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).lower().split())
