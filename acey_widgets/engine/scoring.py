"""What a win is worth. A scoring rule is added here and nowhere else."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from acey_widgets.engine.terms import CHECKERS, Place
from acey_widgets.text.messages import msg


@dataclass(frozen=True, slots=True)
class Scoring:
    """One value of `Rules.scoring`."""

    sentence: str
    points: Callable[[dict[Place, int]], int]
    """The winner's points, from the loser's checkers as `Position.checkers` gives them."""


SCORINGS = {
    "single": Scoring(msg("A win is one point."), lambda loser: 1),
    "per_checker": Scoring(
        msg("A win is a point for each checker the loser has left."),
        lambda loser: CHECKERS - loser.get("off", 0),
    ),
}
