"""The exercises that are not won by moving: point, predict, and try the illegal move."""

from __future__ import annotations

from contextlib import suppress

from acey_widgets.display.marks import Arrow, Spot
from acey_widgets.engine import routes
from acey_widgets.engine.errors import Refusal
from acey_widgets.engine.terms import Place, Side, as_place, as_side, quoted, whole_number
from acey_widgets.lessons.format.values import seen_by
from acey_widgets.lessons.kinds.attempt import Attempt, Status
from acey_widgets.lessons.lesson import Lesson
from acey_widgets.lessons.phrases import move_in_words, spot_name, spot_names, what_is_at


class _Question(Attempt):
    def _react(self) -> None:
        """The answer is not given by moving, so moves are not judged."""

    def _play_out(self) -> None:
        """Show on the board what the question was about."""
        if self.game.history:
            return
        # A fault in the script is for the checker to report. The learner's answer still counts.
        with suppress(ValueError), self._acting():
            self._play(self.lesson.flow.follow(self.lesson.script)[0])


class PointAttempt(_Question):
    """Point at every place of the answer, or at any one."""

    def _set_up(self) -> None:
        super()._set_up()
        self.found: list[Spot] = []

    @property
    def highlights(self) -> tuple[Spot, ...]:
        return (*self.lesson.highlights, *self.found)

    @property
    def tally(self) -> str:
        wanted = len(self.lesson.answer) if self.lesson.need == "all" else 1
        trying = self.status is Status.TRYING
        return f"Found {len(self.found)} of {wanted}." if wanted > 1 and trying else ""

    def point(self, place: Place | str, side: Side | str | None = None) -> None:
        lesson, learner = self.lesson, self.lesson.side
        spot = seen_by(learner, (as_side(side or learner), as_place(place)))
        if self.status is not Status.TRYING:
            return
        if spot not in lesson.answer:
            advice = next((each.say for each in lesson.mistakes if spot in each.at), lesson.miss)
            there = what_is_at(spot, learner, lesson.position)
            self._conclude(Status.TRYING, "miss", there, advice)
        elif spot in self.found:
            self._conclude(Status.TRYING, "note", f"You have found {spot_name(spot, learner)}.")
        elif lesson.need == "any" or len(self.found) + 1 == len(lesson.answer):
            self.found = list(lesson.answer)
            self._play_out()
            self._succeed()
        else:
            self.found.append(spot)
            self._conclude(Status.TRYING, "right", f"Yes, {spot_name(spot, learner)}. Keep going.")

    def _demonstrate(self) -> str:
        self.found = list(self.lesson.answer)
        joint = "and" if self.lesson.need == "all" else "or"
        return f"The answer is lit up: {spot_names(self.found, self.lesson.side, joint)}."


class PredictAttempt(_Question):
    """Pick what will happen. The board then plays it out."""

    def _set_up(self) -> None:
        super()._set_up()
        self.picked: list[int] = []

    def choose(self, index: int) -> None:
        choices, number = self.lesson.choices, whole_number(index)
        if number is None or not 0 <= number < len(choices):
            raise ValueError(f"The choices are 0 to {len(choices) - 1}, not {quoted(index)}.")
        if self.status is not Status.TRYING:
            return
        if choices[number].right:
            self._play_out()
            self._succeed(choices[number].why)
        else:
            why = choices[number].why or self.lesson.miss or "That is not what happens."
            self._conclude(Status.TRYING, "miss", why)
        self.picked = list(dict.fromkeys([*self.picked, number]))

    def _demonstrate(self) -> str:
        self._play_out()
        self.picked = [index for index, each in enumerate(self.lesson.choices) if each.right]
        answers = " / ".join(self.lesson.choices[index].text for index in self.picked)
        return f"The answer: {answers}\n\n{self.lesson.success}".strip()


def expected_refusal(lesson: Lesson) -> Refusal | None:
    """What the board says to a "try" exercise's move."""
    if lesson.move is None:
        return None
    return routes.why_not(lesson.flow.state, lesson.move.source, lesson.move.target)


class TryAttempt(Attempt):
    """Passed by any attempt that the board refuses for the same reason as the lesson's move."""

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        move = self.lesson.move
        if move and self.status is Status.SHOWN:
            return ((self.lesson.side, move.source, move.target),)
        return super().arrows

    def try_move(self, source: Place | str, target: Place | str | None = None) -> Refusal | None:
        state, start = self.game.state, as_place(source)
        stuck = routes.why_stuck(state, start)
        refusal = stuck if target is None else routes.why_not(state, start, as_place(target))
        if self.status is not Status.TRYING:
            return refusal
        move, expected = self.lesson.move, expected_refusal(self.lesson)
        if refusal is None:
            if target is not None:
                self._react()
        elif (expected and refusal.reason is expected.reason) or (
            # A checker that cannot move at all is refused as soon as it is picked up.
            move and start == move.source and target is None
        ):
            self._succeed()
        else:
            other = "The board refused that too, but for another reason. Try the move in the task."
            self._conclude(Status.TRYING, "note", other)
        return refusal

    def _react(self) -> None:
        legal = "That move is allowed. This time, try the one that is not, to see why."
        self._conclude(Status.MISSED, "miss", legal, self.lesson.miss)

    def _demonstrate(self) -> str:
        move, refusal = self.lesson.move, expected_refusal(self.lesson)
        if move is None or refusal is None:
            return "The move in this exercise is legal, so there is no refusal to show."
        words = move_in_words(move.source, move.target)
        return f"Try to {words}, and the board answers: {refusal.message}"
