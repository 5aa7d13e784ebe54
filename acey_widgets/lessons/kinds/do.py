"""The kind "do": make any play that meets the goal."""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations

from acey_widgets.engine.plays import stage_plays
from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import FACES, Phase
from acey_widgets.lessons import search
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.commands import opponents_choice
from acey_widgets.lessons.format.exercise import GOAL, MISTAKES, SOLUTION, UNTIL, Exercise, Key
from acey_widgets.lessons.format.play_summary import PlaySummary
from acey_widgets.lessons.kinds.attempt import Status
from acey_widgets.lessons.kinds.definition import KindDefinition, Paper, PaperAnswer, Presentation
from acey_widgets.lessons.kinds.moving import (
    NO_SOLUTION,
    MovingAttempt,
    no_paper_answer,
    paper_question,
    prove_playable,
    unsolvable,
    written_out,
)
from acey_widgets.lessons.phrases import in_words

PUNISH = Key("punish", lambda value, _: fields.switch(value), False)

_PLAIN_ROLLS = [(high, low) for low, high in combinations(FACES, 2) if (low, high) != (1, 2)]


class DoAttempt(MovingAttempt):
    """Any play that meets the goal passes."""

    def _missed(self, outcome: PlaySummary) -> None:
        self._conclude(Status.MISSED, "miss", self._explain(outcome), self._punish())

    def _punish(self) -> str:
        """Let the opponent roll something that hits, so that the learner sees the danger."""
        state, side = self.game.state, self.lesson.side
        if not PUNISH.of(self.lesson) or (state.turn, state.phase) != (side.opponent, Phase.ROLL):
            return ""
        on_bar = state.position.count(side, "bar")
        for dice in _PLAIN_ROLLS:
            plays = stage_plays(state.position, side.opponent, dice, state.rules)
            if any(play.result.count(side, "bar") > on_bar for play in plays):
                self.game.roll(dice)
                self.game.play(
                    step for step in opponents_choice(self.game.state) if not isinstance(step, int)
                )
                who = side.opponent.title()
                return f"See what can happen: {who} rolls {dice[0]}-{dice[1]} and hits you."
        return ""

    def _demonstrate(self) -> str:
        if (line := _solution(self.lesson)) is None:
            return NO_SOLUTION
        self._play(line.commands)
        return f"One way: {in_words(line.commands)}."


@lru_cache(maxsize=64)  # a whole class may ask for one puzzle's
def _solution(lesson: Exercise) -> search.Playthrough | None:
    try:
        return search.solution(lesson)
    except ValueError:
        return None


def _task_from_goal(lesson: Exercise) -> str:
    return f"{lesson.goal.wish[:1].upper()}{lesson.goal.wish[1:]}." if lesson.goal else ""


def _prove_solvable(lesson: Exercise, limit: int) -> list[str]:
    if lesson.script:
        with fields.inside("solution"):
            _, outcome = lesson.flow.follow(lesson.script)
            if not lesson.flow.finished(outcome):
                raise ValueError("it stops before the exercise is over.")
            if lesson.goal and not lesson.goal.met(outcome):
                raise ValueError(f"it misses the goal. {lesson.goal.shortfall(outcome)}")
    elif not search.solution(lesson, limit):
        raise unsolvable(lesson)
    return []


def _paper_answer(lesson: Exercise) -> PaperAnswer:
    try:
        line = search.solution(lesson)
    except ValueError as error:
        return no_paper_answer(error)
    if line is None:
        return no_paper_answer()
    return PaperAnswer(
        f"**One answer:** {written_out(line)} Any play that does the task is right.",
        steps=tuple(command for command in line.commands if isinstance(command, Step)),
    )


DO = KindDefinition(
    keys=(GOAL, UNTIL, MISTAKES, PUNISH, SOLUTION),
    required=GOAL.name,
    default_task=_task_from_goal,
    attempt=DoAttempt,
    prove=lambda lesson, limit: prove_playable(lesson, limit, _prove_solvable, "give a 'solution'"),
    paper=Paper(paper_question, _paper_answer),
    present=lambda _: Presentation("moving"),
)
