"""The board on which a teacher tries her own exercises, as a student will meet them."""

from __future__ import annotations

from collections.abc import Sequence

from acey_widgets.engine.game import Game
from acey_widgets.lessons import Lesson, Progress
from acey_widgets.server.board_channel import BoardChannel
from acey_widgets.server.classes.student_board import class_panels
from acey_widgets.session import boards
from acey_widgets.session.modes.exercising import Exercising


class TrialBoard(BoardChannel):
    """Nothing that is done on it is counted or stored."""

    def __init__(self, exercises: Sequence[Lesson]) -> None:
        viewer = boards.viewer_of(Game())
        super().__init__(viewer, class_panels(Exercising(viewer, exercises, Progress())))
