"""What is to be seen at one moment: checkers, dice and the turn's chain."""

from __future__ import annotations

from acey_widgets.display.dice import dice_on_table
from acey_widgets.engine.events import Event
from acey_widgets.engine.stages import Stage, StageKind
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import Side
from acey_widgets.session.protocol.board import ChainStage, Die, Scene


def scene(state: State, latest: Event | None = None, side: Side | None = None) -> Scene:
    """`latest` is the last event. `side` is whose numbering to show: by default the mover's."""
    position = state.position
    return {
        "side": side or state.turn or Side.WHITE,
        "position": {
            each: {str(place): count for place, count in position.checkers(each).items()}
            for each in Side
        },
        "pips": {each: position.pips(each) for each in Side},
        "dice": [Die(*die) for die in dice_on_table(state, latest)],
        "chain": chain_strip(state),
    }


def chain_strip(state: State) -> list[ChainStage]:
    """The latest roll's stages, each done, current, coming, cut short or forfeited."""

    def view(index: int, label: str) -> ChainStage:
        if index < state.stage:
            return {"label": label, "status": "done"}
        if index == state.stage:
            return {"label": label, "status": "cut" if state.lost else "current"}
        return {"label": label, "status": "forfeited" if state.lost else "coming"}

    return [view(index, _label(stage)) for index, stage in enumerate(state.chain)]


def _label(stage: Stage) -> str:
    pair = "-".join(map(str, stage.dice[:2]))
    return {
        StageKind.ROLL: pair,
        StageKind.NAMED_DOUBLE: f"Named {pair}" if pair else "Name a double",
        StageKind.COMPLEMENT: f"Complement {pair}".strip(),
        StageKind.ROLL_AGAIN: "Roll again",
    }[stage.kind]
