"""What the widgets are sent that show one part of a board."""

from typing import Literal, TypedDict

from acey_widgets.engine.terms import Side
from acey_widgets.session.protocol.board import Die, LogPage


class DiceView(TypedDict):
    """`due` is what pressing them does."""

    revision: int
    dice: list[Die]
    due: Literal["roll", "confirm"] | None


class MoveListView(TypedDict):
    """The fields of a snapshot that a log reads."""

    revision: int
    game: int
    side: Side
    log: LogPage


class WinBarView(TypedDict):
    """White's chance, unless the coach would not show it, and each side's in words."""

    white: float | None
    words: dict[Side, str]
