"""Lessons and languages: which keys hold words, and which language some lessons ask for."""

from __future__ import annotations

import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.exercise import Exercise
from acey_widgets.text.languages import as_language, closest
from acey_widgets.text.messages import data_msg

_WORDED = frozenset({"title", "text", "task", "hints", "success", "miss", "say", "why"})


def read_built_in(path: Path) -> dict[str, Any]:
    """A file of the course, with its words as messages. Positions and goals are left alone."""
    document: dict[str, Any] = _marked(tomllib.loads(path.read_text(encoding="utf-8")), "")
    return document


def _marked(value: Any, key: str) -> Any:
    if isinstance(value, dict):
        return {name: _marked(item, name) for name, item in value.items()}
    if key == "steps":
        return [[action, _marked(caption, "text"), *needs] for action, caption, *needs in value]
    if isinstance(value, list):
        return [_marked(item, key) for item in value]
    if key in _WORDED and any(map(str.isalpha, value)):
        return data_msg(fields.text(value))
    return value


def language_for(lessons: Iterable[Exercise], asked: object = None) -> str:
    """The language that is asked for, or else the one that all these lessons state."""
    stated = {lesson.language for lesson in lessons}
    return as_language(closest(stated) if asked is None and len(stated) == 1 else asked)
