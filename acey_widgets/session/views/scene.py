"""What is to be seen at one moment: checkers, dice and the turn's chain."""

from __future__ import annotations

from collections.abc import Sequence

from acey_widgets.display.dice import dice_on_table
from acey_widgets.display.narration import extra_roll_due
from acey_widgets.engine.dice import write_roll
from acey_widgets.engine.events import Rolled
from acey_widgets.engine.journal import Action
from acey_widgets.engine.position import checkers_in_play
from acey_widgets.engine.stages import Stage, StageKind
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import Side
from acey_widgets.session.protocol.board import ChainStage, Die, Scene
from acey_widgets.text.messages import pmsg

LONGEST_TURN = 500
"""In actions. Fifteen checkers have 375 pips to go."""
MOST_EARLIER = 8
"""How many earlier stages the strip of a small phone has room for."""

_LABELS = {
    StageKind.NAMED_DOUBLE: pmsg("a stage of the turn", "Name a double"),
    StageKind.COMPLEMENT: pmsg("a stage of the turn", "Complement"),
    StageKind.ROLL_AGAIN: pmsg("a stage of the turn", "Roll again"),
}
_LABELS_WITH_DICE = {
    StageKind.NAMED_DOUBLE: pmsg("a stage of the turn", "Named {dice}"),
    StageKind.COMPLEMENT: pmsg("a stage of the turn", "Complement {dice}"),
}
_BRIEF_LABELS = {
    StageKind.NAMED_DOUBLE: pmsg("a stage of the turn", "Double"),
    StageKind.ROLL_AGAIN: pmsg("a stage of the turn", "Again"),
}


def scene(
    state: State,
    past: Sequence[Action] = (),
    turn: Side | None = None,
    numbering: Side | None = None,
) -> Scene:
    """`past` ends with the actions of the latest turn. By default the numbering is `turn`'s."""
    position, turn = state.position, turn or state.turn or Side.WHITE
    earlier = _earlier_rolls(past) if state.chain else []
    return {
        "side": numbering or turn,
        "turn": turn,
        "position": {
            side: {
                str(place): count
                for place, count in checkers_in_play(position, side, state.left_out).items()
            }
            for side in Side
        },
        "pips": {side: position.pips(side) for side in Side},
        "dice": [Die(*die) for die in dice_on_table(state, past[-1].events[-1] if past else None)],
        "chain": [*earlier, *chain_strip(state, brief=bool(earlier))],
    }


def _earlier_rolls(past: Sequence[Action]) -> list[ChainStage]:
    """All that the turn played before its latest roll, in one short label."""
    pairs: list[str] = []
    for action in reversed(past):
        if isinstance(action.events[0], Rolled):
            if not extra_roll_due(action.before):
                break
            pairs[:0] = [_pair(stage) for stage in action.before.chain if stage.dice]
    if len(pairs) > MOST_EARLIER:
        pairs = ["…", *pairs[1 - MOST_EARLIER :]]
    return [{"label": " ".join(pairs), "status": "earlier"}] if pairs else []


def chain_strip(state: State, *, brief: bool = False) -> list[ChainStage]:
    """The latest roll's stages, each done, current, coming, cut short or forfeited."""

    def view(index: int, label: str) -> ChainStage:
        if index < state.stage:
            return {"label": label, "status": "done"}
        if index == state.stage:
            return {"label": label, "status": "cut" if state.lost else "current"}
        return {"label": label, "status": "forfeited" if state.lost else "coming"}

    label = _brief_label if brief else _label
    return [view(index, label(stage)) for index, stage in enumerate(state.chain)]


def _pair(stage: Stage) -> str:
    return write_roll(stage.dice[:2])


def _label(stage: Stage) -> str:
    if not (pair := _pair(stage)):
        return _LABELS[stage.kind]
    return _LABELS_WITH_DICE[stage.kind].format(dice=pair) if stage.kind in _LABELS else pair


def _brief_label(stage: Stage) -> str:
    return _pair(stage) or _BRIEF_LABELS.get(stage.kind) or _LABELS[stage.kind]
