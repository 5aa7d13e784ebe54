"""Whole plays: every distinct way to use one stage's dice."""

from __future__ import annotations

from typing import TypeAlias

from acey_widgets.engine import packed
from acey_widgets.engine.dice import Roll, as_roll, stage_dice
from acey_widgets.engine.position import LANE, Position, as_position
from acey_widgets.engine.rules import AMERICAN, Rules, as_rules
from acey_widgets.engine.steps import Step, step_of, write_steps
from acey_widgets.engine.terms import Side, as_side

_Origin: TypeAlias = tuple[packed.Packed, int, tuple[int, ...], Rules]


class Play:
    """One legal way to play a stage. `legal_plays` makes these."""

    __slots__ = ("_origin", "result")
    _origin: _Origin
    result: Position
    """The position after the play."""

    @property
    def steps(self) -> tuple[Step, ...]:
        """Steps that lead to the result, in an order that is legal."""
        # Worked out on demand: a search reads thousands of results and the steps of one.
        return tuple(map(step_of, packed.path(*self._origin, self.result._packed)))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Play):
            return NotImplemented
        return (self._origin, self.result) == (other._origin, other.result)

    def __hash__(self) -> int:
        return hash(self.result)

    def __str__(self) -> str:
        return write_steps(self.steps)

    def __repr__(self) -> str:
        return f"<Play {self}>"


def legal_plays(
    position: Position | str, side: Side | str, dice: Roll | str, rules: Rules | str = AMERICAN
) -> list[Play]:
    """One `Play` for each distinct result of a roll, or none if nothing can move.

    This is one stage: a double is four moves, and whatever may follow it is not included.
    """
    roll = stage_dice(as_roll(dice))
    return stage_plays(as_position(position), as_side(side), roll, as_rules(rules))


def stage_plays(position: Position, side: Side, dice: tuple[int, ...], rules: Rules) -> list[Play]:
    """The plays for the dice that are left in a stage."""
    origin = (position._packed, LANE[side], dice, rules)
    results, used = packed.results(*origin)
    if not used or packed.has_won(position._packed, origin[1]):
        return []
    plays = []
    new = object.__new__  # constructors would double the cost of the whole search
    for each in results:
        result = new(Position)
        result._packed = each
        play = Play()
        play._origin = origin
        play.result = result
        plays.append(play)
    return plays
