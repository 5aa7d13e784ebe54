"""Making one choice of a reviewed game again."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from acey_widgets.analysis.bots.players import Player
from acey_widgets.analysis.coach.decisions import Decision
from acey_widgets.analysis.jobs import Job, Slow
from acey_widgets.engine.events import Event
from acey_widgets.engine.game import Game
from acey_widgets.engine.terms import Phase
from acey_widgets.session.modes.playing import Playing
from acey_widgets.session.protocol import intents
from acey_widgets.session.protocol.panels import Panels, Verdict
from acey_widgets.session.table import Table
from acey_widgets.session.viewer import Viewer
from acey_widgets.text.messages import msg

_ONE_CHOICE = msg("This exercise is one choice. Try again, or go back to the game.")


class Retrying(Playing):
    """`reviewed` is the table of the game that the choice was made in."""

    is_stored = False

    def __init__(self, viewer: Viewer, reviewed: Table, decision: Decision) -> None:
        super().__init__(viewer, reviewed.beside(decision.retry()))
        self._reviewed = reviewed
        self.decision = decision
        self._verdict: Decision | None = None
        self._judged = self.table.latest

    @property
    def reviewed(self) -> Table:
        return self._reviewed

    @property
    def is_whole_game(self) -> bool:
        return False

    @property
    def why_locked(self) -> str | None:
        return _ONE_CHOICE if self._verdict else None

    @property
    def earliest_undo(self) -> int:
        return self.decision.index

    @property
    def bot(self) -> Player | None:
        return None

    def why_not(self, wanted: Phase) -> str | None:
        return _ONE_CHOICE if wanted is Phase.ROLL else super().why_not(wanted)

    def why_not_confirm(self) -> str | None:
        return _ONE_CHOICE

    def why_not_undo(self) -> str | None:
        if self._begun:
            return super().why_not_undo()
        return msg("There is no move to take back in this exercise.")

    def own_panels(self) -> Panels:
        decision, judged = self.decision, self._verdict
        task = msg(
            "{task}. In the game it was {play}: find something better.",
            task=decision.task,
            play=decision.choice,
        )
        if named := decision.played.named:
            task = msg(
                "{task}. In the game it was {die}-{die}: find a better one.",
                task=decision.task,
                die=named,
            )
        verdict: Verdict | None = None
        if judged:
            verdict = {"good": judged.is_good, "text": [judged.summary, *judged.reasons]}
        return {"retry": {"task": task, "verdict": verdict}}

    def game_changed(self, events: tuple[Event, ...]) -> None:
        if self._judged is not self.table.latest:  # an undo, or a move from Python
            self._note(self.decision.check(self.table.game) if self._begun else None)

    def on_again(self, intent: intents.RetryAgain) -> None:
        self.viewer.leave()
        self.viewer.enter(Retrying(self.viewer, self._reviewed, self.decision))

    def _play(self, play: Callable[[Game], None]) -> Slow[None]:
        def play_and_tell(verdict: Decision | None) -> None:
            super(Retrying, self)._play(play)
            self._note(verdict)

        play(trial := self.table.game.copy())
        return Job.of(partial(self.decision.check, trial)).then(play_and_tell)

    def _note(self, verdict: Decision | None) -> None:
        self._verdict, self._judged = verdict, self.table.latest

    @property
    def _begun(self) -> bool:
        return self.table.game.action_count > self.decision.index
