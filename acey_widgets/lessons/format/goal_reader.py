"""Goals as lesson files write them: `{ hit = 18, safe = true }`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from acey_widgets.lessons.format import fields, play_goals, position_goals
from acey_widgets.lessons.format.goal import Goal, all_of, any_of
from acey_widgets.lessons.format.quantities import read_authors_quantity
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

MAX_DEPTH = 8
MAX_PARTS = 200

_Reader = Callable[[Any], Goal]


def _flag(goal: Callable[[], Goal]) -> _Reader:
    return lambda value: goal() if fields.switch(value) else ~goal()


def _each(goal: Callable[..., Goal]) -> _Reader:
    return lambda value: all_of(*fields.several(value, goal, most=24))


def _anywhere_or_each(goal: Callable[..., Goal]) -> _Reader:
    return lambda value: (_flag if isinstance(value, bool) else _each)(goal)(value)


def _on(value: object) -> Goal:
    if isinstance(value, Mapping):
        return all_of(*(position_goals.on(place, number) for place, number in value.items()))
    return _each(position_goals.on)(value)


def _reach(value: Any) -> Goal:
    return position_goals.reach(*(value if isinstance(value, list | tuple) else [value]))


def _best(value: Any) -> Goal:
    if isinstance(value, bool):
        return _flag(play_goals.best)(value)
    if isinstance(value, str):
        points = read_authors_quantity(value)
        value = float(points.value * (100 if points.form == "percent" else 1))
    return play_goals.best(value)


_SIMPLE: dict[str, _Reader] = {
    "on": _on,
    "clear": _each(position_goals.clear),
    "make": _anywhere_or_each(position_goals.make),
    "hit": _anywhere_or_each(play_goals.hit),
    "hits": play_goals.hits,
    "enter": play_goals.enter,
    "bear_off": play_goals.bear_off,
    "safe": _flag(position_goals.safe),
    "unhit": _flag(play_goals.unhit),
    "all_home": _flag(position_goals.all_home),
    "name": play_goals.name,
    "earn": _each(play_goals.earn),
    "forfeit": _each(play_goals.forfeit),
    "all_dice": _flag(play_goals.all_dice),
    "moves": play_goals.moves,
    "win": _flag(position_goals.win),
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
            raise Refused(
                msg(
                    "a goal has at most {parts} parts, nested {depth} deep.",
                    parts=MAX_PARTS,
                    depth=MAX_DEPTH,
                )
            )
        if isinstance(value, str):
            raise Refused(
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
                combined = (all_of if key == "all" else any_of)(*inner)
                found.append(~combined if key == "not" else combined)
        if not found:
            raise Refused(msg("the goal is empty. Write one like { hit = 18, safe = true }."))
        return all_of(*found)

    return read(value, 0)
