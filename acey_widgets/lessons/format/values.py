"""Readers for the values that have a shape of their own: mistakes, dice and places."""

from __future__ import annotations

from dataclasses import dataclass

from acey_widgets.display.marks import Spot, seen_by
from acey_widgets.engine.dice import Roll, as_roll
from acey_widgets.engine.terms import Side, as_place, as_side
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.goal import Goal
from acey_widgets.lessons.format.goal_reader import read_goal
from acey_widgets.lessons.format.quantities import Quantity, read_authors_quantity
from acey_widgets.lessons.format.replies import Script, has_moves, read_reply
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused


@dataclass(frozen=True, slots=True)
class Mistake:
    """What to `say` to a miss that meets the goal `when`, is `at` a place, or is a `number`."""

    say: str
    when: Goal | None = None
    at: tuple[Spot, ...] = ()
    number: Quantity | None = None


def read_mistake(value: object, side: Side) -> Mistake:
    keys = fields.table(value, ("when", "at", "number", "say"))
    if "say" not in keys or len(keys) != 2:
        raise Refused(msg("each mistake needs 'say', and either 'when' or 'at' or 'number'."))
    if "number" in keys:
        return Mistake(fields.text(keys["say"]), number=read_authors_quantity(keys["number"]))
    if "when" in keys:
        return Mistake(fields.text(keys["say"]), when=read_goal(keys["when"]))
    return Mistake(fields.text(keys["say"]), at=read_spots(keys["at"], side))


def read_rolls(value: object) -> tuple[Roll, ...]:
    """One roll or several: "6-5", [6, 5], ["6-5", "2-1"] or "6-5, 2-1"."""
    try:
        return (as_roll(value),)
    except ValueError:
        return fields.several(value.split(",") if isinstance(value, str) else value, as_roll)


def read_replies(value: object) -> tuple[tuple[Roll, Script], ...]:
    """The opponent's rolls, each with the plays that are given for it."""
    if has_moves(value):
        return fields.several(value, read_reply)
    return tuple((roll, ()) for roll in read_rolls(value))


def read_spot(value: object, side: Side) -> Spot:
    """A place of `side`'s, or another's: 13, "bar" or "black waiting"."""
    if isinstance(value, str) and len(words := value.split()) == 2:
        return seen_by(side, (as_side(words[0]), as_place(words[1])))
    return side, as_place(value)


def read_spots(value: object, side: Side) -> tuple[Spot, ...]:
    if isinstance(value, str) and "/" in value:
        raise Refused(
            msg("expected places, not moves. To ask for a play, give the lesson a 'goal'.")
        )
    if isinstance(value, str) and ("," in value or "".join(value.split()).isdecimal()):
        value = value.split("," if "," in value else None)
    return tuple(dict.fromkeys(fields.several(value, lambda each: read_spot(each, side))))
