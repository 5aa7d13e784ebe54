"""The frozen values that the turn state machine reports."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TypeAlias

from acey_widgets.engine.dice import Roll
from acey_widgets.engine.errors import Refusal
from acey_widgets.engine.stages import Stage
from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import Side


@dataclass(frozen=True, slots=True)
class OpeningRolled:
    """Each side rolled one die, White's first. `starter` is None after a tie."""

    dice: Roll
    starter: Side | None
    by_hand: bool = False


@dataclass(frozen=True, slots=True)
class Rolled:
    """A side rolled both dice. `by_hand` dice came from a real table, not from the game."""

    side: Side
    dice: Roll
    by_hand: bool = False


@dataclass(frozen=True, slots=True)
class Moved:
    """A checker moved by one die."""

    side: Side
    step: Step


@dataclass(frozen=True, slots=True)
class DoubleNamed:
    """A side chose its double after an acey-deucey."""

    side: Side
    number: int


@dataclass(frozen=True, slots=True)
class StageEarned:
    """A stage was played in full, so the turn goes on to this one."""

    side: Side
    stage: Stage


@dataclass(frozen=True, slots=True)
class DiceLost:
    """These dice could not be played, and the `forfeited` stages after them are lost too."""

    side: Side
    dice: tuple[int, ...]
    why: Refusal
    forfeited: tuple[Stage, ...] = ()
    why_turned: str = field(default="", compare=False, repr=False)
    """`why.message` in the opponent's numbering.

    :meta private:
    """


@dataclass(frozen=True, slots=True)
class TurnEnded:
    """The side's turn is over."""

    side: Side


@dataclass(frozen=True, slots=True)
class Resigned:
    """The side gave the game up."""

    side: Side


@dataclass(frozen=True, slots=True)
class GameWon:
    """The side bore off its last checker, or its opponent resigned."""

    side: Side
    score: int
    """The points that it wins."""


@dataclass(frozen=True, slots=True)
class Undone:
    """The action that caused these events was taken back."""

    events: tuple[Event, ...]


Event: TypeAlias = (
    OpeningRolled
    | Rolled
    | Moved
    | DoubleNamed
    | StageEarned
    | DiceLost
    | TurnEnded
    | Resigned
    | GameWon
    | Undone
)
"""Any one of the events."""
