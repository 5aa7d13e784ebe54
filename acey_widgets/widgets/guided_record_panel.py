"""Keeping and resuming a course's guided game. Other exercises are too short to need it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from acey_widgets.display.scene import Json
from acey_widgets.engine.game import Game
from acey_widgets.lessons.kinds.game import GameAttempt
from acey_widgets.widgets.panel import Message, Refused
from acey_widgets.widgets.record_panel import RecordPanel, kind_of

if TYPE_CHECKING:
    from acey_widgets.widgets.lesson_panel import LessonPanel


class GuidedRecordPanel(RecordPanel):
    """The record panel, on show only while a guided game is open."""

    def __init__(self, lessons: LessonPanel) -> None:
        super().__init__(lessons.board)
        self._lessons = lessons

    def _guided(self) -> GameAttempt | None:
        attempt = self._lessons.attempt
        has_record = not attempt.game.start.chain
        return attempt if isinstance(attempt, GameAttempt) and has_record else None

    def view(self) -> Json | None:
        if (attempt := self._guided()) is None:
            return None
        lesson, game = attempt.lesson, attempt.game
        begun = any(action.before.turn is not lesson.side.opponent for action in game.history)
        return self._kept() | {"kind": kind_of(game, lesson.id), "unused": not begun}

    def guard(self, intent: str, message: Message) -> None:
        if intent.startswith(f"{self.name}.") and self._guided() is None:
            raise Refused("Only a guided game can be saved or opened here.")

    def _take(self, game: Game, seats: dict[str, str]) -> None:
        if attempt := self._guided():
            attempt.resume(game)
            self._lessons.settle()
