"""The "kind" under which a browser stores a game. It is offered on boards of the same kind.

The text that is hashed is a stored format: it must never change for a set-up that exists.
"""

from __future__ import annotations

import hashlib
from dataclasses import fields

from acey_widgets.engine.position import Position
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import Place, Side
from acey_widgets.session.table import OWN_BOT, Table

_ALWAYS_SPELT = (
    "doubles_complement",
    "doubles_reroll",
    "acey_deucey_complement",
    "acey_deucey_reroll",
    "exact_bear_off",
    "freeze_when_home",
    "enter_all_first",
    "scoring",
)
"""Any other option counts only where it is not at its default, so adding one changes no kind."""
_PLACES: tuple[Place, ...] = ("bar", *range(24, 0, -1), "off")


def kind_of_board(table: Table) -> str:
    """For a board that began with this table."""
    words = {side.value: table.seats[side].word for side in Side}
    seats = {side: None if word == OWN_BOT else word for side, word in words.items()}
    return _kind(table.game.start, seats)


def kind_of_exercise(start: State, exercise_id: str) -> str:
    """For a course's guided game."""
    return _kind(start, exercise_id)


def _kind(start: State, more: object) -> str:
    turn = f"<Side.{start.turn.value.upper()}: '{start.turn.value}'>" if start.turn else None
    text = f"({_spelt_rules(start.rules)}, {_spelt_position(start.position)}, {turn}, {more!r})"
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def _spelt_rules(rules: Rules) -> str:
    changed = {each.name for each in fields(rules) if getattr(rules, each.name) != each.default}
    names = [*_ALWAYS_SPELT, *sorted(changed.difference(_ALWAYS_SPELT))]
    return f"Rules({', '.join(f'{name}={getattr(rules, name)!r}' for name in names)})"


def _spelt_position(position: Position) -> str:
    white, black = (
        {place: count for place in _PLACES if (count := position.count(side, place))}
        for side in Side
    )
    return f"Position(white={white}, black={black})"
