"""Ways through the course. Each picks from the catalog, so what one solves counts in all."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from types import MappingProxyType
from typing import Any

from acey_widgets.engine.rules import Rules, as_rules
from acey_widgets.lessons.course.catalog import MOST_RULES_KEPT, entries, in_language, select
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.conditions import NOTHING, both_of
from acey_widgets.lessons.lesson import Lesson
from acey_widgets.lessons.translation import read_built_in
from acey_widgets.text.messages import msg

TRACKS = MappingProxyType(
    {"quick": msg("Quick start"), "backgammon": msg("From backgammon"), "full": msg("Full course")}
)
"""The tracks, each with its title."""

_FINE_POINTS = "fine points"


def track(
    name: str, variant: Rules | str = "american", *, language: str | None = None
) -> list[Lesson]:
    """The exercises of one way through the course, in order, all under one set of rules.

    Args:
        name: "quick" for the least that a game needs, "backgammon" for only what differs from
            that game, or "full".
        variant: any `Rules`, or a name such as "european" or "navy".
        language: that of the exercises' words, such as "es".
    """
    with fields.inside("track"):
        known = fields.one_of(name, TRACKS)
    return in_language(_track(known, as_rules(variant)), language)


@lru_cache(maxsize=MOST_RULES_KEPT * len(TRACKS))
def _track(name: str, rules: Rules) -> tuple[Lesson, ...]:
    return tuple(select(steps_of(name), None, rules))


@cache
def steps_of(name: str) -> tuple[Lesson, ...]:
    """All that a track has under any rules."""
    plan = read_built_in(Path(__file__).with_name(f"{name}.toml"))
    steps = _picked(plan) if "step" in plan else _everything(plan)
    return tuple(lesson.replace(**keys, both=False) for lesson, keys in steps)


def _picked(plan: dict[str, Any]) -> Iterator[tuple[Lesson, dict[str, Any]]]:
    """The plan's steps, each with the keys that reword it."""
    by_id, aids = {lesson.id: lesson for lesson in entries()}, plan["aids"]
    for step in plan["step"]:
        aids = step.get("aids", aids)
        keys = {"aids": aids, **step}
        lesson = by_id[keys.pop("id")]
        if "needs" in keys:
            keys["needs"] = both_of(lesson.needs or NOTHING, keys["needs"])
        yield lesson, keys


def _everything(plan: dict[str, Any]) -> list[tuple[Lesson, dict[str, Any]]]:
    """The whole course, with the fine points put off, and each topic's puzzles at its end."""
    course = entries()
    topics = list(dict.fromkeys(lesson.topic for lesson in course))
    topics.insert(topics.index(plan["fine_points_after"]) + 1, _FINE_POINTS)

    def topic(lesson: Lesson) -> str:
        return _FINE_POINTS if lesson.id in plan["fine_points"] else lesson.topic

    ordered = sorted(course, key=lambda lesson: (topics.index(topic(lesson)), lesson.puzzle))
    return [(lesson, {"topic": topic(lesson)}) for lesson in ordered]
