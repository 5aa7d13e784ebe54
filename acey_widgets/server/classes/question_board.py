"""The teacher's board, on which a question is got ready."""

from __future__ import annotations

import secrets
from functools import partial

from acey_widgets.analysis.jobs import Job
from acey_widgets.engine.game import Game
from acey_widgets.lessons.phrases import without_emphasis
from acey_widgets.server.board_channel import BoardChannel
from acey_widgets.server.classes.classroom import Classroom
from acey_widgets.server.classes.poll import Poll
from acey_widgets.server.worker_pool import WorkerPool
from acey_widgets.session import boards, pages
from acey_widgets.session.modes.editing import Editing
from acey_widgets.session.panels.coach import CoachPanel
from acey_widgets.session.question import is_task_of, question_at, suggested_question
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused


class QuestionBoard(BoardChannel):
    """An ordinary board: the teacher can try the roll, and ask the coach beforehand."""

    def __init__(self, variant: str, pool: WorkerPool) -> None:
        self.pool: WorkerPool = pool
        self._variant, self._suggesting = variant, False
        self._exercise: str | None = None
        game = Game(variant, position=pages.COVER, turn="white", dice=["4-3"])
        game.roll()
        viewer = boards.viewer_of(game)
        super().__init__(viewer, [CoachPanel(viewer)])

    def show(self, question: Game, exercise: str | None = None) -> None:
        """Put a question on the board, with the id of the exercise that it is from."""
        self._exercise = exercise
        with self.viewer.batch():
            self._stop_suggesting()
            self.viewer.replace_game(question)

    def suggest(self) -> Job[None]:
        """Put a fresh question on the board, unless the teacher has chosen another meanwhile."""
        self._suggesting = True
        self.viewer.draw(caption=msg("Looking for a position…"))
        work = partial(suggested_question, self._variant, secrets.randbits(32))
        return Job(work, lambda record: self.show(Game.loads(record)) if self._suggesting else None)

    def edit(self) -> None:
        """Open the editor on what is there."""
        self._stop_suggesting()
        if not self.viewer.mode.is_still:
            self.viewer.enter(Editing(self.viewer, self.viewer.table))

    def _stop_suggesting(self) -> None:
        self._suggesting = False
        self.viewer.draw(caption="")

    def poll_for(self, room: Classroom) -> Poll:
        """What is on show, in the editor too. An exercise's task goes with its own position."""
        if self._suggesting:
            raise Refused(msg("The suggested position is on its way. Look at it first."))
        question, lesson = question_at(self.viewer.mode.state), room.exercise(self._exercise)
        if lesson and is_task_of(question, lesson):
            return Poll(question.dumps(), task=without_emphasis(lesson.task), exercise=lesson.id)
        return Poll(question.dumps())
