"""Keeping and resuming a course's guided game. Other exercises are too short to need it."""

from __future__ import annotations

from collections.abc import Container

from acey_widgets.engine.game import Game
from acey_widgets.engine.terms import Side
from acey_widgets.session.modes.exercising import Exercising
from acey_widgets.session.panels.record import RecordPanel, RecordView
from acey_widgets.session.stored_kind import kind_of_exercise
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused


class GuidedRecordPanel(RecordPanel):
    """The exercise decides who plays, and which games fit it."""

    def __init__(self, course: Exercising) -> None:
        super().__init__(course.viewer)
        self._course = course

    def view(self) -> RecordView | None:
        if self.viewer.mode is not self._course:
            return None
        lesson, game = self._course.attempt.lesson, self._course.attempt.game
        begun = any(action.before.turn is not lesson.side.opponent for action in game.history)
        storage = self._storage(kind_of_exercise(game.start, lesson.id), unused=not begun)
        storage["open"] = [table.key for table in self._course.whole_game_tables]
        return {**self._update(), "storage": storage}

    def _take(self, game: Game, known: Container[Side] = ()) -> None:
        if self.viewer.mode is not self._course:
            raise Refused(msg("Go back to the exercise first."))
        self._course.resume(game)
