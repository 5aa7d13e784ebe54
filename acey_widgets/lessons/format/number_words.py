"""Turns a number that is typed or dictated in words into figures and signs.

Each language's words are in its catalogue. All are tried, since a class may mix them.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache

from acey_widgets.lessons.format.arithmetic import OUT_OF
from acey_widgets.text.languages import available
from acey_widgets.text.messages import pmsg
from acey_widgets.text.wording import synonyms

_NUMBERS = pmsg(
    "words in a typed number, each with its value: give every usual form",
    "zero=0 one=1 two=2 three=3 four=4 five=5 six=6 seven=7 eight=8 nine=9 ten=10 eleven=11 "
    "twelve=12 thirteen=13 fourteen=14 fifteen=15 sixteen=16 seventeen=17 eighteen=18 "
    "nineteen=19 twenty=20 thirty=30 forty=40 fifty=50 sixty=60 seventy=70 eighty=80 ninety=90",
)
_BEFORE_UNITS = pmsg("words in a typed number: between tens and units, as in thirty-six", "-")
_POINT = pmsg("words in a typed number: before the decimals", "point")
_SIGNS = {
    "%": pmsg("words in a typed number: for the sign %", "percent, per cent"),
    OUT_OF: pmsg("words in a typed number: for a fraction's line", "out of, of, in, over"),
    ":": pmsg("words in a typed number: in odds, as in 7 to 2", "to"),
    "+": pmsg("words in a typed number: for the sign +", "plus"),
    "-": pmsg("words in a typed number: for the sign -", "minus"),
    "*": pmsg("words in a typed number: for multiplying", "times, x"),
    "^": pmsg("words in a typed number: before a power", "to the power of"),
    "^2": pmsg("words in a typed number: for the power 2", "squared"),
}
_IDLE = pmsg(
    "words in a typed number: those to pass over",
    "about, around, roughly, approx, approximately, a, the, chance, chances, roll, rolls, way, "
    "ways, pip, pips, turn, turns, checker, checkers, point, points, th, ths",
)
_PUNCTUATION = re.compile(r"[~\u00a1\u00bf]|[.!?]$")
_LETTER = r"[^\W\d]"


def in_figures(text: str) -> Iterator[str]:
    """The ways to read lower-case text, English first: "eleven out of 36" gives "11 | 36"."""
    for language in available():
        yield from _vocabulary(language).readings(_unaccented(text))


class _Vocabulary:
    def __init__(self, language: str) -> None:
        def words(message: str) -> list[str]:
            return [_unaccented(word) for word in synonyms(message, language)]

        pairs = re.findall(r"([^\s=]+)=(\d+)", " ".join(words(_NUMBERS)))
        self._values = {word: int(value) for word, value in pairs}
        tens = _any_of(word for word, n in self._values.items() if n >= 20 and not n % 10)
        units = _any_of(word for word, n in self._values.items() if 0 < n < 10)
        joint = "|".join(map(re.escape, words(_BEFORE_UNITS)))
        self._number = re.compile(
            rf"(?:({tens}) ?(?:{joint})? ?(?={units}))?({_any_of(self._values)})"
        )
        self._decimals = re.compile(rf"(?:^| ){_any_of(words(_POINT))} (\d(?: ?\d)*)")
        self._idle = set(words(_IDLE))
        self._signs = dict.fromkeys(self._idle, " ") | {
            word: sign for sign, message in _SIGNS.items() for word in words(message)
        }
        self._other_words = re.compile(rf"({_any_of(self._signs)})\.?")

    def readings(self, text: str) -> Iterator[str]:
        """A word such as the Spanish "una" is first passed over, and then taken for a number."""
        for passed_over in (self._idle, set[str]()):
            figures = self._in_digits(text, passed_over)
            figures = self._decimals.sub(lambda said: "." + said[1].replace(" ", ""), figures)
            figures = self._other_words.sub(lambda said: self._signs[said[1]], figures)
            yield " ".join(_PUNCTUATION.sub(" ", figures).split())

    def _in_digits(self, text: str, passed_over: set[str]) -> str:
        def digits(said: re.Match[str]) -> str:
            if said[0] in passed_over:
                return said[0]
            return str(self._values.get(said[1], 0) + self._values[said[2]])

        return self._number.sub(digits, text)


_vocabulary = cache(_Vocabulary)


def _any_of(words: Iterable[str]) -> str:
    """A pattern for whole words, the longest first. With no words it matches nothing."""
    choices = "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"
    return rf"(?<!{_LETTER})(?:{choices})(?!{_LETTER})"


def _unaccented(text: str) -> str:
    return re.sub(r"(?<=[a-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFD", text))
