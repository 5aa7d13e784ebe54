"""A position and a roll that many people are asked to play, and the coach's answer to it.

A question is a game just after its one roll. An answer is a copy with that roll played out.
"""

from __future__ import annotations

import random
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from acey_widgets.analysis.bots import players
from acey_widgets.analysis.coach.advice import hint, judge
from acey_widgets.analysis.coach.decisions import CLOSE
from acey_widgets.engine.dice import stage_dice
from acey_widgets.engine.events import DoubleNamed, Moved
from acey_widgets.engine.game import Game
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import DECIDING, Phase, Side
from acey_widgets.lessons import Kind, Lesson, Status, search
from acey_widgets.lessons.format.commands import perform
from acey_widgets.lessons.phrases import notation, without_emphasis
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

Grade: TypeAlias = Literal["best", "good", "weaker", "mistake", "right", "missed"]
"""The coach gives the first four, and an exercise's goal the last two."""
PASSES: tuple[Grade, ...] = ("best", "good", "right")

_MOST_TRIES = 12


@dataclass(frozen=True)
class CoachsAnswer:
    """Plain text, so that it can be stored, and be worked out in another process."""

    record: str
    reasons: list[str]
    grades: dict[str, Grade]
    """For each answer, by the position that it ends in, or by its moves if a goal has judged."""

    def grade_of(self, answer: Game) -> Grade | None:
        """None for one that came too late."""
        return self.grades.get(_as_played(answer)) or self.grades.get(str(answer.position))


def _as_played(answer: Game) -> str:
    return notation(play_in(answer))


def question_at(state: State) -> Game:
    """The question of how to play the roll on this board. There must be a choice to make."""
    roll = state.chain[0].dice[:2] if state.chain else ()
    if state.phase is not Phase.MOVE or state.stage or len(roll) != 2:
        raise Refused(
            msg("A question needs dice to play. Roll, or choose the dice, and ask again.")
        )
    if len(state.dice_left) != len(stage_dice((roll[0], roll[1]))):
        raise Refused(msg("Part of this roll has been played. Undo those moves, and ask again."))
    game = Game(state.rules, position=state.position, turn=state.mover, dice=[(roll[0], roll[1])])
    game.roll()
    if is_answered(game):
        raise Refused(msg("These dice cannot be played here, so there is nothing to ask."))
    return game


def is_answered(game: Game) -> bool:
    """Whether the roll is played out, with any double that it earns, up to the next roll."""
    return game.phase not in DECIDING


def play_in(answer: Game) -> list[Step | int]:
    """The moves of an answer, and the double that it names."""
    events = (each for each in answer.events if isinstance(each, Moved | DoubleNamed))
    return [each.step if isinstance(each, Moved) else each.number for each in events]


def steps_in(answer: Game) -> list[Step]:
    """The moves of an answer."""
    return [each for each in play_in(answer) if isinstance(each, Step)]


def coachs_answer(question: str, answers: Iterable[str]) -> CoachsAnswer:
    """The best play, and a grade for each of the answers. All are given as game records."""
    best = Game.loads(question)
    advice = hint(best)
    for stage in advice.best.stages:
        if stage.named:
            best.name_double(stage.named)
        if stage.steps:
            best.play(stage.steps)
    grades: dict[str, Grade] = {str(best.position): "best"}
    for answer in map(Game.loads, answers):
        if str(answer.position) not in grades:
            grades[str(answer.position)] = _grade(answer)
    return CoachsAnswer(best.dumps(), list(advice.reasons), grades)


def is_task_of(question: Game, lesson: Lesson) -> bool:
    """Whether playing this question's roll is the whole of what the exercise asks."""
    flow, asked = lesson.flow, question.state
    if lesson.kind is not Kind.DO or flow.dice or flow.until != "dice":
        return False
    own = flow.state.rules, flow.state.position, flow.state.turn, sorted(flow.state.dice_left)
    return own == (asked.rules, asked.position, asked.turn, sorted(asked.dice_left))


def exercises_answer(lesson: Lesson, question: str, answers: Iterable[str]) -> CoachsAnswer:
    """As `coachs_answer`, for a question that `is_task_of` an exercise, which judges it."""
    if (solution := search.solution(lesson)) is None:
        return coachs_answer(question, answers)
    best = Game.loads(question)
    for command in solution.commands:
        perform(best, command)
    grades: dict[str, Grade] = {_as_played(best): "right"}
    for answer in map(Game.loads, answers):
        if _as_played(answer) not in grades:
            attempt = lesson.start()
            for command in play_in(answer):
                perform(attempt.game, command)
            grades[_as_played(answer)] = "right" if attempt.status is Status.SOLVED else "missed"
    reasons = [without_emphasis(lesson.success)] if lesson.success else []
    return CoachsAnswer(best.dumps(), reasons, grades)


def _grade(answer: Game) -> Grade:
    worst = judge(answer)
    if worst is None or worst.is_good:
        return "good"
    return "mistake" if worst.is_mistake else "weaker"


def suggested_question(variant: str, seed: int) -> str:
    """The record of a question for White, as in the exercises, with a best play that stands out."""
    chance = random.Random(seed)
    found: list[tuple[float, str]] = []
    player = players.named("novice", seed)
    while len(found) < _MOST_TRIES:
        game = Game(variant, seed=chance.getrandbits(32))
        for _ in range(chance.randrange(16, 70)):
            if not game.winner:
                player.act(game)
        while not (game.winner or (game.turn, game.phase) == (Side.WHITE, Phase.ROLL)):
            player.act(game)
        if game.winner:
            continue
        # Doubles and 1-2 have so many plays that no two students would give the same one.
        high, low = sorted(chance.sample(range(1, 7), 2), reverse=True)
        game.roll(high, low)
        if (high, low) == (2, 1) or len(game.legal_plays()) < 3:
            continue
        question = question_at(game.state)
        best, second = hint(question, 2).options
        found.append((best.figure.merit - second.figure.merit, question.dumps()))
        if found[-1][0] >= 2 * CLOSE:
            break
    return max(found)[1]
