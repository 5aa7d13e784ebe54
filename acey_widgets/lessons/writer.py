"""Lessons as a lesson file."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping

from acey_widgets.engine.rules import Rules
from acey_widgets.engine.terms import quoted
from acey_widgets.lessons.files import FORMAT, loads
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.fields import LessonError
from acey_widgets.lessons.lesson import Lesson
from acey_widgets.text import textfile
from acey_widgets.text.messages import shown


def dumps(lessons: Iterable[Lesson], title: str = "") -> str:
    """The text of a lesson file. The lessons' keys must be such as a file can hold."""
    lines = [f"format = {FORMAT}", *([f"title = {_toml(title)}"] if title else [])]
    for lesson in [lessons] if isinstance(lessons, Lesson) else lessons:
        if not isinstance(lesson, Lesson):
            raise LessonError(f"Expected lessons, not {quoted(lesson)}.")
        lines += ["", "[[lesson]]"]
        for key, value in lesson.versions.written.items():
            with fields.inside(fields.lesson_called(lesson.id)), fields.inside(key):
                lines += [] if value is None else [f"{key} = {_toml(value)}"]
    text = "\n".join([*lines, ""])
    loads(text)  # no file is written that would not open, such as one with an id twice
    return text


def save(lessons: Iterable[Lesson], path: str | os.PathLike[str], title: str = "") -> None:
    """Write a lesson file. If that fails, a file already there is unharmed."""
    textfile.write_text(path, dumps(lessons, title))


def _toml(value: object) -> str:
    if isinstance(value, str):
        return json.dumps(shown(value), ensure_ascii=False).replace("\x7f", "\\u007f")
    if isinstance(value, Rules):
        return _toml(value.code)
    if isinstance(value, bool | int | float):
        return json.dumps(value)
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_toml, value))}]"
    if isinstance(value, Mapping):
        pairs = (f"{_key(str(key))} = {_toml(each)}" for key, each in value.items())
        return f"{{ {', '.join(pairs)} }}"
    raise LessonError(f"a file holds text, numbers, lists and tables, not {quoted(value)}.")


def _key(name: str) -> str:
    return name if name.isascii() and name.isidentifier() else _toml(name)
