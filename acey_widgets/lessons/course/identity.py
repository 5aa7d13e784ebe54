"""What tells one of a teacher's exercises from another, whatever its words.

Progress is stored under a digest of this text, so it must never change for an exercise that exists.
"""

from __future__ import annotations

import json
import unicodedata
from collections.abc import Mapping

from acey_widgets.engine.position import Position
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.goal import Goal, custom
from acey_widgets.lessons.kinds.demo import STEPS
from acey_widgets.lessons.lesson import Lesson


def identity(lesson: Lesson, variant: str) -> str:
    """Its id and its problem, under the rules of `variant`."""
    flow = lesson.flow
    board = [lesson.side, lesson.position, flow.state.dice_left, flow.dice, flow.replies]
    facts: dict[str, object] = {
        "id": lesson.id,
        "kind": lesson.kind.value,
        "rules": [variant, _plain(lesson._given.get("house_rules") or {})],
        "board": [str(each) for each in board],
        "asked": _plain(lesson._asked),
        "right": [index for index, choice in enumerate(lesson.choices) if choice.right],
    }
    if any(flow.scripts):
        facts["scripts"] = _plain(flow.scripts)
    if steps := STEPS.of(lesson):
        facts["steps"] = [step.notation for step in steps]
    if _has_only_words(lesson):
        facts["words"] = [lesson.text, lesson.task]
    # A Mac may store an accent as a character of its own.
    return unicodedata.normalize("NFC", json.dumps(facts, sort_keys=True, ensure_ascii=False))


def is_numbered(lesson: Lesson) -> bool:
    """Whether its id is like "1" or "question-1", which the next file may well have too."""
    return lesson.id[-1].isdigit()


def _has_only_words(lesson: Lesson) -> bool:
    flow = lesson.flow
    bare = lesson.position == Position() and not (flow.state.dice_left or flow.dice)
    # Many questions about dice have the same answer, such as 1/6.
    has_problem = lesson._asked.keys() - {"number"} or STEPS.of(lesson)
    return is_numbered(lesson) and bare and not has_problem


def _plain(value: object) -> object:
    """A value as it was written, less case, spacing, quotes, and brackets around one item."""
    if isinstance(value, Goal):
        if value.recipe is None or value.recipe[0] is custom:
            return "custom"
        maker, arguments, named = value.recipe
        return {maker.__name__: _plain([*arguments, *named.values()])}
    if isinstance(value, Mapping):
        return {_plain(key): _plain(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        return _plain(sorted(value, key=str))
    if isinstance(value, list | tuple):
        return _plain(value[0]) if len(value) == 1 else [_plain(item) for item in value]
    return fields.spelt(str(value))
