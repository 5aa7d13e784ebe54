"""Moves in a learner's words."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby
from typing import Literal

from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import Place
from acey_widgets.text.messages import joined, pmsg

_TIMES = {
    2: pmsg("a move to make", "{move} twice"),
    3: pmsg("a move to make", "{move} three times"),
    4: pmsg("a move to make", "{move} four times"),
}


def move_in_words(source: Place, target: Place) -> str:
    """One move, as it would follow "Try to": "enter on 20", "move 13 to 8"."""
    if target == "off":
        return pmsg("a move to make", "bear off from {source}", source=source)
    if source == "bar":
        return pmsg("a move to make", "come back from the bar on {target}", target=target)
    if source == "waiting":
        return pmsg("a move to make", "enter on {target}", target=target)
    return pmsg("a move to make", "move {source} to {target}", source=source, target=target)


def _command_in_words(command: Step | int | Literal["roll"]) -> str:
    if isinstance(command, Step):
        move = move_in_words(command.source, command.target)
        return pmsg("a move to make", "{move} (a hit)", move=move) if command.hit else move
    if isinstance(command, int):
        return pmsg("a move to make", "name double {number}", number=command)
    return pmsg("a move to make", "roll")


def _repeated(move: str, times: int) -> str:
    if times in _TIMES:
        return _TIMES[times].format(move=move)
    if times == 1:
        return move
    return pmsg("a move to make", "{move} {times} times", move=move, times=times)


def in_words(commands: Iterable[Step | int | Literal["roll"]]) -> str:
    """A whole line of play: "enter on 20 twice, then move 13 to 8"."""
    runs = groupby(map(_command_in_words, commands))
    moves = [_repeated(move, len(list(same))) for move, same in runs]
    *most, last = moves or [pmsg("a move to make", "do nothing")]
    if not most:
        return last
    return pmsg("a move to make", "{most}, then {last}", most=joined(most, ", "), last=last)
