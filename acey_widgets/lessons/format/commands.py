"""The things a player does, as values: roll, move one checker, name a double."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import groupby
from typing import Final, Literal, TypeAlias

from acey_widgets.engine import notation, turn
from acey_widgets.engine.dice import as_die
from acey_widgets.engine.events import Event
from acey_widgets.engine.game import Game
from acey_widgets.engine.plays import stage_plays
from acey_widgets.engine.position import blots_of
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import Step, write_steps
from acey_widgets.engine.terms import FACES, Phase

ROLL: Final = "roll"
Command: TypeAlias = Literal["roll"] | Step | int
"""A number is the double to name."""

_NAMING = re.compile(r"(?:name )?(?:double|name) ([0-9])(?:[-\u2013]\1|s)?")


def read_commands(state: State, line: str) -> tuple[Command, ...]:
    """What one line of a script means in `state`: "roll", "double 4" or moves."""
    if line.lower().split() == [ROLL]:
        return (ROLL,)
    if number := named_in(line):
        return (number,)
    return notation.read_steps(state, line)


def named_in(line: str) -> int | None:
    """The double that a line of a script names, if that is what it does."""
    naming = _NAMING.fullmatch(" ".join(line.lower().split()))
    return as_die(int(naming[1])) if naming else None


def write_commands(commands: Iterable[Command]) -> list[str]:
    """The lines of a script that `read_commands` reads back."""
    lines = []
    for are_steps, run in groupby(commands, lambda command: isinstance(command, Step)):
        if are_steps:
            lines.append(write_steps(command for command in run if isinstance(command, Step)))
        else:
            lines += [ROLL if command == ROLL else f"double {command}" for command in run]
    return lines


def applied(state: State, command: Step | int) -> tuple[State, tuple[Event, ...]]:
    """The state after a move or a naming, and what happened."""
    if isinstance(command, Step):
        return turn.move(state, command.source, command.die)
    return turn.name_double(state, command)


def perform(game: Game, command: Command) -> None:
    """Do it in a live game."""
    if isinstance(command, Step):
        game.move(command.source, command.die)
    elif isinstance(command, int):
        game.name_double(command)
    else:
        game.roll()


def opponents_choice(state: State) -> tuple[Step, ...] | tuple[int]:
    """The opponent in an exercise hits as hard as it can, then keeps safe. It never varies."""
    if state.phase is Phase.NAME_DOUBLE:
        return (max(FACES, key=lambda number: _best(turn.name_double(state, number)[0])[0]),)
    return _best(state)[1]


def _best(state: State) -> tuple[tuple[int, int, int], tuple[Step, ...]]:
    side = state.mover
    plays = (
        stage_plays(state.position, side, state.dice_left, state.rules) if state.dice_left else []
    )
    if not plays:
        return (0, 0, 0), ()
    scores = []
    for play in plays:
        end = play.result
        scores.append((end.pips(side.opponent), end.count(side, "off"), -len(blots_of(end, side))))
    return max(scores), plays[scores.index(max(scores))].steps
