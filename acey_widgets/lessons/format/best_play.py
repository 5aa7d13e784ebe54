"""The coach's opinion of how one roll was played."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from acey_widgets.analysis.chains import PendingStages
from acey_widgets.analysis.coach.choices import plans_for
from acey_widgets.analysis.coach.figures import Figure, figure_of
from acey_widgets.analysis.coach.options import figure_after, option_of
from acey_widgets.engine.position import LANE, to_packed
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import DECIDING, Side
from acey_widgets.lessons.format.commands import applied
from acey_widgets.text.messages import msg

PLAYS_COMPARED = 3
_ROUNDING = 1e-9


class Rating(NamedTuple):
    """What a play is worth, and the coach's."""

    played: Figure
    best: Figure

    @property
    def is_calculated(self) -> bool:
        """Whether both figures are calculated. If not, they are estimates."""
        return self.played.merit_is_calculated and self.best.merit_is_calculated

    def is_within(self, points: float) -> bool:
        """Whether the play gives up at most so many percentage points."""
        return self.best.merit - self.played.merit <= points / 100 + _ROUNDING

    @property
    def verdict(self) -> str:
        """Why the play falls short. It does not give the best play away."""
        played, best = self.played.words, self.best.words
        if not (played and best):
            return msg("The coach prefers another play.")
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
    return Rating(_figure(end, start.mover), _figure(best, start.mover))


def _figure(state: State, side: Side) -> Figure:
    """What is left of an unfinished roll counts as played at its best."""
    if state.phase in DECIDING:
        pending = PendingStages.of(state)
        return figure_after(pending, plans_for(pending)[0])
    return figure_of(to_packed(state.position), LANE[side], state.rules, to_roll=state.turn is side)
