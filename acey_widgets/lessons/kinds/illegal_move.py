"""The kind "try": attempt an illegal move, to see why it is refused."""

from __future__ import annotations

from acey_widgets.display.marks import PlainArrow
from acey_widgets.engine import routes
from acey_widgets.engine.errors import Refusal
from acey_widgets.engine.move_words import move_in_words
from acey_widgets.engine.notation import Leg, read_play
from acey_widgets.engine.terms import Phase, Place, as_place
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.exercise import Exercise, Key
from acey_widgets.lessons.format.scenario import Scenario
from acey_widgets.lessons.kinds.attempt import Attempt, Status
from acey_widgets.lessons.kinds.definition import (
    KindDefinition,
    Paper,
    PaperAnswer,
    PaperQuestion,
    Presentation,
)
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused


def _read_move(value: object, flow: Scenario) -> Leg:
    legs = read_play(flow.state, fields.text(value))
    if len(legs) > 1:
        raise Refused(msg("give one move, like 13/7."))
    return legs[0]


MOVE = Key[Leg | None]("move", _read_move, None, sets_the_problem=True)


def expected_refusal(lesson: Exercise) -> Refusal | None:
    """What the board says to a "try" exercise's move."""
    if (move := MOVE.of(lesson)) is None:
        return None
    return routes.why_not(lesson.flow.state, move.source, move.target)


class TryAttempt(Attempt[Exercise]):
    """Passed by any attempt that the board refuses for the same reason as the lesson's move."""

    def _set_up(self) -> None:
        super()._set_up()
        self.refusal = expected_refusal(self.lesson)
        """What the board says to the move that solved it, and until then to the lesson's."""

    @property
    def arrows(self) -> tuple[PlainArrow, ...]:
        move = MOVE.of(self.lesson)
        if move and self.status is Status.SHOWN:
            return ((self.lesson.side, move.source, move.target),)
        return super().arrows

    def try_move(self, source: Place | str, target: Place | str | None = None) -> Refusal | None:
        state, start = self.game.state, as_place(source)
        stuck = routes.why_stuck(state, start)
        refusal = stuck if target is None else routes.why_not(state, start, as_place(target))
        if self.status is not Status.TRYING:
            return refusal
        move, expected = MOVE.of(self.lesson), expected_refusal(self.lesson)
        if refusal is None:
            if target is not None:
                self._react()
        elif (expected and refusal.reason is expected.reason) or (
            # A checker that cannot move at all is refused as soon as it is picked up.
            move and start == move.source and target is None
        ):
            if move and (start, target) != (move.source, None):
                self.refusal = refusal
            self._succeed()
        else:
            other = msg(
                "The board refused that too, but for another reason. Try the move in the task."
            )
            self._conclude(Status.TRYING, "note", other)
        return refusal

    def _react(self) -> None:
        legal = msg("That move is allowed. This time, try the one that is not, to see why.")
        self._conclude(Status.MISSED, "miss", self._why_missed(legal))

    def _demonstrate(self) -> str:
        move, refusal = MOVE.of(self.lesson), expected_refusal(self.lesson)
        if move is None or refusal is None:
            return msg("The move in this exercise is legal, so there is no refusal to show.")
        words = move_in_words(move.source, move.target)
        return msg(
            "Try to {move}, and the board answers: {refusal}", move=words, refusal=refusal.message
        )


def _prove(lesson: Exercise, limit: int) -> list[str]:
    if lesson.flow.state.phase is not Phase.MOVE or lesson.flow.state.turn is not lesson.side:
        raise Refused(msg("the learner has no dice to play, so no move can be tried."))
    if expected_refusal(lesson) is None:
        raise Refused(
            msg("the move {move} is legal, so the board would not refuse it.", move=MOVE.of(lesson))
        )
    return []


def _paper_answer(lesson: Exercise) -> PaperAnswer:
    move, refusal = MOVE.of(lesson), expected_refusal(lesson)
    if move is None or refusal is None:
        return PaperAnswer(msg("**Answer:** the move is legal."))
    words = move_in_words(move.source, move.target)
    return PaperAnswer(
        msg("**Answer:** you may not {move}. {refusal}", move=words, refusal=refusal.message)
    )


def _present(attempt: TryAttempt) -> Presentation:
    move, refusal = MOVE.of(attempt.lesson), attempt.refusal
    refused = (move.source, move.target, refusal) if move and refusal else None
    return Presentation("trying", refused_move=refused)


TRY = KindDefinition(
    keys=(MOVE,),
    required=MOVE.name,
    attempt=TryAttempt,
    prove=_prove,
    paper=Paper(
        lambda _: PaperQuestion(instruction=msg("Why is that move not allowed?")), _paper_answer
    ),
    present=_present,
)
