"""Ways through the course. Each picks from the catalog, so what one solves counts in all."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any

from acey_widgets.engine.rules import as_rules
from acey_widgets.lessons.course.catalog import catalog, in_language
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.lesson import Lesson
from acey_widgets.lessons.translation import read_built_in
from acey_widgets.text.messages import msg

TRACKS = MappingProxyType(
    {"quick": msg("Quick start"), "backgammon": msg("From backgammon"), "full": msg("Full course")}
)
"""The tracks, each with its title."""

_FINE_POINTS = "fine points"


def track(name: str, variant: str = "american", *, language: str | None = None) -> list[Lesson]:
    """The exercises of one way through the course, in order, all under one variant's rules.

    Args:
        name: "quick" for the least that a game needs, "backgammon" for only what differs from
            that game, or "full".
        variant: "american" or "european".
        language: that of the exercises' words, such as "es".
    """
    with fields.inside("track"):
        known = fields.one_of(name, TRACKS)
    return in_language(_track(known, as_rules(variant).variant), language)


@cache
def _track(name: str, variant: str) -> tuple[Lesson, ...]:
    plan = read_built_in(Path(__file__).with_name(f"{name}.toml"))
    course = catalog(variant=variant)
    steps = _picked(plan, course) if "step" in plan else _everything(plan, course)
    return tuple(lesson.replace(**keys, both=False) for lesson, keys in steps)


def _picked(plan: dict[str, Any], course: list[Lesson]) -> list[tuple[Lesson, dict[str, Any]]]:
    """The plan's steps that the variant has, each with the keys that reword it."""
    by_id = {lesson.id: lesson for lesson in course}
    return [
        (by_id[step["id"]], {"aids": plan["aids"], **step})
        for step in plan["step"]
        if step["id"] in by_id
    ]


def _everything(plan: dict[str, Any], course: list[Lesson]) -> list[tuple[Lesson, dict[str, Any]]]:
    """The whole course, with the fine points put off, and each topic's puzzles at its end."""
    topics = list(dict.fromkeys(lesson.topic for lesson in course))
    topics.insert(topics.index(plan["fine_points_after"]) + 1, _FINE_POINTS)

    def topic(lesson: Lesson) -> str:
        return _FINE_POINTS if lesson.id in plan["fine_points"] else lesson.topic

    ordered = sorted(course, key=lambda lesson: (topics.index(topic(lesson)), lesson.puzzle))
    return [(lesson, {"topic": topic(lesson)}) for lesson in ordered]
