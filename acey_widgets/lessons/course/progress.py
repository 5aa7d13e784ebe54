"""Which exercises are solved, and the short code that carries that to another machine.

A built-in exercise is one bit, at its line in course/ledger.txt, which only ever grows. Any other
is known by eight letters made from its identity. So neither wording nor order matters. Short marks,
four letters made from the id and position alone, are no longer given out but still count.

A code is Crockford base 32: a version, the number of letters of bits (two letters), the bits, the
other marks, and three check letters. In version A those marks are all short. In version B the
number of short marks (three letters) comes before them, and the long ones after. Version C is
the learner's rules (four letters) in front of either.
"""

from __future__ import annotations

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

from acey_widgets.engine.rules import AMERICAN, VARIANTS, Rules
from acey_widgets.engine.terms import quoted
from acey_widgets.lessons.course.catalog import FOLDER, catalog, entries
from acey_widgets.lessons.course.identity import identity
from acey_widgets.lessons.course.tracks import TRACKS, track
from acey_widgets.lessons.format.exercise import same_problem
from acey_widgets.lessons.lesson import Lesson
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

MAX_CODE = 20_000

_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_SHORT, _LONG = 4, 8
_MARK = re.compile(r"#(?:0|[1-9][0-9]{0,2})|(?:[0-9A-HJKMNP-TV-Z]{4}){1,2}")
_MISTYPED = msg("That progress code has a mistake in it. Check it letter by letter.")
_NEWER = msg("That code is from a newer release. Upgrade acey-widgets to use it.")

RULE_BITS: tuple[tuple[str, Any], ...] = (
    ("doubles_complement", True),
    ("doubles_reroll", True),
    ("acey_deucey_complement", True),
    ("acey_deucey_reroll", False),
    ("exact_bear_off", True),
    ("freeze_when_home", True),
    ("enter_all_first", True),
    ("cross_after_entering", True),
    ("start_roll", "six"),
    ("start_roll", "double"),
    ("scoring", "per_checker"),
)
"""Each way to differ from the American rules, as a bit of a code. Add new ones at the end."""
_RULES_LENGTH = 4


class ProgressError(Refused):
    """The text is not a progress code."""


def _written(number: int, length: int) -> str:
    return "".join(_LETTERS[number >> 5 * index & 31] for index in range(length))


def _read(letters: str) -> int:
    return sum(_LETTERS.index(letter) << 5 * index for index, letter in enumerate(letters))


def _rules_written(rules: Rules) -> str:
    bits = (getattr(rules, option) == value for option, value in RULE_BITS)
    return _written(sum(bit << place for place, bit in enumerate(bits)), _RULES_LENGTH)


def _read_rules(letters: str) -> Rules:
    if (bits := _read(letters)) >> len(RULE_BITS):
        raise ProgressError(_NEWER)
    return Rules(**dict(change for place, change in enumerate(RULE_BITS) if bits >> place & 1))


def _digest(text: str, length: int) -> str:
    return _written(
        int.from_bytes(hashlib.sha256(text.encode(errors="replace")).digest()[:8]), length
    )


@cache
def _ledger() -> dict[str, str]:
    ledger = (FOLDER / "ledger.txt").read_text(encoding="utf-8").splitlines()
    return {name: f"#{bit}" for bit, name in enumerate(each for each in ledger if each[:1] != "#")}


def built_in_marks() -> frozenset[str]:
    """Those of all the built-in exercises, under whichever rules."""
    return frozenset(_ledger().values())


@cache
def _filed() -> dict[str, Lesson]:
    return {lesson.id: lesson for lesson in (*entries(), *catalog())}


def _originals(lesson: Lesson) -> Iterator[Lesson]:
    """The built-in exercises that have its id, as filed and then as its own rules have them."""
    if lesson.id in _filed():
        yield _filed()[lesson.id]
    if lesson.id in _ledger():
        rules = lesson.course_rules
        yield from (each for each in catalog(variant=rules) if each.id == lesson.id)
        yield from (each for name in TRACKS for each in track(name, rules) if each.id == lesson.id)


_known_marks: WeakKeyDictionary[Lesson, list[str]] = WeakKeyDictionary()


def _marks_for(lesson: Lesson) -> list[str]:
    """The mark to store for a lesson, then any other that stored progress may hold for it."""
    if lesson not in _known_marks:  # every snapshot asks about every exercise
        _known_marks[lesson] = _made_marks(lesson)
    return _known_marks[lesson]


def _made_marks(lesson: Lesson) -> list[str]:
    short = _digest(f"{lesson.id}\n{lesson.position}", _SHORT)
    if original := next((each for each in _originals(lesson) if same_problem(lesson, each)), None):
        bit = _ledger()[lesson.id]
        # The first release stored a copy with a reworded task as the teacher's own exercise.
        return [bit] if lesson._given.get("task") == original._given.get("task") else [bit, short]
    variants = dict.fromkeys([lesson.variant, *(VARIANTS if lesson.both or lesson.needs else ())])
    return [*(_digest(identity(lesson, variant), _LONG) for variant in variants), short]


