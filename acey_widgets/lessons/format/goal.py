"""A goal, and the ways to join goals."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial, wraps
from typing import Any, ParamSpec

from acey_widgets.engine.terms import quoted
from acey_widgets.lessons.format import fields
from acey_widgets.lessons.format.play_summary import PlaySummary
from acey_widgets.text.messages import msg, pmsg
from acey_widgets.text.refused import Refused
from acey_widgets.text.wording import listed

P = ParamSpec("P")


@dataclass(frozen=True, repr=False)
class Goal:
    """A test of how an exercise ended, which can say why it was not met."""

    wish: str
    """What to do, as it would follow "The goal is to"."""
    met: Callable[[PlaySummary], bool]
    shortfall: Callable[[PlaySummary], str]
    """Why an outcome that does not meet the goal falls short, in sentences."""
    recipe: tuple[Callable[..., Goal], tuple[Any, ...], dict[str, Any]] | None = field(
        default=None, init=False, compare=False
    )
    """The call that made it. Unlike its functions, that can be pickled, and it has no wording.

    :meta private:
    """

    def __and__(self, other: Goal) -> Goal:
        return all_of(self, other)

    def __or__(self, other: Goal) -> Goal:
        return any_of(self, other)

    def __invert__(self) -> Goal:
        return _opposite(self)

    def uses(self, maker: Callable[..., Goal]) -> bool:
        """Whether that function made it, or any of its parts.

        :meta private:
        """
        made_by, arguments, _ = self.recipe or (None, (), {})
        return made_by is maker or any(isinstance(a, Goal) and a.uses(maker) for a in arguments)

    def __reduce__(self) -> tuple[Callable[..., Goal], tuple[Any, ...]]:
        if self.recipe is None:
            return Goal, (self.wish, self.met, self.shortfall)
        maker, arguments, named = self.recipe
        return partial(maker, **named), arguments

    def __repr__(self) -> str:
        return f"<Goal: {self.wish}>"


def recorded(maker: Callable[P, Goal]) -> Callable[P, Goal]:
    """Give the goals that a function makes their `recipe`."""

    @wraps(maker)
    def make(*arguments: P.args, **named: P.kwargs) -> Goal:
        goal = maker(*arguments, **named)
        vars(goal)["recipe"] = make, arguments, named
        return goal

    return make


@recorded
def _opposite(goal: Goal) -> Goal:
    return Goal(
        pmsg("a goal to meet", "not {wish}", wish=goal.wish),
        lambda outcome: not goal.met(outcome),
        lambda _: msg("The aim was not to {wish}.", wish=goal.wish),
    )


def _aim(wish: str) -> str:
    return msg("The aim was to {wish}.", wish=wish)


def _parts(goals: tuple[Goal, ...]) -> list[str]:
    if not goals or not all(isinstance(goal, Goal) for goal in goals):
        raise Refused(msg("expected one goal or more, not {given}.", given=quoted(goals)))
    return [goal.wish for goal in goals]


@recorded
def all_of(*goals: Goal) -> Goal:
    """Meet every one of the goals."""
    return Goal(
        listed(_parts(goals)),
        lambda outcome: all(goal.met(outcome) for goal in goals),
        lambda outcome: next(goal for goal in goals if not goal.met(outcome)).shortfall(outcome),
    )


@recorded
def any_of(*goals: Goal) -> Goal:
    """Meet at least one of the goals."""
    wish = listed(_parts(goals), "or")
    return Goal(wish, lambda o: any(goal.met(o) for goal in goals), lambda _: _aim(wish))


@recorded
def custom(wish: str, met: Callable[[PlaySummary], bool]) -> Goal:
    """A goal of your own, for a lesson written in Python."""
    if not callable(met):
        raise ValueError(f"expected a function of the outcome, not {quoted(met)}.")
    return Goal(fields.text(wish), met, lambda _: _aim(wish))
