"""Looking back on a game, and choosing one of its worst moves to try again."""

from __future__ import annotations

from weakref import WeakKeyDictionary

from acey_widgets.analysis.coach import advice
from acey_widgets.analysis.coach.decisions import Decision
from acey_widgets.engine.game import Game
from acey_widgets.engine.terms import Side
from acey_widgets.session.modes.retrying import Retrying
from acey_widgets.session.panel import Panel
from acey_widgets.session.protocol import intents
from acey_widgets.session.protocol.answers import Review
from acey_widgets.session.protocol.panels import Panels
from acey_widgets.session.protocol.reading import Refused
from acey_widgets.session.table import Table
from acey_widgets.session.viewer import Viewer
from acey_widgets.text.messages import joined, msg


class ReviewPanel(Panel):
    """Charts the game on the board or, during a retry, the game that the choice came from."""

    name = "review"

    def __init__(self, viewer: Viewer) -> None:
        super().__init__(viewer)
        self._worst: WeakKeyDictionary[Game, tuple[Decision, ...]] = WeakKeyDictionary()

    def view(self) -> Panels:
        return {"review": {"subject": _name_of(self._subject)}}

    def on_show(self, intent: intents.ReadReview) -> Review:
        viewer, table = self.viewer, self._subject
        own = [side for side in Side if side in viewer.sides_at(table) and side not in table.bots]
        side = intent.side or (own or list(Side))[0]
        review = viewer.think(advice.review, viewer.copy_of(table.game), side)
        self._worst[table.game] = review.worst
        return {
            "subject": _name_of(table),
            "side": review.side,
            "summary": review.summary,
            "chances": [round(chance, 3) for chance in review.chances],
            "marks": list(review.marks),
            "worst": [joined((d.task + ".", d.summary, *d.reasons)) for d in review.worst],
            "retry": review.side in own,
        }

    def on_retry(self, intent: intents.Retry) -> None:
        viewer, mode, table = self.viewer, self.viewer.mode, self._subject
        worst = self._worst.get(table.game, ())
        if intent.number is None and isinstance(mode, Retrying):
            decision = mode.decision
        elif intent.number is not None and intent.number in range(len(worst)):
            decision = worst[intent.number]
        else:
            raise Refused(msg("There is no such move to retry. Review the game first."))
        if isinstance(mode, Retrying):
            viewer.leave()
        viewer.enter(Retrying(viewer, table, decision))

    @property
    def _subject(self) -> Table:
        mode = self.viewer.mode
        return mode.reviewed if isinstance(mode, Retrying) else mode.table


def _name_of(table: Table) -> str:
    return f"{table.key}-{table.game_number}"