def _cut(letters: str, length: int) -> list[str]:
    return [letters[at : at + length] for at in range(0, len(letters), length)]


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
    """:meta private:"""
    stated_rules: Rules | None = field(default=None, compare=False)
    """Those that its code is to carry, where the exercises themselves do not show them.

    :meta private:
    """

    @classmethod
    def of(cls, lessons: Iterable[Lesson]) -> Progress:
        """The progress of someone who has solved these."""
        return cls(frozenset(map(mark, lessons)))

    @classmethod
    def from_marks(cls, marks: Iterable[object]) -> Progress:
        """What a browser had stored. Anything that is not a mark is dropped.

        :meta private:
        """
        return cls(frozenset(m for m in marks if isinstance(m, str) and _MARK.fullmatch(m)))

    @classmethod
    def from_code(cls, code: str) -> Progress:
        """Read a code. Case, spaces and dashes do not matter, and O, I and L are 0, 1 and 1."""
        if not isinstance(code, str) or len(code) > MAX_CODE:
            raise ProgressError(
                msg("A progress code is a short text, not {given}.", given=quoted(code))
            )
        typed = unicodedata.normalize("NFKC", code).upper().translate(_LOOK_ALIKES)
        letters = "".join(filter(str.isalnum, typed))
        if not letters:
            raise ProgressError(msg("Type or paste a progress code first."))
        body, check = letters[:-3], letters[-3:]
        if len(body) < 3 or set(letters) - set(_LETTERS) or check != _digest(body, 3):
            raise ProgressError(_MISTYPED)
        rules = None
        if body[0] == "C" and len(body) > _RULES_LENGTH + 3:
            rules, body = _read_rules(body[1 : _RULES_LENGTH + 1]), body[_RULES_LENGTH + 1 :]
        if body[0] not in "AB":
            raise ProgressError(_NEWER)
        end = 3 + _read(body[1:3])
        short, long = body[end:], ""
        if body[0] == "B":
            split = end + 3 + _SHORT * _read(body[end : end + 3])
            short, long = body[end + 3 : split], body[split:]
        if end > len(body) or len(short) % _SHORT or len(long) % _LONG:
            raise ProgressError(_MISTYPED)
        bits = _read(body[3:end])
        marks = [f"#{bit}" for bit in range(bits.bit_length()) if bits >> bit & 1]
        return cls(cls.from_marks([*marks, *_cut(short, _SHORT), *_cut(long, _LONG)]).marks, rules)

    @property
    def rules(self) -> Rules | None:
        """The learner's: as its code stated, or the one variant whose own exercises it has."""
        if self.stated_rules:
            return self.stated_rules
        own = {each.course_rules for each in catalog() if not each.both and each in self}
        return own.pop() if len(own) == 1 else None

    @property
    def code(self) -> str:
        """The progress as text to copy or write down."""
        bits = sum(1 << int(each[1:]) for each in self.marks if each[0] == "#")
        length = -(-bits.bit_length() // 5)
        own = sorted(each for each in self.marks if each[0] != "#")
        short, long = ("".join(m for m in own if len(m) == size) for size in (_SHORT, _LONG))
        start = _written(length, 2) + _written(bits, length)
        if long:
            body = "B" + start + _written(len(short) // _SHORT, 3) + short + long
        else:
            body = "A" + start + short
        if self.stated_rules:
            body = "C" + _rules_written(self.stated_rules) + body
        return "-".join(_cut(body + _digest(body, 3), 4))

    def mark_of(self, lesson: Lesson) -> str | None:
        """The mark by which a lesson counts as solved here, if it does.

        :meta private:
        """
        return next((each for each in _marks_for(lesson) if each in self.marks), None)

    def for_course(self, lessons: Iterable[Lesson]) -> Progress:
        """Only the built-in exercises and these, which keeps a code short.

        :meta private:
        """
        wanted = every_mark(lessons)
        return Progress(frozenset(m for m in self.marks if m[0] == "#" or m in wanted))

    def under(self, rules: Rules) -> Progress:
        """The same, for a code that leads to these rules. It states them only if it has to."""
        plain = Progress(self.marks)
        return plain if (plain.rules or AMERICAN) == rules else Progress(self.marks, rules)

    def __contains__(self, lesson: Lesson) -> bool:
        return not self.marks.isdisjoint(_marks_for(lesson))

    def __or__(self, other: Progress) -> Progress:
        return Progress(self.marks | other.marks)

    def __len__(self) -> int:
        return len(self.marks)

    def __repr__(self) -> str:
        return f"Progress.from_code({self.code!r})"
