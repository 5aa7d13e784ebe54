"""The parts of a lesson that have a shape of their own: choices, mistakes, answers and dice."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from acey_widgets.display.marks import Spot
from acey_widgets.engine.dice import Roll, as_roll
from acey_widgets.engine.position import blots_of, blots_to_hit
from acey_widgets.engine.routes import legal_routes
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import HOME, POINTS, Place, Side, as_place, as_side, suggestion
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.goal_reader import read_goal
from acey_widgets.lessons.format.goals import Goal


@dataclass(frozen=True, slots=True)
class AnswerChoice:
    """One answer to a question. `why` is shown to whoever picks it."""

    text: str
    right: bool = False
    why: str = ""


@dataclass(frozen=True, slots=True)
class Mistake:
    """What to `say` to a learner whose miss meets the goal `when`, or who points `at` a place."""

    say: str
    when: Goal | None = None
    at: tuple[Spot, ...] = ()


def read_choice(value: object) -> AnswerChoice:
    keys = fields.table(value, ("text", "right", "why"))
    if not (text := fields.text(keys.get("text", ""))):
        raise ValueError("each choice needs its 'text'.")
    return AnswerChoice(
        text, fields.switch(keys.get("right", False)), fields.text(keys.get("why", ""))
    )


def read_mistake(value: object, side: Side) -> Mistake:
    keys = fields.table(value, ("when", "at", "say"))
    if "say" not in keys or ("when" in keys) == ("at" in keys):
        raise ValueError("each mistake needs 'say', and either 'when' or 'at'.")
    if "when" in keys:
        return Mistake(fields.text(keys["say"]), when=read_goal(keys["when"]))
    return Mistake(fields.text(keys["say"]), at=read_spots(keys["at"], side))


def read_rolls(value: object) -> tuple[Roll, ...]:
    """One roll or several: "6-5", [6, 5], ["6-5", "2-1"] or "6-5, 2-1"."""
    try:
        return (as_roll(value),)
    except ValueError:
        return fields.several(value.split(",") if isinstance(value, str) else value, as_roll)


def seen_by(side: Side, spot: Spot) -> Spot:
    """The same spot, with a point in `side`'s numbering. Trays keep their owner."""
    owner, place = spot
    return (side, 25 - place) if owner is not side and isinstance(place, int) else spot


def read_spot(value: object, side: Side) -> Spot:
    """A place of `side`'s, or another's: 13, "bar" or "black waiting"."""
    if isinstance(value, str) and len(words := value.split()) == 2:
        return seen_by(side, (as_side(words[0]), as_place(words[1])))
    return side, as_place(value)


def read_spots(value: object, side: Side) -> tuple[Spot, ...]:
    return tuple(dict.fromkeys(fields.several(value, lambda each: read_spot(each, side))))


def _closed(state: State, side: Side) -> list[Place]:
    return [p for p in POINTS if state.position.count(side.opponent, 25 - p) > 1]


_FOUND_BY_THE_ENGINE: dict[str, Callable[[State, Side], list[Place]]] = {
    "my home": lambda state, side: [*HOME],
    "their home": lambda state, side: [25 - point for point in HOME],
    "my blots": lambda state, side: [*reversed(blots_of(state.position, side))],
    "their blots": lambda state, side: [*blots_to_hit(state.position, side)],
    "closed points": _closed,
    "movable checkers": lambda state, side: [route.source for route in legal_routes(state)],
    "landings": lambda state, side: [route.target for route in legal_routes(state)],
}


def read_answer(value: object, state: State, side: Side) -> tuple[Spot, ...]:
    """Places, or the name of a set of them that the engine works out."""
    if isinstance(value, str):
        name = fields.spelt(value).replace("_", " ")
        if name in _FOUND_BY_THE_ENGINE:
            places = dict.fromkeys(_FOUND_BY_THE_ENGINE[name](state, side))
            return tuple((side, place) for place in places)
        if hint := suggestion(name, _FOUND_BY_THE_ENGINE):
            try:
                return read_spots(value, side)
            except ValueError:
                raise ValueError(f"there is no answer {name!r}.{hint}") from None
    return read_spots(value, side)
