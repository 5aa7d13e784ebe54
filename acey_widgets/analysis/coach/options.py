"""A search's plans, in the form a learner sees."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from acey_widgets.analysis.bots.search import WON, RollPlan
from acey_widgets.analysis.chains import PendingStages, StagePlay, in_sequence, stages_in_words
from acey_widgets.analysis.coach import reasons
from acey_widgets.analysis.coach.figures import Figure, figure_of
from acey_widgets.engine.position import Position, from_packed
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import Step


@dataclass(frozen=True, slots=True, repr=False)
class Option:
    """One choice, followed by the best play the coach finds for the rest of the roll."""

    stages: tuple[StagePlay, ...]
    """The steps of each stage, to the end of the roll."""
    end: Position
    """The position when the roll's last stage is over."""
    rolls_again: bool
    """Whether it earns another roll."""
    figure: Figure

    @property
    def win_chance(self) -> float:
        """For the mover, from 0 to 1, if both sides play to win like the expert from here."""
        return self.figure.win_chance

    @property
    def points(self) -> float | None:
        """Under scoring by checkers, the points won on average less those lost; otherwise None."""
        return self.figure.points

    @property
    def is_calculated(self) -> bool:
        """Whether `win_chance` is calculated, as in a bear-off. If not, it is an estimate."""
        return self.figure.is_calculated

    @property
    def wins(self) -> str:
        """The figure in words: "47%" if it is calculated, and "about 47%" if it is an estimate."""
        return self.figure.words

    @property
    def named(self) -> int | None:
        """The double to name, if that is the choice."""
        return self.stages[0].named

    @property
    def steps(self) -> tuple[Step, ...]:
        """The steps of the stage in hand: after a naming, those of the named double."""
        return self.stages[0].steps

    @property
    def words(self) -> str:
        """The play with no notation, such as "move 13 to 7, then move 13 to 8"."""
        return stages_in_words(self.stages)

    def __str__(self) -> str:
        return in_sequence(self.stages)

    def __repr__(self) -> str:
        return f"{self} (wins {self.wins})" if self.wins else str(self)


def figure_after(pending: PendingStages, plan: RollPlan) -> Figure:
    """What the mover has once a plan for these stages is played out."""
    again = plan.complete and pending.rolls_again
    return figure_of(plan.choices[-1], pending.lane, pending.rules, to_roll=again, value=plan.value)


def option_of(
    pending: PendingStages,
    plan: RollPlan,
    made: Iterable[tuple[Step, ...]] = (),
    depth: int | None = None,
) -> Option:
    """Spell out a plan for these stages, or only its first `depth` choices.

    `made` has the moves of the stages that were really played, to be quoted as they were.
    """
    stages, named, quotes, figure = [], None, iter(made), figure_after(pending, plan)
    for choice in plan.choices[:depth]:
        if pending.stages[0]:
            stages.append(StagePlay(next(quotes, ()) or pending.steps_to(choice), named))
            pending, named = pending.after(choice), None
        else:
            pending, named = pending.naming(choice), choice
    again = plan.complete and pending.rolls_again and plan.value < WON
    return Option(tuple(stages), from_packed(pending.position), again, figure)


def compare(
    state: State, better: Option, worse: Option, *, roll_is_over: bool = True
) -> tuple[reasons.Difference, ...]:
    """The measured differences between two options for the same decision."""
    first, second = (
        reasons.measure(
            state.position,
            option.end,
            state.mover,
            state.rules,
            option.rolls_again if roll_is_over else None,
        )
        for option in (better, worse)
    )
    return reasons.differences(first, second)
