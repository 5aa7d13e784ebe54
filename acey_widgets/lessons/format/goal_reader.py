"""Goals as lesson files write them: `{ hit = 18, safe = true }`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from acey_widgets.lessons.format import fields, goals
from acey_widgets.lessons.format.goals import Goal
from acey_widgets.lessons.format.quantities import read_authors_quantity
from acey_widgets.text.messages import msg

MAX_DEPTH = 8
MAX_PARTS = 200

_Reader = Callable[[Any], Goal]


def _flag(goal: Callable[[], Goal]) -> _Reader:
    return lambda value: goal() if fields.switch(value) else ~goal()


def _each(goal: Callable[..., Goal]) -> _Reader:
    return lambda value: goals.all_of(*fields.several(value, goal, most=24))


def _anywhere_or_each(goal: Callable[..., Goal]) -> _Reader:
    return lambda value: (_flag if isinstance(value, bool) else _each)(goal)(value)


def _on(value: object) -> Goal:
    if isinstance(value, Mapping):
        return goals.all_of(*(goals.on(place, number) for place, number in value.items()))
    return _each(goals.on)(value)


def _reach(value: Any) -> Goal:
    return goals.reach(*(value if isinstance(value, list | tuple) else [value]))


def _best(value: Any) -> Goal:
    if isinstance(value, bool):
        return _flag(goals.best)(value)
    if isinstance(value, str):
        points = read_authors_quantity(value)
        value = float(points.value * (100 if points.form == "percent" else 1))
    return goals.best(value)


_SIMPLE: dict[str, _Reader] = {
    "on": _on,
    "clear": _each(goals.clear),
    "make": _anywhere_or_each(goals.make),
    "hit": _anywhere_or_each(goals.hit),
    "hits": goals.hits,
    "enter": goals.enter,
    "bear_off": goals.bear_off,
    "safe": _flag(goals.safe),
    "unhit": _flag(goals.unhit),
    "all_home": _flag(goals.all_home),
    "name": goals.name,
    "earn": _each(goals.earn),
    "forfeit": _each(goals.forfeit),
    "all_dice": _flag(goals.all_dice),
    "moves": goals.moves,
    "win": _flag(goals.win),
    "best": _best,
    "reach": _reach,
}
KEYS = (*_SIMPLE, "all", "any", "not")


def read_goal(value: object) -> Goal:
    """A `Goal`, or a table whose every key must be met."""
    parts = 0

    def read(value: object, depth: int) -> Goal:
        nonlocal parts
        if isinstance(value, Goal):
            return value
        if depth > MAX_DEPTH or (parts := parts + 1) > MAX_PARTS:
            raise ValueError(
                msg(
                    "a goal has at most {parts} parts, nested {depth} deep.",
                    parts=MAX_PARTS,
                    depth=MAX_DEPTH,
                )
            )
        if isinstance(value, str):
            raise ValueError(
                msg(
                    "a goal is written like { hit = 18, safe = true }, with no quotes round it. "
                    'To ask for one play, give where it ends, like { reach = "white: 20 19" }.'
                )
            )
        found = []
        for key, item in fields.table(value, KEYS).items():
            with fields.inside(key):
                if key in _SIMPLE:
                    found.append(_SIMPLE[key](item))
                    continue
                inner = fields.several(item, lambda each: read(each, depth + 1))
                combined = (goals.all_of if key == "all" else goals.any_of)(*inner)
                found.append(~combined if key == "not" else combined)
        if not found:
            raise ValueError(msg("the goal is empty. Write one like { hit = 18, safe = true }."))
        return goals.all_of(*found)

    return read(value, 0)
