"""Making one choice of a reviewed game again."""

from __future__ import annotations

from acey_widgets.analysis.bots.delegation import Think, think_here
from acey_widgets.analysis.bots.players import Player
from acey_widgets.analysis.coach.decisions import Decision
from acey_widgets.engine.events import Event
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

    def __init__(self, viewer: Viewer, reviewed: Table, decision: Decision) -> None:
        super().__init__(viewer, reviewed.beside(decision.retry()))
        self.reviewed = reviewed
        self.decision = decision
        self._verdict: Decision | None = None
        self._judged = self.table.latest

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
        if self._judged is not self.table.latest:
            self._judge(think_here)

    def on_move(self, intent: intents.Move) -> None:
        super().on_move(intent)
        self._judge(self.viewer.think)

    def on_play(self, intent: intents.PlayTyped) -> None:
        super().on_play(intent)
        self._judge(self.viewer.think)

    def on_name(self, intent: intents.NameDouble) -> None:
        super().on_name(intent)
        self._judge(self.viewer.think)

    def _judge(self, think: Think) -> None:
        game = self.table.game.copy()  # the move is taken back while another process thinks
        self._verdict = think(Decision.check, self.decision, game) if self._begun else None
        self._judged = self.table.latest

    @property
    def _begun(self) -> bool:
        return self.table.game.action_count > self.decision.index
