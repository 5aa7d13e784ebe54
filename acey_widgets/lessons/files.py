"""Lesson files: TOML with a format version. Reading one runs no code."""

from __future__ import annotations

import os
import re
import tomllib
from collections.abc import Iterator
from typing import Any

from acey_widgets.engine.terms import quoted, whole_number
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.fields import LessonError
from acey_widgets.lessons.lesson import Lesson, known_keys
from acey_widgets.text import textfile

FORMAT = 2
MAX_LESSONS = 1000
MAX_DOTS = 200

_SHARED = ("topic", "variant", "both", "house_rules", "side", "aids")
_HEADER = re.compile(r"^[ \t]*\[\[[ \t]*lessons?[ \t]*\]\]", re.IGNORECASE | re.MULTILINE)
_ODD_SPACES = re.compile("[\u00a0\u2007\u2009\u202f\u3000]")
_FENCE = re.compile(r"^```(?:toml)?[ \t]*$", re.MULTILINE)  # pasted from a chat or a web page
_ERROR_LINE = re.compile(r"at line (\d+)")
_CURLY = str.maketrans("\u201c\u201d\u201e", '"""')
_SINGLY_CURLED = re.compile("(?<==)( *)\u2018([^\u2018]*)\u2019 *$")


def load(path: str | os.PathLike[str]) -> list[Lesson]:
    """The lessons in a file, in any usual text encoding."""
    return _all_or_error(read_file(path))


def loads(text: str | bytes) -> list[Lesson]:
    """The lessons in the text of a lesson file."""
    return _all_or_error(_entries(text, "The text"))


def _all_or_error(entries: Iterator[tuple[str, Lesson | LessonError]]) -> list[Lesson]:
    found = []
    for where, entry in entries:
        if isinstance(entry, LessonError):
            raise LessonError(f"{where}: {entry}")
        found.append(entry)
    return found


def read_file(path: str | os.PathLike[str]) -> Iterator[tuple[str, Lesson | LessonError]]:
    """Each lesson or its fault, with its file and line. A fault of the whole file is raised."""
    try:
        text = textfile.read_text(path)
    except textfile.TextFileError as error:
        raise LessonError(str(error)) from None
    return _entries(text, os.fspath(path))


def _entries(data: str | bytes, name: str) -> Iterator[tuple[str, Lesson | LessonError]]:
    with fields.inside(name):
        text = _ODD_SPACES.sub(" ", textfile.decode(data, "It"))
        shared, tables = _contents(_parsed(_FENCE.sub("", text)))
    lines = _header_lines(text)
    seen = set()
    for index, table in enumerate(tables):
        where = f"{name}, line {lines[index]}" if len(lines) == len(tables) else name
        try:
            with fields.inside(f"lesson {_label(table, index)}"):
                keys = fields.table(table, known_keys())
            lesson = Lesson(**shared | keys)
            if lesson.id in seen:
                raise LessonError(f"lesson {lesson.id!r}: an earlier lesson has the same id.")
        except LessonError as error:
            yield where, error
        else:
            seen.add(lesson.id)
            yield where, lesson


def _label(table: object, index: int) -> str:
    name = (table.get("id") or table.get("title")) if isinstance(table, dict) else None
    return quoted(name) if name else str(index + 1)


def _header_lines(text: str) -> list[int]:
    return [number for number, line in enumerate(text.split("\n"), 1) if _HEADER.match(line)]


def _parsed(text: str) -> dict[str, Any]:
    lines = text.split("\n")
    # The time that tomllib takes grows with the square of the parts in a dotted key.
    if any(line.count(".") > MAX_DOTS for line in lines):
        raise ValueError(f"a line has at most {MAX_DOTS} full stops. Break the long line up.")
    # A word processor curls the quotes around text. Lines with straight ones are left alone.
    straightened = "\n".join(line if '"' in line else _straightened(line) for line in lines)
    faults = []
    for version in dict.fromkeys([text, straightened]):
        try:
            return tomllib.loads(version)
        except RecursionError:
            raise ValueError("its brackets are nested too deeply.") from None
        except tomllib.TOMLDecodeError as error:
            faults.append(str(error))
    number = _ERROR_LINE.search(faults[-1])
    line = f" The line reads {quoted(lines[int(number[1]) - 1].strip())}." if number else ""
    raise ValueError(
        f'this is not valid TOML: {faults[-1]}.{line} Text goes in quotes, like dice = "6-5", '
        "and true and false are written in small letters."
    )


def _straightened(line: str) -> str:
    return _SINGLY_CURLED.sub(r'\1"\2"', line.rstrip()).translate(_CURLY)


def _contents(document: dict[str, Any]) -> tuple[dict[str, object], list[object]]:
    version = next((value for key, value in document.items() if key.lower() == "format"), None)
    if version is None:
        raise ValueError(f"a lesson file starts with the line: format = {FORMAT}")
    if isinstance(version, str) and re.fullmatch("[0-9]{1,9}", version):
        version = int(version)
    if (number := whole_number(version)) is None or number < 1:
        raise ValueError(f"format is a whole number such as {FORMAT}, not {quoted(version)}.")
    if number > FORMAT:
        raise ValueError(
            f"it is in lesson format {quoted(number)}, and this release reads up to format "
            f"{FORMAT}. Upgrade acey-widgets to open it."
        )
    of_one_lesson = set(known_keys()) - set(_SHARED)
    stray = [key for key in document if fields.spelt(key) in of_one_lesson]
    if stray:
        raise ValueError(f"the key {stray[0]!r} belongs under a line that reads [[lesson]].")
    keys = fields.table(document, ("format", "lesson", "lessons", *_SHARED))
    if "lesson" in keys and "lessons" in keys:
        raise ValueError("it has both [[lesson]] and [[lessons]]. Write [[lesson]] every time.")
    tables = keys.get("lesson", keys.get("lessons"))
    tables = [tables] if isinstance(tables, dict) else tables
    if not isinstance(tables, list) or not tables:
        raise ValueError("it has no lessons. Start each one with a line that reads [[lesson]].")
    if len(tables) > MAX_LESSONS:
        raise ValueError(f"a file has at most {MAX_LESSONS:,} lessons.")
    return {key: keys[key] for key in _SHARED if key in keys}, tables
