"""What is to be seen at one moment: checkers, dice and the turn's chain."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple, TypeAlias

from acey_widgets.display.narration import turn_ended
from acey_widgets.engine.events import Event, OpeningRolled
from acey_widgets.engine.stages import Stage, StageKind
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import Side

Json: TypeAlias = dict[str, Any]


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


def chain_strip(state: State) -> list[Json]:
    """The latest roll's stages, each done, current, coming, cut short or forfeited."""

    def status(index: int) -> str:
        if index < state.stage:
            return "done"
        if index == state.stage:
            return "cut" if state.lost else "current"
        return "forfeited" if state.lost else "coming"

    return [{"label": _label(stage), "status": status(i)} for i, stage in enumerate(state.chain)]


def _label(stage: Stage) -> str:
    pair = "-".join(map(str, stage.dice[:2]))
    return {
        StageKind.ROLL: pair,
        StageKind.NAMED_DOUBLE: f"Named {pair}" if pair else "Name a double",
        StageKind.COMPLEMENT: f"Complement {pair}".strip(),
        StageKind.ROLL_AGAIN: "Roll again",
    }[stage.kind]


def scene(state: State, latest: Event | None = None, side: Side | None = None) -> Json:
    """The moment as JSON. `side` is whose numbering to show: by default the side to move."""
    return {
        "side": (side or state.turn or Side.WHITE).value,
        "position": {
            each.value: {str(place): n for place, n in state.position.checkers(each).items()}
            for each in Side
        },
        "pips": {each.value: state.position.pips(each) for each in Side},
        "dice": [[die.side.value, die.face, die.status] for die in dice_on_table(state, latest)],
        "chain": chain_strip(state),
    }
