"""What follows "White:" or "Black:" in a heading: a name, or something that must not become one."""

from __future__ import annotations

import json
import re

from acey_widgets.engine.records.format import HEADING_KEYS, NO_MOVE_WORDS, ROLL, match_action
from acey_widgets.engine.spelling import JOINT

_STARTS_WITH_A_ROLL = re.compile(rf"(?:rolls )?{ROLL}", re.IGNORECASE)
_STACKS = re.compile(
    r"(?:(?:[0-9]{1,2}|bar|off|in|waiting)\b(?: ?\( ?[0-9]+ ?\))?[ ,;]*)+", re.IGNORECASE
)
_SIGNS_OF_PLAY = re.compile(
    "|".join(
        (
            r"(?<![^\W_])\d{1,2}(?:\W{1,3}|x| (?:and|to)(?: a)? )\d{1,2}(?![^\W_])",  # 6-5, 6(5)
            rf"(?<![^\W\d])(?:in|bar|b|waiting){JOINT}\d|\d{JOINT}(?:off|o)\b",
            r"\b(?:bar|off|waiting) ?\(\d",
            r"\b(?:roll(?:s|ed)?|thr[eo]ws?|dice|name[sd]?|doubles?)\b\W{0,3}(?:a )?\d",
            r"^[(\[][1-6]{2}[)\]]|[\u2680-\u2685]",
            rf"^(?:{NO_MOVE_WORDS})$|^resign(?:s|ed)\b",
            rf"\b(?:{'|'.join(HEADING_KEYS)}) ?:",  # two lines that have run together
        )
    ),
    re.IGNORECASE,
)


def unquoted(text: str) -> str | None:
    """What is inside the quotes, if the whole text is in JSON quotes."""
    try:
        return str(json.loads(text)) if text.startswith('"') else None
    except ValueError:  # Not our quoting, but part of a name: "Ace" Jones.
        return None


def is_clearly_a_name(text: str) -> bool:
    """Whether the text can stand as a name with no quotes, wherever in a heading it is."""
    rolls = starts_with_a_roll(text) and not re.match(r"\d\d[^\W\d]", text)  # but not "21st"
    return not (rolls or match_action(f"White: {text}") or _SIGNS_OF_PLAY.search(text))


def starts_with_a_roll(text: str) -> bool:
    """No release has written such a name without quotes."""
    return bool(_STARTS_WITH_A_ROLL.match(text))


def lists_checkers(text: str) -> bool:
    """Whether the text is shaped like one side of a position: "bar 13(2)"."""
    return bool(_STACKS.fullmatch(text))
