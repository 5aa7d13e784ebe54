"""What a replay that is saved as a page carries in Python's place."""

from typing import TypedDict

from acey_widgets.engine.terms import Side
from acey_widgets.session.protocol.board import Arrow, Marks, Scene
from acey_widgets.session.protocol.options import Options


class SavedStep(Scene):
    """`turns` are the steps that "Previous turn" and "Next turn" lead to."""

    status: str
    say: str
    last: list[Arrow]
    marks: Marks
    turns: list[int]


class SavedReplay(TypedDict):
    """`step` is the one to open at. Each step after the `first` has only the fields that change."""

    rules: str
    names: dict[Side, str]
    options: Options
    step: int
    first: SavedStep
    changes: list[dict[str, object]]
