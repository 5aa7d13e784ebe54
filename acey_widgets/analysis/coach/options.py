"""A search's plans, in the form a learner sees."""

from __future__ import annotations

from dataclasses import dataclass

from acey_widgets.analysis.bots.network import chance
from acey_widgets.analysis.bots.search import WON, RollPlan
from acey_widgets.analysis.chains import PendingStages, StagePlay
from acey_widgets.analysis.coach import reasons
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
    """An estimate for the mover, from 0 to 1, if both sides play like the expert from here."""

    @property
    def named(self) -> int | None:
        """The double to name, if that is the choice."""
        return self.stages[0].named

    @property
    def steps(self) -> tuple[Step, ...]:
        """The steps of the stage in hand: after a naming, those of the named double."""
        return self.stages[0].steps

    def __str__(self) -> str:
        return ", then ".join(map(str, self.stages))

    def __repr__(self) -> str:
        return f"{self} (wins {about(self.win_chance)})"


def about(estimate: float) -> str:
    """An estimated chance in words. Only a game that is won is called certain."""
    if estimate == 1:
        return "the game"
    if not 0.01 <= estimate <= 0.99:
        return "over 99%" if estimate > 0.5 else "under 1%"
    return f"about {estimate:.0%}"


def option_of(pending: PendingStages, plan: RollPlan) -> Option:
    """Spell out a plan for these stages."""
    stages, named = [], None
    for choice in plan.choices:
        if pending.stages[0]:
            stages.append(StagePlay(pending.steps_to(choice), named))
            pending, named = pending.after(choice), None
        else:
            pending, named = pending.naming(choice), choice
    again = plan.complete and pending.rolls_again and plan.value < WON
    estimate = 1.0 if plan.value == WON else min(chance(plan.value), 1 - 1e-9)
    return Option(tuple(stages), from_packed(pending.position), again, estimate)


def compare(state: State, better: Option, worse: Option) -> tuple[reasons.Difference, ...]:
    """The measured differences between two options for the same decision."""
    first, second = (
        reasons.measure(state.position, option.end, state.mover, state.rules, option.rolls_again)
        for option in (better, worse)
    )
    return reasons.differences(first, second)
