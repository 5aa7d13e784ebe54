"""What the kinds that are answered by moving have in common."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial, reduce

from acey_widgets.analysis.jobs import Job, Slow, run_here, then
from acey_widgets.engine.dice import Roll, write_roll
from acey_widgets.engine.game import Game
from acey_widgets.engine.move_words import in_words
from acey_widgets.engine.state import State
from acey_widgets.engine.terms import DECIDING
from acey_widgets.lessons import search
from acey_widgets.lessons.format.best_play import Rating, rate
from acey_widgets.lessons.format.commands import Command
from acey_widgets.lessons.format.exercise import Exercise
from acey_widgets.lessons.format.play_summary import PlaySummary
from acey_widgets.lessons.kinds.attempt import Attempt, Status
from acey_widgets.lessons.kinds.definition import PaperAnswer, PaperQuestion
from acey_widgets.lessons.kinds.scripted_replies import prove_replies
from acey_widgets.lessons.phrases import notation
from acey_widgets.text.messages import joined, msg, pmsg
from acey_widgets.text.refused import Refused

NO_SOLUTION = msg(
    "This exercise has no solution to show. Its author can find out why with acey check."
)
NO_PAPER_ANSWER = PaperAnswer(msg("**No answer:** no legal play meets the goal."))


class MovingAttempt(Attempt[Exercise]):
    """Judged against the goal once the exercise's dice are played."""

    _rated: tuple[State, Rating] | None = None

    def prepare_verdict(self, play: Callable[[Game], None]) -> Slow[None]:
        if not self.lesson.asks_coach:
            return None
        flow, trial = self.lesson.flow, self.game.copy()
        play(trial)
        if not flow.finished(flow.begin().after(trial.state, trial.events)):
            return None
        return then(self._rating(trial.state), lambda _: None)

    def _rating(self, state: State) -> Slow[Rating]:
        def keep(rating: Rating) -> Rating:
            self._rated = state, rating
            return rating

        if self._rated and self._rated[0] == state:
            return self._rated[1]
        return Job.of(partial(rate, self.lesson.flow.state, state)).then(keep)

    def _react(self) -> None:
        self._reply()
        outcome = self.outcome
        if not self.lesson.flow.finished(outcome):
            return
        if self.lesson.asks_coach:
            outcome = replace(outcome, rating=run_here(self._rating(self.game.state)))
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
        raise Refused(
            msg(
                "'best' judges one roll that can be played. Give one roll as 'dice', leave it "
                "'rolled', and give no 'replies'."
            )
        )


def prove_playable(
    lesson: Exercise, limit: int, solvable: Callable[[Exercise, int], Iterable[str]], remedy: str
) -> Iterator[str]:
    """There is something to do, `solvable` holds, and it can be failed."""
    flow = lesson.flow
    if flow.finished(flow.begin()) or flow.opponent_acts(flow.begin()):
        why = flow.state.lost.why.message if flow.state.lost else msg("Give it 'dice' to play.")
        raise Refused(msg("the learner has nothing to do. {why}", why=why))
    if lesson.goal and lesson.goal.met(flow.begin()):
        raise Refused(
            msg(
                "it is already solved at the start. Add something to the goal that only a play "
                "can achieve, such as all_dice = true."
            )
        )
    try:
        yield from solvable(lesson, limit)
        yield from prove_replies(lesson, limit)
    except search.GaveUp as error:
        raise Refused(joined([msg("not proved solvable: {why}.", why=error), remedy])) from None
    try:
        if lesson.goal and not search.failure(lesson, limit):
            yield msg("it cannot be failed: every legal play meets the goal.")
    except search.GaveUp as error:
        yield msg("no way to fail it was found, but {why}.", why=error)


def paper_question(lesson: Exercise) -> PaperQuestion:
    """On paper nobody rolls, so the dice to come are given."""
    flow, side, parts = lesson.flow, lesson.side.opponent.noun, []
    if flow.dice:
        parts.append(msg("Your rolls to come: {rolls}.", rolls=_rolls(flow.dice)))
    if flow.replies:
        parts.append(msg("{side}'s rolls to come: {rolls}.", side=side, rolls=_rolls(flow.replies)))
    parts += [
        msg(
            "With {dice}, {side} plays {moves}, in its own numbering.",
            dice=_rolls([roll]),
            side=side,
            moves=reduce(_or_else, script),
        )
        for roll, script in zip(flow.replies, flow.scripts, strict=False)
        if script
    ]
    return PaperQuestion(before_task=joined(parts))


def _rolls(rolls: Iterable[Roll]) -> str:
    return ", ".join(map(write_roll, rolls))


def _or_else(first: str, second: str) -> str:
    return pmsg("two plays", "{first} or else {second}", first=first, second=second)


def one_way(commands: Iterable[Command]) -> str:
    """What Show me says of the solution that it plays."""
    return msg("One way: {moves}.", moves=in_words(commands))


def written_out(line: search.Playthrough) -> str:
    """A solution in words and in notation."""
    return msg(
        "{moves} ({notation}).", moves=in_words(line.commands), notation=notation(line.commands)
    )
