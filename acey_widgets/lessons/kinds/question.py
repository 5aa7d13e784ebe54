"""What the kinds that ask a question, and then play it out, have in common."""

from __future__ import annotations

from contextlib import suppress

from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.exercise import Exercise
from acey_widgets.lessons.kinds.attempt import Attempt
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused


class QuestionAttempt(Attempt[Exercise]):
    """The board plays the `show` script once the answer is right."""

    def _react(self) -> None:
        """The answer is not given by moving, so moves are not judged."""

    def _play_out(self) -> None:
        """Show on the board what the question was about."""
        if self.game.history:
            return
        # A fault in the script is for the checker to report. The learner's answer still counts.
        with suppress(ValueError), self._acting():
            self._play(self.lesson.flow.follow(self.lesson.script)[0])


def prove_script(lesson: Exercise) -> None:
    """The script is legal, and bears out the goal if there is one."""
    with fields.inside("show"):
        _, outcome = lesson.flow.follow(lesson.script)
        if lesson.goal and not lesson.goal.met(outcome):
            raise Refused(
                msg("it does not bear out the goal. {why}", why=lesson.goal.shortfall(outcome))
            )
