"""The kinds of exercise. Each is one module here, and one line in `KINDS`."""

from typing import Any

from acey_widgets.engine.game import Game
from acey_widgets.lessons.format.exercise import Kind
from acey_widgets.lessons.kinds.attempt import Attempt, E
from acey_widgets.lessons.kinds.definition import KindDefinition, Presentation
from acey_widgets.lessons.kinds.demo import DEMO
from acey_widgets.lessons.kinds.do import DO
from acey_widgets.lessons.kinds.find import FIND
from acey_widgets.lessons.kinds.game import GAME
from acey_widgets.lessons.kinds.illegal_move import TRY
from acey_widgets.lessons.kinds.number import NUMERIC
from acey_widgets.lessons.kinds.page import PAGE
from acey_widgets.lessons.kinds.point import POINT
from acey_widgets.lessons.kinds.predict import PREDICT

__all__ = ["KINDS", "Presentation", "attempt_at", "presentation", "resume"]

KINDS: dict[Kind, KindDefinition[Any]] = {
    Kind.DO: DO,
    Kind.FIND: FIND,
    Kind.POINT: POINT,
    Kind.PREDICT: PREDICT,
    Kind.TRY: TRY,
    Kind.GAME: GAME,
    Kind.NUMBER: NUMERIC,
    Kind.PAGE: PAGE,
    Kind.DEMO: DEMO,
}
"""A lesson that names no kind is of the last whose required key it has, or else of the first."""


def attempt_at(lesson: E, *, hosted: bool = False) -> Attempt[E]:
    """A new attempt of the right kind."""
    attempt: Attempt[E] = KINDS[lesson.kind].attempt(lesson, hosted)
    return attempt


def presentation(attempt: Attempt[E]) -> Presentation:
    """How a board presents the attempt just now."""
    return KINDS[attempt.lesson.kind].present(attempt)


def resume(attempt: Attempt[E], game: Game) -> None:
    """Go on with a saved game, in an exercise that is a whole game."""
    if (go_on := KINDS[attempt.lesson.kind].resume) is None:
        raise ValueError("Only a guided game can be resumed.")
    go_on(attempt, game)
