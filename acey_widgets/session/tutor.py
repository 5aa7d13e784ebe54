"""Stopping a clear mistake before it becomes final."""

from __future__ import annotations

from acey_widgets.analysis.coach import advice
from acey_widgets.analysis.coach.decisions import Decision
from acey_widgets.engine.journal import Action
from acey_widgets.session.protocol.reading import Refused
from acey_widgets.session.viewer import Viewer
from acey_widgets.text.messages import msg


class Tutor:
    """What it has said holds only until the turn passes, or anything more is played."""

    def __init__(self, viewer: Viewer) -> None:
        self._viewer = viewer
        self._judged: Action | None = None
        self._mistake: Decision | None = None

    @property
    def stopped(self) -> Decision | None:
        """The mistake that the player has yet to answer for."""
        table, mistake = self._viewer.table, self._mistake
        if not (mistake and self._viewer.options.tutor and self._judged is table.latest):
            return None
        # The turn may have been confirmed while the tutor was off, or from another board.
        return mistake if table.side is mistake.side else None

    def check(self) -> None:
        """Refuse to go on from a clear mistake, if the tutor is switched on."""
        table = self._viewer.table
        if self._viewer.options.tutor and self._judged is not table.latest:
            decision = self._viewer.think(advice.judge, table.game)
            self._judged = table.latest
            self._mistake = decision if decision and decision.is_mistake else None
            self._viewer.refresh()
        if mistake := self.stopped:
            raise Refused(msg("The tutor asks you to wait. {verdict}", verdict=mistake.summary))

    def overrule(self) -> None:
        """Let the mistake stand."""
        self.answered()
        self._viewer.table.confirm()

    def answered(self) -> Decision:
        """End the stop, and give the mistake that caused it."""
        if (mistake := self.stopped) is None:
            raise Refused(msg("The tutor has not stopped this turn."))
        self._mistake = None
        return mistake
