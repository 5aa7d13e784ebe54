"""A game's history as the choices made in each roll, and the coach's plans for a choice."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from acey_widgets.analysis.bots.search import EFFORT, ChainSearch, RollPlan
from acey_widgets.analysis.chains import PendingStages
from acey_widgets.engine.events import DoubleNamed, Moved
from acey_widgets.engine.journal import Action
from acey_widgets.engine.position import to_packed
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import DECIDING, Phase


class Choice(NamedTuple):
    """A naming, or a stage played to its end."""

    first_action: int
    before: State
    after: State
    result: int
    """As in a plan: the number named, or the packed position reached."""
    steps: tuple[Step, ...]
    """The moves as they were made."""


def choices_by_roll(history: Sequence[Action], start: int = 0) -> Iterator[list[Choice]]:
    """The finished choices of each roll that has any, from the action numbered `start`."""
    roll: list[Choice] = []
    first, steps = start, list[Step]()
    for index in range(start, len(history)):
        before, after, event = history[index].before, history[index].after, history[index].events[0]
        if isinstance(event, DoubleNamed):
            roll.append(Choice(index, before, after, event.number, ()))
        elif isinstance(event, Moved):
            steps.append(event.step)
            if after.phase is Phase.MOVE and after.stage == before.stage:
                continue
            result = to_packed(after.position)
            roll.append(Choice(first, history[first].before, after, result, tuple(steps)))
        elif roll:
            yield roll
            roll = []
        first, steps = index + 1, []
    if roll:
        yield roll


def first_choice_of_roll(history: Sequence[Action]) -> int:
    """The number of the first action after the latest roll, made or still to come."""
    start = len(history)
    while start and history[start - 1].before.phase in DECIDING:
        start -= 1
    return start


@lru_cache(maxsize=16)  # Hints and the tutor come back to the stages of one roll.
def plans_for(pending: PendingStages, at_least: int = 1) -> tuple[RollPlan, ...]:
    """The coach's plans, best first."""
    return tuple(ChainSearch(pending.rules, pending.lane).plans(pending, at_least=at_least))


class Planner:
    """The two searches that judging a roll takes."""

    def plans(self, pending: PendingStages) -> Sequence[RollPlan]:
        """As `plans_for`."""
        return plans_for(pending)

    def following(self, pending: PendingStages, choice: int) -> RollPlan:
        """The best plan that begins with this choice."""
        return ChainSearch(pending.rules, pending.lane).following(pending, choice, EFFORT)
