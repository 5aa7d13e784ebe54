"""The dice that lie on the table at one moment."""

from __future__ import annotations

from typing import Literal, NamedTuple

from acey_widgets.display.narration import turn_ended
from acey_widgets.engine.events import Event, OpeningRolled
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import Side


class Die(NamedTuple):
    """A die on the table."""

    side: Side
    face: int
    status: Literal["left", "used", "lost"]


def roller(state: State) -> Side:
    """The side whose roll `state.chain` belongs to."""
    return state.mover.opponent if turn_ended(state) else state.mover


def dice_on_table(state: State, latest: Event | None = None) -> list[Die]:
    """The dice of the latest stage. They stay until the next roll. `latest` is the last event."""
    if isinstance(latest, OpeningRolled):
        return [Die(side, face, "left") for side, face in zip(Side, latest.dice, strict=True)]
    played = [stage.dice for stage in state.chain[: state.stage + 1] if stage.dice]
    if not played:
        return []
    unplayed = list(state.lost.dice if state.lost else state.dice_left)
    dice = []
    for face in reversed(played[-1]):
        if face in unplayed:
            unplayed.remove(face)
            dice.append(Die(roller(state), face, "lost" if state.lost else "left"))
        else:
            dice.append(Die(roller(state), face, "used"))
    return dice[::-1]
