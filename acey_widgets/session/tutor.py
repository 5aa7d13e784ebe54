"""Stopping a clear mistake before it becomes final."""

from __future__ import annotations

from functools import partial

from acey_widgets.analysis.coach import advice
from acey_widgets.analysis.coach.decisions import Decision
from acey_widgets.analysis.jobs import Job, Slow
from acey_widgets.engine.journal import Action
from acey_widgets.session.table import Table


class Tutor:
    """What it has said holds only until the turn passes, or anything more is played."""

    def __init__(self) -> None:
        self._judged: Action | None = None
        self._mistake: Decision | None = None

    def mistake_at(self, table: Table) -> Decision | None:
        """The mistake that the player has yet to answer for."""
        mistake = self._mistake if self._judged is table.latest else None
        # The turn may have been confirmed while the tutor was off, or from another board.
        return mistake if mistake and table.side is mistake.side else None

    def judge(self, table: Table) -> Slow[None]:
        """Look at the latest roll, unless that is done."""
        latest = table.latest

        def note(decision: Decision | None) -> None:
            self._judged = latest
            self._mistake = decision if decision and decision.is_mistake else None

        if self._judged is latest:
            return None
        return Job.of(partial(advice.judge, table.game.copy())).then(note)

    def let_pass(self) -> None:
        """The player has answered for the mistake."""
        self._mistake = None
