"""Lesson files: TOML with a format version. Reading one runs no code."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from typing import Any

from acey_widgets.engine.terms import quoted, whole_number
from acey_widgets.lessons.format import fields, format_1, toml_text
from acey_widgets.lessons.format.fields import LessonError
from acey_widgets.lessons.format.key_reader import KeyReader, read_name
from acey_widgets.lessons.format.versions import COMMON_KEYS, Versions
from acey_widgets.lessons.lesson import Lesson, known_keys
from acey_widgets.text import textfile
from acey_widgets.text.messages import joined, msg, pmsg
from acey_widgets.text.refused import Refused

FORMAT = 2
MAX_LESSONS = 1000

_SHARED = (
    *("topic", "variant", "both", "needs", "house_rules"),
    *("side", "aids", "explain", "language"),
)
_OF_THE_FILE = ("format", "title", "lesson", "lessons", *_SHARED)
_OTHER_WORDS = {
    "roll": "dice",
    "rolls": "dice",
    "question": "task",
    "name": "title",
    "board": "position",
    "description": "text",
    "options": "choices",
    "rules": "variant",
    "type": "kind",
}
"""Words that teachers try, where the nearest spelling would be the wrong key."""


def load(path: str | os.PathLike[str]) -> list[Lesson]:
    """The lessons in a file, in any usual text encoding."""
    return _all_or_error(read_file(path))


def loads(text: str | bytes) -> list[Lesson]:
    """The lessons in the text of a lesson file."""
    return _all_or_error(read_text(text, msg("The text")))


def _all_or_error(entries: Iterator[tuple[str, Lesson | LessonError]]) -> list[Lesson]:
    found = []
    for where, entry in entries:
        if isinstance(entry, LessonError):
            raise LessonError(joined([where, entry], ": "))
        found.append(entry)
    return found


def read_file(path: str | os.PathLike[str]) -> Iterator[tuple[str, Lesson | LessonError]]:
    """Each lesson or its fault, with its file and line. A fault of the whole file is raised."""
    try:
        text = textfile.read_text(path)
    except textfile.TextFileError as error:
        raise LessonError(str(error)) from None
    return read_text(text, os.fspath(path))


def read_text(data: str | bytes, name: str) -> Iterator[tuple[str, Lesson | LessonError]]:
    """As `read_file`, for the text of a file that goes by `name`."""
    with fields.inside(name):
        text = textfile.decode(data, pmsg("a file, as a sentence's subject", "It"))
        document = toml_text.parse(text)
        version = _version(document)
        top, tables = _contents(document)
        with fields.inside("title"):
            title = read_name(top.get("title", ""))
    shared: dict[str, Any] = {key: top[key] for key in _SHARED if key in top}
    lines = toml_text.heading_lines(text)
    seen = set()
    for index, table in enumerate(tables):
        where = name
        if len(lines) == len(tables):
            where = msg("{file}, line {line}", file=name, line=lines[index])
        try:
            with fields.inside(fields.lesson_called(_name(table) or index + 1)):
                keys = _keys_of_lesson(table)
            lesson = Lesson(course_title=title, **shared | keys)
            if version == 1 and (changed := format_1.changed_keys(lesson)):
                lesson = lesson.replace(**changed)
            if lesson.id in seen:
                raise LessonError(
                    msg("lesson {name!r}: an earlier lesson has the same id.", name=lesson.id)
                )
        except LessonError as error:
            with fields.inside(name), fields.inside(msg("at the top of the file")):
                # A fault there is told once.
                KeyReader(Versions({"id": "any", **shared}, known_keys())).attributes(())
            yield where, error
        else:
            seen.add(lesson.id)
            yield where, lesson


def _name(table: object) -> object:
    return (table.get("id") or table.get("title")) if isinstance(table, dict) else None


def _version(document: dict[str, Any]) -> int:
    version = next((value for key, value in document.items() if key.lower() == "format"), None)
    if version is None:
        raise Refused(msg("a lesson file starts with the line: format = {format}", format=FORMAT))
    if isinstance(version, str) and re.fullmatch("[0-9]{1,9}", version):
        version = int(version)
    if (number := whole_number(version)) is None or number < 1:
        raise Refused(
            msg(
                "format is a whole number such as {format}, not {version}.",
                format=FORMAT,
                version=quoted(version),
            )
        )
    if number > FORMAT:
        raise Refused(
            msg(
                "it is in lesson format {given}, and this release reads up to format "
                "{newest}. Upgrade acey-widgets to open it.",
                given=quoted(number),
                newest=FORMAT,
            )
        )
    return number


def _contents(document: dict[str, Any]) -> tuple[dict[str, object], list[object]]:
    """The keys at the top of the file, and its lessons' tables."""
    of_one_lesson = set(known_keys()) - set(_OF_THE_FILE)
    has_lessons = any(key.lower() in ("lesson", "lessons") for key in document)
    for key, value in document.items():
        if fields.spelt(key) not in of_one_lesson:
            continue
        if has_lessons and _is_tables(value):
            raise Refused(
                msg(
                    "the key {key!r} belongs to a lesson. As a heading it is written like "
                    "[lesson.goal] or [[lesson.choices]], below that lesson's other keys.",
                    key=key,
                )
            )
        raise Refused(msg("the key {key!r} belongs under a line that reads [[lesson]].", key=key))
    for key, value in document.items():
        if not has_lessons and fields.spelt(key) not in _OF_THE_FILE and _is_tables(value):
            raise Refused(
                msg("each lesson begins with [[lesson]], not with {key}.", key=quoted(key))
            )
    keys = fields.table(document, _OF_THE_FILE)
    if "lesson" in keys and "lessons" in keys:
        raise Refused(msg("it has both [[lesson]] and [[lessons]]. Write [[lesson]] every time."))
    tables = keys.get("lesson", keys.get("lessons"))
    tables = [tables] if isinstance(tables, dict) else tables
    if not isinstance(tables, list) or not tables:
        raise Refused(msg("it has no lessons. Start each one with a line that reads [[lesson]]."))
    if len(tables) > MAX_LESSONS:
        raise Refused(msg("a file has at most {most:,} lessons.", most=MAX_LESSONS))
    return keys, tables


def _is_tables(value: object) -> bool:
    return isinstance(value[0] if isinstance(value, list) and value else value, dict)


def _keys_of_lesson(table: object) -> dict[str, object]:
    if isinstance(table, dict) and "format" in table:
        raise Refused(
            msg("the line that gives the format stands only once, at the top of the file.")
        )
    for key in table if isinstance(table, dict) else ():
        if meant := _OTHER_WORDS.get(fields.spelt(key)):
            raise Refused(
                msg("there is no key {key}. Did you mean {meant!r}?", key=quoted(key), meant=meant)
            )
    keys = fields.table(table, known_keys())
    for name in ("goal", "mistakes", "choices", "house_rules"):
        value = keys.get(name)
        last = value[-1] if isinstance(value, list) and value else value
        inner = set(last) - {"text"} if isinstance(last, dict) else set()
        if strays := sorted(inner.intersection(COMMON_KEYS)):
            raise Refused(
                msg(
                    "the key {key!r} has ended up inside {name!r}. Move it up, above any heading "
                    "like [lesson.goal], and keep it outside {{ and }}.",
                    key=strays[0],
                    name=name,
                )
            )
    return keys
