"""What a lesson file in format 1 means, where format 2 would mean something else."""

from __future__ import annotations

from collections.abc import Mapping

from acey_widgets.engine.position import sides_named
from acey_widgets.engine.terms import CHECKERS
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.exercise import Exercise


def changed_keys(exercise: Exercise) -> dict[str, object]:
    """The keys to write otherwise, so that the exercise accepts the plays that it always did.

    A side that `reach` left out had to end with all its checkers waiting. That could be met, and
    also missed, only if the opponent began so and had rolls to enter with.
    """
    opponent = exercise.side.opponent
    if not exercise.flow.replies or exercise.position.count(opponent, "waiting") < CHECKERS:
        return {}

    def written_out(value: object, in_reach: bool = False) -> object:
        if isinstance(value, Mapping):
            return {k: written_out(item, fields.spelt(k) == "reach") for k, item in value.items()}
        if isinstance(value, list):
            return [written_out(item, in_reach) for item in value]
        if in_reach and isinstance(value, str) and opponent not in sides_named(value):
            return f"{value}; {opponent}: waiting({CHECKERS})"
        return value

    given = {key: exercise._given[key] for key in ("goal", "mistakes") if key in exercise._given}
    return {key: new for key, old in given.items() if (new := written_out(old)) != old}
