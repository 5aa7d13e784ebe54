"""Making one choice of a reviewed game again."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Literal

from acey_widgets.analysis.bots.players import Player
from acey_widgets.analysis.coach.decisions import WORTH_RETRYING, Decision
from acey_widgets.analysis.jobs import Job, Slow
from acey_widgets.engine.events import Event
from acey_widgets.engine.game import Game
from acey_widgets.engine.terms import Phase
from acey_widgets.session.modes.playing import Playing
from acey_widgets.session.protocol import intents
from acey_widgets.session.protocol.panels import Panels
from acey_widgets.session.protocol.sheets import Block, Button
from acey_widgets.session.table import Table
from acey_widgets.session.viewer import Viewer
from acey_widgets.text.messages import joined, msg

_ONE_CHOICE = msg("This exercise is one choice. Try again, or go back to the review.")


class Retrying(Playing):
    """It stands on a review.

    Args:
        reviewed: the table of the game that the choice was made in.
        onward: shows the review's next choice, if it has one.
    """

    is_stored = False

    def __init__(
        self, viewer: Viewer, reviewed: Table, decision: Decision, onward: Callable[[], None] | None
    ) -> None:
        super().__init__(viewer, reviewed.beside(decision.retry()))
        self._reviewed, self._onward = reviewed, onward
        self.decision = decision
        self._verdict: Decision | None = None
        self._judged = self.table.latest

    @property
    def panel_names(self) -> frozenset[str]:
        return super().panel_names - {"review"}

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
        back: Button = {"label": self.viewer.modes[-2].way_back, "intent": intents.Leave.wire_name}
        if (judged := self._verdict) is None:
            played, _ = self.decision.both_plays(self.viewer.say)
            task: Block = {"bold": msg("Find something better."), "text": played}
            return {"reviewing": {"words": [task], "buttons": [back]}}
        passes = judged.cost < WORTH_RETRYING  # as in a puzzle: any play that a hint would advise
        why = () if passes else judged.explained(self.viewer.say)
        verdict: Block = {
            "bold": msg("Well done.") if passes else msg("Not yet."),
            "text": joined([judged.verdict, *why]),
        }
        again: Button = {"label": msg("Try again"), "intent": intents.RetryAgain.wire_name}
        onward: Button = {"label": msg("Next"), "intent": intents.LeaveForNextChoice.wire_name}
        buttons = [again, onward if passes and self._onward else back]
        buttons[passes]["primary"] = True
        tone: Literal["right", "miss"] = "right" if passes else "miss"
        return {"reviewing": {"words": [verdict], "buttons": buttons, "tone": tone}}

    def game_changed(self, events: tuple[Event, ...]) -> None:
        if self._judged is not self.table.latest:  # an undo, or a move from Python
            self._note(self.decision.check(self.table.game) if self._begun else None)

    def on_again(self, intent: intents.RetryAgain) -> None:
        self.viewer.leave()
        self.viewer.enter(Retrying(self.viewer, self._reviewed, self.decision, self._onward))

    def on_next(self, intent: intents.LeaveForNextChoice) -> None:
        self.viewer.leave()
        if self._onward:
            self._onward()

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
