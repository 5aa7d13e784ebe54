"""What the modes share that show a picture in the game's place, and leave the game alone."""

from __future__ import annotations

from abc import abstractmethod
from typing import NamedTuple

from acey_widgets.session.mode import Mode
from acey_widgets.session.protocol.board import Arrow, BoardView, LogPage, Scene
from acey_widgets.session.table import Table
from acey_widgets.session.viewer import Viewer
from acey_widgets.session.views.history import News
from acey_widgets.session.views.log import TAIL_AT_REST, log_before


class Picture(NamedTuple):
    """A scene, the line above it, what is spoken, and the moves that led to it."""

    scene: Scene
    status: str
    say: str = ""
    last: tuple[Arrow, ...] = ()


class Still(Mode):
    """Nobody plays, and the computer waits."""

    is_still = True

    def __init__(self, viewer: Viewer, table: Table) -> None:
        self.viewer = viewer
        self.table = table

    @property
    def panel_names(self) -> frozenset[str]:
        return frozenset({"record"})

    @abstractmethod
    def picture(self) -> Picture:
        """What is on show."""

    def log_tail(self) -> LogPage:
        """The last lines of the log."""
        return log_before(self.recorded, self.recorded.action_count, self.table.names, TAIL_AT_REST)

    def board_view(self, news: News) -> BoardView:
        picture, why = self.picture(), self.why_not_here
        return {
            **picture.scene,
            "phase": self.state.phase.value,
            "rules": str(self.state.rules),
            "names": self.table.names,
            "status": picture.status,
            "lost": None,
            "bot": False,
            "bots": 0,
            "pace": None,
            "whyNot": {"roll": why, "move": why, "undo": why, "confirm": why},
            "offers": None,
            "doubles": [],
            "last": list(picture.last),
            "frames": [],
            "say": picture.say,
            "log": self.log_tail(),
        }
