"""Which attempt judges which kind of exercise."""

from collections.abc import Callable

from acey_widgets.lessons.kinds.attempt import Attempt
from acey_widgets.lessons.kinds.do import DoAttempt, FindAttempt
from acey_widgets.lessons.kinds.game import GameAttempt
from acey_widgets.lessons.kinds.predict import PointAttempt, PredictAttempt, TryAttempt
from acey_widgets.lessons.lesson import Kind, Lesson

_ATTEMPTS: dict[Kind, Callable[[Lesson, bool], Attempt]] = {
    Kind.DO: DoAttempt,
    Kind.FIND: FindAttempt,
    Kind.POINT: PointAttempt,
    Kind.PREDICT: PredictAttempt,
    Kind.TRY: TryAttempt,
    Kind.GAME: GameAttempt,
}


def attempt_at(lesson: Lesson, *, hosted: bool = False) -> Attempt:
    """A new attempt of the right kind."""
    return _ATTEMPTS[lesson.kind](lesson, hosted)
