"""The coach's opinion of how one roll was played."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from acey_widgets.analysis.bearoff import endings
from acey_widgets.analysis.chains import PendingStages
from acey_widgets.analysis.coach.choices import plans_for
from acey_widgets.analysis.coach.figures import in_words
from acey_widgets.analysis.coach.options import chance_of, option_of
from acey_widgets.analysis.coach.review import chance_between_rolls
from acey_widgets.engine.position import to_packed
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import DECIDING, Phase, Side
from acey_widgets.lessons.format.commands import applied
from acey_widgets.text.messages import msg

PLAYS_COMPARED = 3
_ROUNDING = 1e-9


class Rating(NamedTuple):
    """The win chances after a play and after the coach's, from 0 to 1."""

    played: float
    best: float
    is_calculated: bool

    def is_within(self, points: float) -> bool:
        """Whether the play gives up at most so many percentage points."""
        return self.best - self.played <= points / 100 + _ROUNDING

    @property
    def verdict(self) -> str:
        """Why the play falls short. It does not give the best play away."""
        played, best = (in_words(each, self.is_calculated) for each in (self.played, self.best))
        if played == best:
            return msg("That is close, but the coach finds a slightly better play.")
        if self.is_calculated:
            return msg(
                "By calculation, that play wins {played}; the best play wins {best}.",
                played=played,
                best=best,
            )
        return msg(
            "By the coach's estimate, that play wins {played}; the best play wins {best}.",
            played=played,
            best=best,
        )


@lru_cache(maxsize=64)  # a whole class plays the same roll
def coachs_plays(start: State) -> tuple[tuple[tuple[Step | int, ...], State], ...]:
    """A few of the best ways through the roll, best first, each with where it ends."""
    pending, plays = PendingStages.of(start), []
    for plan in plans_for(pending, PLAYS_COMPARED)[:PLAYS_COMPARED]:
        commands, state = list[Step | int](), start
        for stage in option_of(pending, plan).stages:
            commands += [stage.named, *stage.steps] if stage.named else stage.steps
        for command in commands:
            state, _ = applied(state, command)
        plays.append((tuple(commands), state))
    return tuple(plays)


def rate(start: State, end: State) -> Rating:
    """Set the play that led from `start` to `end` beside the coach's. This can take a second."""
    best = coachs_plays(start)[0][1]
    calculated = all(
        state.phase is Phase.OVER or endings.is_calculated(to_packed(state.position), state.rules)
        for state in (end, best)
    )
    return Rating(_chance(end, start.mover), _chance(best, start.mover), calculated)


def _chance(state: State, side: Side) -> float:
    """What is left of an unfinished roll counts as played at its best."""
    if state.phase in DECIDING:
        return chance_of(plans_for(PendingStages.of(state))[0])
    return chance_between_rolls(state, side)
