"""The kind "do": make any play that meets the goal."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache, partial

from acey_widgets.analysis.coach.decisions import CLOSE
from acey_widgets.analysis.jobs import Job, Slow
from acey_widgets.engine.dice import PLAIN_ROLLS, write_roll
from acey_widgets.engine.plays import stage_plays
from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import Phase
from acey_widgets.lessons import search
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.best_play import rate
from acey_widgets.lessons.format.commands import Command, opponents_choice
from acey_widgets.lessons.format.exercise import GOAL, MISTAKES, SOLUTION, UNTIL, Exercise, Key
from acey_widgets.lessons.format.play_summary import PlaySummary
from acey_widgets.lessons.kinds.attempt import Status
from acey_widgets.lessons.kinds.definition import KindDefinition, Paper, PaperAnswer, Presentation
from acey_widgets.lessons.kinds.moving import (
    NO_PAPER_ANSWER,
    NO_SOLUTION,
    MovingAttempt,
    coach_has_one_roll,
    one_way,
    paper_question,
    prove_playable,
    written_out,
)
from acey_widgets.lessons.kinds.unsolvable import unsolvable
from acey_widgets.lessons.phrases import notation
from acey_widgets.text.messages import capitalised, joined, msg, pmsg
from acey_widgets.text.refused import Refused

PUNISH = Key("punish", lambda value, _: fields.switch(value), False)

_REMEDY = msg("Raise the limit, or give a 'solution'.")
_MOST_LISTED = 12
_LISTING_LIMIT = 2000


class DoAttempt(MovingAttempt):
    """Any play that meets the goal passes."""

    _found: tuple[Command, ...] | None = None

    def _missed(self, outcome: PlaySummary) -> None:
        self._conclude(Status.MISSED, "miss", self._explain(outcome), self._punish())

    def _punish(self) -> str:
        """Let the opponent roll something that hits, so that the learner sees the danger."""
        state, side = self.game.state, self.lesson.side
        if not PUNISH.of(self.lesson) or (state.turn, state.phase) != (side.opponent, Phase.ROLL):
            return ""
        on_bar = state.position.count(side, "bar")
        for dice in PLAIN_ROLLS:
            plays = stage_plays(state.position, side.opponent, dice, state.rules)
            if any(play.result.count(side, "bar") > on_bar for play in plays):
                self.game.roll(dice)
                self.game.play(
                    step for step in opponents_choice(self.game.state) if not isinstance(step, int)
                )
                return msg(
                    "See what can happen: {side} rolls {dice} and hits you.",
                    side=side.opponent.noun,
                    dice=write_roll(dice),
                )
        return ""

    def prepare_show(self) -> Slow[None]:
        if self._found or self.lesson.script:
            return None
        return Job.of(partial(_solution, self.lesson)).then(partial(setattr, self, "_found"))

    def _demonstrate(self) -> str:
        if (commands := self._found or _solution(self.lesson)) is None:
            return NO_SOLUTION
        self._play(commands)
        return one_way(commands)


@lru_cache(maxsize=64)  # a whole class may ask for one puzzle's
def _solution(lesson: Exercise) -> tuple[Command, ...] | None:
    try:
        line = search.solution(lesson)
    except ValueError:
        return None
    return line.commands if line else None


def _task_from_goal(lesson: Exercise) -> str:
    if lesson.goal is None:
        return ""
    return capitalised(
        pmsg("a task that is made from a goal to meet", "{wish}.", wish=lesson.goal.wish)
    )


def _prove_solvable(lesson: Exercise, limit: int) -> Iterator[str]:
    if lesson.script:
        with fields.inside("solution"):
            _, outcome = lesson.flow.follow(lesson.script)
            if not lesson.flow.finished(outcome):
                raise Refused(msg("it stops before the exercise is over."))
            if lesson.goal and not lesson.goal.met(outcome):
                raise Refused(msg("it misses the goal. {why}", why=lesson.goal.shortfall(outcome)))
    elif not search.solution(lesson, limit):
        raise unsolvable(lesson)
    for line in search.coachs_lines(lesson):
        rating = rate(lesson.flow.state, line.outcome.state)
        too_close = not (rating.is_calculated or rating.is_within(0)) and rating.is_within(
            100 * CLOSE
        )
        if too_close and not search.meets(lesson, line.outcome):
            yield msg(
                "{play} fails, though the coach's estimates cannot tell it from the best play. "
                "To pass such plays, write best = 1.",
                play=notation(line.commands),
            )
            return


def _every_answer(lesson: Exercise) -> list[search.Playthrough]:
    """Whoever marks a paper cannot ask the coach, so the key lists its plays if they are few."""
    try:
        lines = search.ways(lesson, _LISTING_LIMIT) if lesson.asks_coach else []
    except search.GaveUp:
        return []
    return lines if len(lines) <= _MOST_LISTED else []


def _paper_answer(lesson: Exercise) -> PaperAnswer:
    if (line := search.solution(lesson)) is None:
        return NO_PAPER_ANSWER
    text = msg(
        "**One answer:** {play} Any play that does the task is right.", play=written_out(line)
    )
    if every := _every_answer(lesson):
        others = (each for each in every if each.outcome.position != line.outcome.position)
        also = (msg("**Also right:** {play}", play=written_out(each)) for each in others)
        text = joined([msg("**Answer:** {play}", play=written_out(line)), *also], "\n\n")
    return PaperAnswer(text, steps=tuple(each for each in line.commands if isinstance(each, Step)))


DO = KindDefinition(
    keys=(GOAL, UNTIL, MISTAKES, PUNISH, SOLUTION),
    required=GOAL.name,
    validate=coach_has_one_roll,
    default_task=_task_from_goal,
    attempt=DoAttempt,
    prove=lambda lesson, limit: prove_playable(lesson, limit, _prove_solvable, _REMEDY),
    paper=Paper(paper_question, _paper_answer),
    present=lambda _: Presentation("moving"),
)
