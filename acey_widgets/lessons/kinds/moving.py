"""What the kinds that are answered by moving have in common."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from acey_widgets.analysis.coach.choices import DECIDING
from acey_widgets.engine.state import State
from acey_widgets.lessons import search
from acey_widgets.lessons.format import goals
from acey_widgets.lessons.format.best_play import Rating, rate
from acey_widgets.lessons.format.commands import write_commands
from acey_widgets.lessons.format.exercise import Exercise
from acey_widgets.lessons.format.play_summary import PlaySummary
from acey_widgets.lessons.kinds.attempt import Attempt, Status
from acey_widgets.lessons.kinds.definition import CANNOT_FAIL, PaperAnswer, PaperQuestion
from acey_widgets.lessons.kinds.scripted_replies import prove_replies
from acey_widgets.lessons.kinds.slips import likely_causes
from acey_widgets.lessons.phrases import in_words

NO_SOLUTION = "This exercise has no solution to show. Its author can find out why with acey check."


class MovingAttempt(Attempt[Exercise]):
    """Judged against the goal once the exercise's dice are played."""

    _rated: tuple[State, Rating] | None = None

    def think_ahead(self) -> None:
        if self.lesson.asks_coach and self.lesson.flow.finished(self.outcome):
            self._rating()

    def _rating(self) -> Rating:
        state = self.game.state
        if self._rated is None or self._rated[0] != state:
            self._rated = state, self._think(rate, self.lesson.flow.state, state)
        return self._rated[1]

    def _react(self) -> None:
        self._reply()
        outcome = self.outcome
        if not self.lesson.flow.finished(outcome):
            return
        if self.lesson.asks_coach:
            outcome = replace(outcome, rating=self._rating())
        if search.meets(self.lesson, outcome):
            self._passed(outcome)
        else:
            self._missed(outcome)

    def _passed(self, outcome: PlaySummary) -> None:
        self._succeed()

    def _missed(self, outcome: PlaySummary) -> None:
        self._conclude(Status.MISSED, "miss", self._explain(outcome))

    def _explain(self, outcome: PlaySummary) -> str:
        lesson = self.lesson
        for mistake in lesson.mistakes:
            if mistake.when and mistake.when.met(outcome):
                return mistake.say
        return self._why_missed(lesson.goal.shortfall(outcome) if lesson.goal else "")


def coach_has_one_roll(lesson: Exercise) -> None:
    """The coach compares plays of one roll. It cannot weigh dice that only the lesson knows."""
    flow = lesson.flow
    if lesson.asks_coach and (flow.state.phase not in DECIDING or flow.dice or flow.replies):
        raise ValueError(
            "'best' judges one roll that can be played. Give one roll as 'dice', leave it "
            "'rolled', and give no 'replies'."
        )


def prove_playable(
    lesson: Exercise, limit: int, solvable: Callable[[Exercise, int], Iterable[str]], remedy: str
) -> Iterator[str]:
    """There is something to do, `solvable` holds, and it can be failed."""
    flow = lesson.flow
    if flow.finished(flow.begin()) or flow.opponent_acts(flow.begin()):
        why = flow.state.lost.why.message if flow.state.lost else "Give it 'dice' to play."
        raise ValueError(f"the learner has nothing to do. {why}")
    if lesson.goal and lesson.goal.met(flow.begin()):
        raise ValueError(
            "it is already solved at the start. Add something to the goal that only a play can "
            "achieve, such as all_dice = true."
        )
    try:
        yield from solvable(lesson, limit)
        yield from prove_replies(lesson, limit)
    except search.GaveUp as error:
        raise ValueError(f"not proved solvable: {error}. Raise the limit, or {remedy}.") from None
    try:
        if lesson.goal and not search.failure(lesson, limit):
            yield f"{CANNOT_FAIL}every legal play meets the goal."
    except search.GaveUp as error:
        yield f"no way to fail it was found, but {error}."


def unsolvable(lesson: Exercise) -> ValueError:
    """The checker's error when the search finds no solution."""
    if lesson.goal and lesson.goal.uses(goals.reach):  # its wish does not give the position away
        fault = "it cannot be solved: no legal play meets the goal."
    else:
        wish = lesson.goal.wish if lesson.goal else "finish"
        fault = f"it cannot be solved: no legal play will {wish}."
    return ValueError(" ".join([fault, *likely_causes(lesson)]))


def paper_question(lesson: Exercise) -> PaperQuestion:
    """On paper nobody rolls, so the dice to come are given."""
    whose = {"Your": lesson.flow.dice, f"{lesson.side.opponent.title()}'s": lesson.flow.replies}
    coming = " ".join(
        f"{owner} rolls to come: {', '.join(f'{a}-{b}' for a, b in rolls)}."
        for owner, rolls in whose.items()
        if rolls
    )
    flow, side = lesson.flow, lesson.side.opponent.title()
    plays = [
        f"With {a}-{b}, {side} plays {' or else '.join(script)}, in its own numbering."
        for (a, b), script in zip(flow.replies, flow.scripts, strict=False)
        if script
    ]
    return PaperQuestion(before_task=" ".join([coming, *plays]).strip())


def no_paper_answer(why: object = "no legal play meets the goal.") -> PaperAnswer:
    """The answer key's entry for an exercise that the search cannot solve."""
    return PaperAnswer(f"**No answer:** {why}")


def written_out(line: search.Playthrough) -> str:
    """A solution in words and in notation."""
    return f"{in_words(line.commands)} ({'; '.join(write_commands(line.commands))})."
