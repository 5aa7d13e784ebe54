"""One thing that a learner did: an answer, a refused move, a hint, Show me."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from acey_widgets.display.marks import Spot, seen_by
from acey_widgets.engine.errors import Reason
from acey_widgets.engine.events import DoubleNamed, Moved
from acey_widgets.engine.move_words import in_words
from acey_widgets.engine.steps import Step
from acey_widgets.lessons.kinds.attempt import Attempt, Status
from acey_widgets.lessons.lesson import Lesson
from acey_widgets.lessons.phrases import spot_name

RULE_BROKEN = {
    Reason.MOVE_FIRST: "both-dice",
    Reason.NAME_DOUBLE_FIRST: "acey-deucey",
    Reason.BAR_FIRST: "bar-first",
    Reason.ENTER_FIRST: "enter-all-first",
    Reason.CROSS_AFTER_ENTERING: "cross-after-entering",
    Reason.NO_SUCH_DIE: "one-die-one-move",
    Reason.WRONG_DISTANCE: "one-die-one-move",
    Reason.BACKWARDS: "direction",
    Reason.CLOSED_POINT: "closed-point",
    Reason.BLOCKED_ROUTE: "open-route",
    Reason.BOTH_DICE: "both-dice",
    Reason.LARGER_DIE: "larger-die",
    Reason.NOT_ALL_HOME: "all-home",
    Reason.HIGHER_CHECKER: "high-die",
    Reason.EXACT_NUMBER: "exact-number",
    Reason.FROZEN: "freeze",
}
"""The name in `RULES` behind a refusal. The other refusals, such as an empty point, are slips."""


@dataclass(frozen=True, eq=False)
class Activity:
    """One thing that a learner did. Doing the same again makes another, unequal to the first."""

    kind: Literal["right", "wrong", "refused", "hint", "shown"]
    """What it was. "refused" is a move at the board that broke a rule."""
    lesson: Lesson | None
    """The exercise. None for a move refused in an ordinary game."""
    rules: tuple[str, ...] = ()
    """Names in `RULES`: the one that a refused move broke, or else what the exercise teaches."""
    solved: bool = False
    """Whether it finished the exercise. One of several things to find is right, and does not."""
    answer: str = ""
    """The answer in words: the play made, the place picked, the choice or the number."""
    steps: tuple[Step, ...] = ()
    """The learner's moves, where the answer is a play."""
    place: Spot | None = None
    """The place picked, where the answer is a place."""


def answered(
    attempt: Attempt[Lesson], place: Spot | None = None, choice: int | None = None
) -> Activity | None:
    """The answer that the attempt has just judged, if its feedback is a verdict."""
    lesson, feedback = attempt.lesson, attempt.feedback
    if feedback is None or feedback.tone == "note":
        return None
    play: list[Step | int] = []
    if place is not None:
        place = seen_by(lesson.side, place)
        words = spot_name(place, lesson.side)
    elif choice is not None:
        words = lesson.choices[choice].text
    elif attempt.written:
        words = attempt.written
    else:
        play = _learners_play(attempt) if lesson.asks and lesson.kind != "game" else []
        words = in_words(play) if play else ""
    return Activity(
        "right" if feedback.tone == "right" else "wrong",
        lesson,
        tuple(lesson.teaches),
        attempt.status is Status.SOLVED,
        words,
        tuple(each for each in play if isinstance(each, Step)),
        place,
    )


def helped(kind: Literal["hint", "shown"], lesson: Lesson) -> Activity:
    """A hint, or Show me."""
    return Activity(kind, lesson, tuple(lesson.teaches))


def refused(reason: str, lesson: Lesson | None) -> Activity | None:
    """A refused move, if it broke a rule. In an exercise that asks for one, it is no mistake."""
    rule = next((rule for each, rule in RULE_BROKEN.items() if each == reason), None)
    if rule is None or (lesson and lesson.kind == "try"):
        return None
    return Activity("refused", lesson, (rule,))


def _learners_play(attempt: Attempt[Lesson]) -> list[Step | int]:
    return [
        event.step if isinstance(event, Moved) else event.number
        for event in attempt.game.events
        if isinstance(event, Moved | DoubleNamed) and event.side is attempt.lesson.side
    ]
