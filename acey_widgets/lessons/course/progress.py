"""Which exercises are solved, and the short code that carries that to another machine.

A built-in exercise is one bit, at its line in course/ledger.txt, which only ever grows. Any other
is known by four letters made from its id and position. So neither wording nor order matters.

A code is Crockford base 32: a version, the number of letters of bits (two letters), the bits, four
letters for each other exercise, and three check letters.
"""

from __future__ import annotations

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from acey_widgets.engine.terms import quoted
from acey_widgets.lessons.course.catalog import FOLDER, catalog
from acey_widgets.lessons.format.exercise import same_problem
from acey_widgets.lessons.lesson import Lesson

MAX_CODE = 20_000

_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_VERSION = "A"
_MARK = re.compile(r"#(?:0|[1-9][0-9]{0,2})|[0-9A-HJKMNP-TV-Z]{4}")
_MISTYPED = "That progress code has a mistake in it. Check it letter by letter."


class ProgressError(ValueError):
    """The text is not a progress code."""


def _written(number: int, length: int) -> str:
    return "".join(_LETTERS[number >> 5 * index & 31] for index in range(length))


def _read(letters: str) -> int:
    return sum(_LETTERS.index(letter) << 5 * index for index, letter in enumerate(letters))


def _digest(text: str, length: int) -> str:
    return _written(int.from_bytes(hashlib.sha256(text.encode()).digest()[:8]), length)


@cache
def _built_in() -> dict[str, tuple[Lesson, str]]:
    ledger = (FOLDER / "ledger.txt").read_text(encoding="utf-8").splitlines()
    bits = {name: bit for bit, name in enumerate(line for line in ledger if line[:1] != "#")}
    return {lesson.id: (lesson, f"#{bits[lesson.id]}") for lesson in catalog()}


def _own_mark(lesson: Lesson) -> str:
    return _digest(f"{lesson.id}\n{lesson.position}", 4)


def _marks_for(lesson: Lesson) -> list[str]:
    """The mark to store for a lesson, then any other that stored progress may hold for it."""
    original, bit = _built_in().get(lesson.id, (None, ""))
    if original is None or not same_problem(lesson, original):
        return [_own_mark(lesson)]
    # The first release stored a copy with a reworded task as the teacher's own exercise.
    return [bit] if lesson.task == original.task else [bit, _own_mark(lesson)]


def mark(lesson: Lesson) -> str:
    """The few characters that stand for a lesson in stored progress."""
    return _marks_for(lesson)[0]


def every_mark(lessons: Iterable[Lesson]) -> frozenset[str]:
    """All the marks that count as solving any of these. Forgetting them must remove them all."""
    return frozenset(each for lesson in lessons for each in _marks_for(lesson))


@dataclass(frozen=True, repr=False)
class Progress:
    """A set of solved exercises: `lesson in progress`, `progress | other`, `progress.code`."""

    marks: frozenset[str] = frozenset()

    @classmethod
    def of(cls, lessons: Iterable[Lesson]) -> Progress:
        """The progress of someone who has solved these."""
        return cls(frozenset(map(mark, lessons)))

    @classmethod
    def from_marks(cls, marks: Iterable[object]) -> Progress:
        """What a browser had stored. Anything that is not a mark is dropped."""
        return cls(frozenset(m for m in marks if isinstance(m, str) and _MARK.fullmatch(m)))

    @classmethod
    def from_code(cls, code: str) -> Progress:
        """Read a code. Case, spaces and dashes do not matter, and O, I and L are 0, 1 and 1."""
        if not isinstance(code, str) or len(code) > MAX_CODE:
            raise ProgressError(f"A progress code is a short text, not {quoted(code)}.")
        typed = unicodedata.normalize("NFKC", code).upper().translate(_LOOK_ALIKES)
        letters = "".join(filter(str.isalnum, typed))
        if not letters:
            raise ProgressError("Type or paste a progress code first.")
        body, check = letters[:-3], letters[-3:]
        if len(body) < 3 or set(letters) - set(_LETTERS) or check != _digest(body, 3):
            raise ProgressError(_MISTYPED)
        if body[0] != _VERSION:
            raise ProgressError(
                "That code is from a newer release. Upgrade acey-widgets to use it."
            )
        end = 3 + _read(body[1:3])
        if end > len(body) or (len(body) - end) % 4:
            raise ProgressError(_MISTYPED)
        bits = _read(body[3:end])
        marks = [f"#{bit}" for bit in range(bits.bit_length()) if bits >> bit & 1]
        return cls.from_marks([*marks, *(body[at : at + 4] for at in range(end, len(body), 4))])

    @property
    def code(self) -> str:
        """The progress as text to copy or write down."""
        bits = sum(1 << int(each[1:]) for each in self.marks if each[0] == "#")
        length = -(-bits.bit_length() // 5)
        others = "".join(sorted(each for each in self.marks if each[0] != "#"))
        body = _VERSION + _written(length, 2) + _written(bits, length) + others
        letters = body + _digest(body, 3)
        return "-".join(letters[at : at + 4] for at in range(0, len(letters), 4))

    def for_course(self, lessons: Iterable[Lesson]) -> Progress:
        """Only the built-in exercises and these, which keeps a code short."""
        wanted = every_mark(lessons)
        return Progress(frozenset(m for m in self.marks if m[0] == "#" or m in wanted))

    def __contains__(self, lesson: Lesson) -> bool:
        return not self.marks.isdisjoint(_marks_for(lesson))

    def __or__(self, other: Progress) -> Progress:
        return Progress(self.marks | other.marks)

    def __len__(self) -> int:
        return len(self.marks)

    def __repr__(self) -> str:
        return f"Progress.from_code({self.code!r})"
