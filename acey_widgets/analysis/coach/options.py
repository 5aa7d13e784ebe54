"""A search's plans, in the form a learner sees."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from acey_widgets.analysis.bearoff import endings
from acey_widgets.analysis.bots.network import chance
from acey_widgets.analysis.bots.search import WON, RollPlan
from acey_widgets.analysis.chains import PendingStages, StagePlay, in_sequence
from acey_widgets.analysis.coach import figures, reasons
from acey_widgets.engine.position import Position, from_packed
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import Step


@dataclass(frozen=True, slots=True, repr=False)
class Option:
    """One choice, followed by the best play the coach finds for the rest of the roll."""

    stages: tuple[StagePlay, ...]
    end: Position
    """The position when the roll's last stage is over."""
    rolls_again: bool
    win_chance: float
    """For the mover, from 0 to 1, if both sides play like the expert from here."""
    is_calculated: bool = False
    """Whether `win_chance` is calculated, as in a bear-off. If not, it is an estimate."""

    @property
    def wins(self) -> str:
        """`win_chance` in words: "47%" if it is calculated, "about 47%" if it is an estimate."""
        return figures.in_words(self.win_chance, self.is_calculated)

    @property
    def named(self) -> int | None:
        """The double to name, if that is the choice."""
        return self.stages[0].named

    @property
    def steps(self) -> tuple[Step, ...]:
        """The steps of the stage in hand: after a naming, those of the named double."""
        return self.stages[0].steps

    def __str__(self) -> str:
        return in_sequence(self.stages)

    def __repr__(self) -> str:
        return f"{self} (wins {self.wins})"


def chance_of(plan: RollPlan) -> float:
    """The mover's win chance after a plan. Only a game that is won has a chance of 1."""
    return 1.0 if plan.value == WON else min(chance(plan.value), 1 - 1e-9)


def option_of(
    pending: PendingStages,
    plan: RollPlan,
    made: Iterable[tuple[Step, ...]] = (),
    depth: int | None = None,
) -> Option:
    """Spell out a plan for these stages, or only its first `depth` choices.

    `made` has the moves of the stages that were really played, to be quoted as they were.
    """
    stages, named, quotes = [], None, iter(made)
    for choice in plan.choices[:depth]:
        if pending.stages[0]:
            stages.append(StagePlay(next(quotes, ()) or pending.steps_to(choice), named))
            pending, named = pending.after(choice), None
        else:
            pending, named = pending.naming(choice), choice
    again = plan.complete and pending.rolls_again and plan.value < WON
    calculated = plan.value == WON or endings.is_calculated(pending.position, pending.rules)
    return Option(tuple(stages), from_packed(pending.position), again, chance_of(plan), calculated)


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
