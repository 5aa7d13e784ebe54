"""The kind "page": text to read, beside a diagram."""

from __future__ import annotations

from acey_widgets.lessons.format.exercise import Exercise
from acey_widgets.lessons.kinds.attempt import Attempt, Status
from acey_widgets.lessons.kinds.definition import KindDefinition, Paper, PaperQuestion, Presentation
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

ONLY_FOR_QUESTIONS = ("hints", "miss", "puzzle", "replies")


class PageAttempt(Attempt[Exercise]):
    """It counts as solved when the learner goes on from it."""

    def turn_page(self, forward: bool = True) -> None:
        if forward and self.status is Status.TRYING:
            self._conclude(
                Status.SOLVED, "right", self.lesson.success or msg("You have seen it all.")
            )

    def show(self) -> None:
        raise Refused(msg("Nothing is asked here, so there is no answer to show."))

    def _demonstrate(self) -> str:
        return ""

    def _react(self) -> None:
        """Nothing is asked, so moves are not judged."""


def _needs_text(lesson: Exercise) -> None:
    if not lesson.text:
        raise Refused(msg("give the page its 'text'."))


PAGE = KindDefinition(
    keys=(),
    without=ONLY_FOR_QUESTIONS,
    validate=_needs_text,
    default_task=lambda _: msg("Read this, and then go on."),
    attempt=PageAttempt,
    prove=lambda lesson, limit: (),
    paper=Paper(lambda _: PaperQuestion(), None),
    present=lambda _: Presentation("reading", msg("This board is only to look at.")),
    asks=False,
)
