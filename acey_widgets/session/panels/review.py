"""Looking back on a game, and choosing one of its worst moves to try again."""

from __future__ import annotations

from functools import partial
from typing import TypedDict
from weakref import WeakKeyDictionary

from acey_widgets.analysis.coach import advice
from acey_widgets.analysis.coach.decisions import Decision
from acey_widgets.analysis.coach.review import Review as CoachsReview
from acey_widgets.analysis.jobs import Job
from acey_widgets.engine.game import Game
from acey_widgets.engine.terms import Side
from acey_widgets.session.modes.retrying import Retrying
from acey_widgets.session.panel import Panel
from acey_widgets.session.protocol.reading import Intent
from acey_widgets.session.table import Table
from acey_widgets.session.viewer import Viewer
from acey_widgets.text.messages import joined, msg
from acey_widgets.text.refused import Refused


class Review(TypedDict):
    subject: str
    side: Side
    summary: str
    chances: list[float]
    marks: list[int]
    worst: list[str]
    retry: bool


class ReviewView(TypedDict):
    """`subject` names the game that a review would be of."""

    subject: str


class ReadReview(Intent[Review], name="review.show", query=True):
    side: Side | None = None


class Retry(Intent[None], name="review.retry"):
    """Set up one of the worst choices of the latest review."""

    number: int


class ReviewPanel(Panel):
    """Charts the game on the board or, during a retry, the game that the choice came from."""

    name = "review"

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer)
        self._worst: WeakKeyDictionary[Game, tuple[Decision, ...]] = WeakKeyDictionary()

    def view(self) -> ReviewView:
        return {"subject": _name_of(self.viewer.mode.reviewed)}

    def on_show(self, intent: ReadReview) -> Job[Review]:
        viewer, table = self.viewer, self.viewer.mode.reviewed
        game, subject = table.game, _name_of(table)
        own = [side for side in Side if side in viewer.sides_at(table) and side not in table.bots]

        def answer(review: CoachsReview) -> Review:
            self._worst[game] = review.worst
            return {
                "subject": subject,
                "side": review.side,
                "summary": review.summary,
                "chances": [round(chance, 3) for chance in review.chances if review.is_shown],
                "marks": list(review.marks),
                "worst": [joined((d.task + ".", d.summary, *d.reasons)) for d in review.worst],
                "retry": review.side in own,
            }

        work = partial(advice.review, viewer.copy_of(game), intent.side or (own or list(Side))[0])
        return Job.of(work, lengthy=True).then(answer)

    def on_retry(self, intent: Retry) -> None:
        viewer, table = self.viewer, self.viewer.mode.reviewed
        worst = self._worst.get(table.game, ())
        if intent.number not in range(len(worst)):
            raise Refused(msg("There is no such move to retry. Review the game first."))
        if viewer.table is not table:  # one retry gives way to the next
            viewer.leave()
        viewer.enter(Retrying(viewer, table, worst[intent.number]))


def _name_of(table: Table) -> str:
    return f"{table.key}-{table.game_number}"
