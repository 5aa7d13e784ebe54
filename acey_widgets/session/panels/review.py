"""The way into the review of the game on the board."""

from __future__ import annotations

from acey_widgets.analysis.jobs import Slow, then
from acey_widgets.session.modes.reviewing import Reviewed, begin_review
from acey_widgets.session.panel import Panel
from acey_widgets.session.protocol import intents
from acey_widgets.session.protocol.panels import NoData


class ReviewPanel(Panel):
    """Most of the game has been judged by then: see `KeeperPanel`."""

    name = "review"

    def view(self) -> NoData:
        return {}

    def on_show(self, intent: intents.ShowReview) -> Slow[None]:
        viewer, table = self.viewer, self.viewer.table
        game, own_sides = viewer.copy_of(table.game), viewer.own_sides
        return then(
            table.score_sheet.scores(game),
            lambda scores: begin_review(
                viewer, Reviewed(table, game, scores, own_sides), intent.side
            ),
        )
