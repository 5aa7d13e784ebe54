"""Looking back on a game, and trying its worst moves again."""

from __future__ import annotations

from dataclasses import dataclass

from acey_widgets.analysis.coach import advice
from acey_widgets.analysis.coach.decisions import Decision
from acey_widgets.display.scene import Json
from acey_widgets.engine.events import Event
from acey_widgets.engine.game import Game
from acey_widgets.engine.terms import Side
from acey_widgets.widgets.panel import Message, Panel, Refused

_MOVES = {"game.move", "game.play", "game.name"}
_TURN_ENDERS = {"game.roll", "game.confirm", "game.bot"}
_FINISH = "This exercise is one choice. Try again, or go back to the game."


@dataclass
class _Exercise:
    decision: Decision
    attempt: Game
    verdict: Decision | None = None


class ReviewPanel(Panel):
    """Charts a game. While one of its choices is retried, the game itself is set aside."""

    name = "review"
    queries = frozenset({"show"})

    _reviewed: Game | None = None
    _worst: tuple[Decision, ...] = ()
    _exercise: _Exercise | None = None

    def view(self) -> Json:
        if self._exercise is None:
            return {"exercise": None}
        decision, verdict = self._exercise.decision, self._exercise.verdict
        task = f"{decision.task}. In the game it was {decision.choice}: find something better."
        said = verdict and {"good": verdict.is_good, "text": [verdict.summary, *verdict.reasons]}
        return {"exercise": {"task": task, "verdict": said}}

    def amend(self, snapshot: Json) -> None:
        if self._exercise is None:
            return
        snapshot["bot"] = False
        snapshot["can"] |= {"roll": _FINISH, "confirm": _FINISH, "undo": self._why_not_undo()}
        if self._exercise.verdict:
            snapshot["can"]["move"] = snapshot["status"] = _FINISH
            snapshot |= {"offers": None, "doubles": []}

    def guard(self, intent: str, message: Message) -> None:
        if self._exercise is None:
            return
        if intent in _TURN_ENDERS or (intent in _MOVES and self._exercise.verdict):
            raise Refused(_FINISH)
        if intent == "game.undo" and (why_not := self._why_not_undo()):
            raise Refused(why_not)

    def game_changed(self, events: tuple[Event, ...]) -> None:
        if exercise := self._exercise:
            made = exercise.attempt.action_count > exercise.decision.index
            exercise.verdict = exercise.decision.check(exercise.attempt) if made else None

    def game_replaced(self) -> None:
        game = self.board._table.game
        if self._exercise and self._exercise.attempt is game:
            return
        self._exercise = None
        if game is not self._reviewed:
            self._reviewed, self._worst = None, ()

    def on_show(self, message: Message) -> Json:
        game = self._reviewed or self.board.game
        people = [side for side in Side if side not in self.board._table.bots]
        review = advice.review(game, message.optional("side", str) or (people or list(Side))[0])
        self._reviewed, self._worst = game, review.worst
        return {
            "side": review.side.value,
            "summary": review.summary,
            "chances": [round(chance, 3) for chance in review.chances],
            "marks": list(review.marks),
            "worst": [" ".join((f"{d.task}: {d.summary}", *d.reasons)) for d in review.worst],
            "retry": review.side in people,
        }

    def on_retry(self, message: Message) -> None:
        """Set up one of the worst choices or, with no number, the same one again."""
        number = message.optional("number", int)
        if number is None and self._exercise:
            decision = self._exercise.decision
        elif number is not None and number in range(len(self._worst)):
            decision = self._worst[number]
        else:
            raise Refused("There is no such move to retry. Review the game first.")
        self._exercise = _Exercise(decision, decision.retry())
        self.board.game = self._exercise.attempt

    def on_back(self, message: Message) -> None:
        if self._exercise is None or self._reviewed is None:
            raise Refused("No game has been set aside.")
        self.board.game = self._reviewed

    def _why_not_undo(self) -> str | None:
        exercise = self._exercise
        if exercise and exercise.attempt.action_count <= exercise.decision.index:
            return "There is no move to take back in this exercise."
        return self.board._table.why_not_undo()
