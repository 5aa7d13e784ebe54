"""Names as people type them: which are allowed, which are the same, and their order."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

from acey_widgets.server.limits import Limits
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

_TURNS_THE_TEXT = re.compile("[\u202a-\u202e\u2066-\u2069]")
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)
"""These show nothing, though Unicode calls them letters, marks or symbols."""
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u0640\u064b-\u0652]")
"""Not every mark: in Hindi, Thai or Japanese, another mark makes another name."""
_APOSTROPHES = str.maketrans(dict.fromkeys("\u2018\u2019\u02bb\u02bc\u2032`\u00b4", "'"))
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "\u0131": "i", "æ": "ae", "œ": "oe"}
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
)


def read_name(given: str, limits: Limits) -> str:
    """A person's name. It may be empty."""
    most = limits.name_characters
    return read_line(given, most, msg("A name has at most {most} characters.", most=most))


def read_line(given: str, most: int, too_long: str) -> str:
    """One line of text that can be seen, or nothing. Joiners stay: Persian and emoji need them."""
    line = " ".join(unicodedata.normalize("NFC", given).split())
    if len(line) > most:
        raise Refused(too_long)
    if _TURNS_THE_TEXT.search(line) or any(unicodedata.category(c) in ("Cc", "Cs") for c in line):
        raise Refused(msg("That name has an invisible character in it. Type it again."))
    if line and not any(unicodedata.category(c)[0] in "LNPS" for c in folded(line)):
        raise Refused(msg("Type a name that can be seen."))
    return line


@lru_cache(maxsize=4096)
def folded(name: str) -> str:
    """The same for names that differ only in case, accents, apostrophes or what is invisible."""
    seen = "".join(c for c in _BLANK.sub("", name) if unicodedata.category(c) != "Cf")
    letters = unicodedata.normalize("NFKD", seen.translate(_APOSTROPHES)).casefold()
    return " ".join(_ACCENTS.sub("", letters).translate(_PLAIN).split())


def sort_key(name: str) -> list[str | int]:
    """Álvaro comes before Berta, and Student 2 before Student 10."""
    parts = re.split(r"(\d+)", folded(name).replace("'", ""))
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]
