"""The opponent's rolls, and the moves that a lesson may give for them: "6-5: 24/18 18/13"."""

from __future__ import annotations

import re
from typing import TypeAlias

from acey_widgets.engine.dice import Roll, as_roll
from acey_widgets.engine.notation import read_legs
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import DECIDING, mirror, quoted
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.commands import applied, named_in, read_commands
from acey_widgets.text.messages import joined, msg
from acey_widgets.text.refused import Refused

Script: TypeAlias = tuple[str, ...]
"""Plays for one roll, of which the first that is legal is made. Empty leaves it to the computer."""

_SCRIPTED = re.compile(r"([0-9][^0-9]{0,3}[0-9])(?: ?: ?| (?!,))(\S.*)")


def has_moves(value: object) -> bool:
    """Whether any of these replies is more than a roll."""
    texts = value if isinstance(value, list | tuple) else [value]
    return any(isinstance(each, str) and _SCRIPTED.fullmatch(fields.text(each)) for each in texts)


def read_reply(value: object) -> tuple[Roll, Script]:
    """A roll, with its plays if it has any. Whether they are legal depends on the learner."""
    if not isinstance(value, str) or not (scripted := _SCRIPTED.fullmatch(fields.text(value))):
        return as_roll(value), ()
    plays = tuple(re.split(r",? or ", scripted[2], flags=re.IGNORECASE))
    with fields.inside(quoted(value)):
        for line in (line for play in plays for line in _lines(play)):
            _check_direction(line)
    return as_roll(scripted[1]), plays


def _lines(play: str) -> list[str]:
    return [line for line in play.split(";") if line.strip()]


def _check_direction(line: str) -> None:
    for leg in () if named_in(line) else read_legs(line):
        if isinstance(leg.source, int) and isinstance(leg.target, int) and leg.target > leg.source:
            raise Refused(
                msg(
                    "the opponent's moves are in its own numbering, which counts down. "
                    "Write {given} as {meant}.",
                    given=leg,
                    meant=f"{mirror(leg.source)}/{mirror(leg.target)}",
                )
            )


def scripted_play(state: State, script: Script) -> tuple[Step | int, ...]:
    """The first legal play, in the state just after the roll. A ValueError says why none is."""
    faults = []
    for play in script:
        try:
            return _commands(state, play)
        except ValueError as error:
            faults.append(
                msg(
                    'The opponent cannot play {play}, and is told: "{refusal}"',
                    play=quoted(play),
                    refusal=error,
                )
            )
    raise Refused(joined(faults))


def _commands(state: State, play: str) -> tuple[Step | int, ...]:
    commands = list[Step | int]()
    for line in _lines(play):
        if state.phase not in DECIDING:
            raise Refused(
                state.lost.why.message if state.lost else msg("The roll is over by then.")
            )
        for command in read_commands(state, line):
            if isinstance(command, Step | int):
                state, _ = applied(state, command)
                commands.append(command)
    if state.phase in DECIDING:
        raise Refused(msg("That leaves part of the roll unplayed."))
    return tuple(commands)
