"""Hints, and the tutor that stops a clear mistake before it is confirmed."""

from __future__ import annotations

from acey_widgets.analysis.coach import advice
from acey_widgets.analysis.coach.decisions import Decision
from acey_widgets.analysis.coach.options import about
from acey_widgets.display.marks import arrows_json
from acey_widgets.display.narration import extra_roll_due
from acey_widgets.display.scene import Json
from acey_widgets.engine.events import Event
from acey_widgets.engine.terms import Phase
from acey_widgets.widgets.panel import Message, Panel, Refused


class CoachPanel(Panel):
    """Answers "Hint" and, with `board.tutor`, has a word before a poor turn passes."""

    name = "coach"
    queries = frozenset({"hint"})

    _mistake: Decision | None = None
    _accepted = False

    def view(self) -> Json:
        stopped = self._mistake if self.board.tutor else None
        return {"stopped": stopped and list(stopped.reasons)}

    def game_changed(self, events: tuple[Event, ...]) -> None:
        self.game_replaced()

    def game_replaced(self) -> None:
        self._mistake, self._accepted = None, False

    def guard(self, intent: str, message: Message) -> None:
        if not self.board.tutor or self._accepted or not self._makes_choices_final(intent):
            return
        decision = self._mistake or advice.judge(self.board.game)
        if decision and decision.is_mistake:
            self._mistake = decision
            self.board._session.refresh()
            raise Refused(f"Wait! By the tutor's estimate, {_lowered(decision.summary)}")

    def on_hint(self, message: Message) -> Json:
        table = self.board._table
        if table.held or table.bot:
            raise Refused(table.why_not(Phase.MOVE))
        hint = advice.hint(table.game)
        options = [
            {
                "text": str(option),
                "chance": f"wins {about(option.win_chance)}",
                "arrows": arrows_json(hint.state.mover, option.steps),
            }
            for option in hint.options
        ]
        return {"options": options, "reasons": list(hint.reasons), "caveat": hint.caveat}

    def on_play_on(self, message: Message) -> None:
        self._stopped()
        self._mistake, self._accepted = None, True
        self.board._table.confirm()

    def on_think_again(self, message: Message) -> None:
        index, game = self._stopped().index, self.board.game
        while game.action_count > index:
            game.undo()

    def _stopped(self) -> Decision:
        if self._mistake is None:
            raise Refused("The tutor has not stopped this turn.")
        return self._mistake

    def _makes_choices_final(self, intent: str) -> bool:
        table = self.board._table
        state = table.game.state
        if intent == "game.confirm":
            return table.held
        return intent == "game.roll" and extra_roll_due(state) and state.turn not in table.bots


def _lowered(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]
