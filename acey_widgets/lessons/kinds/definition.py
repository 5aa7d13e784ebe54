"""All that the rest of the package needs to know about a kind of exercise."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from acey_widgets.display.marks import Spot
from acey_widgets.engine.errors import Refusal
from acey_widgets.engine.game import Game
from acey_widgets.engine.position import Position
from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import Place, Side
from acey_widgets.lessons.format.exercise import Exercise, Key
from acey_widgets.lessons.kinds.attempt import Attempt

A = TypeVar("A", bound=Attempt[Exercise])


@dataclass(frozen=True, slots=True)
class Presentation:
    """How a board presents an attempt just now."""

    answered_by: Literal["moving", "pointing", "choosing", "trying", "typing", "reading"]
    instruction: str | None = None
    """What to say when the checkers are not the learner's to move."""
    picked: tuple[int, ...] = ()
    """The choices picked so far."""
    refused_move: tuple[Place, Place | None, Refusal] | None = None
    """The move to try, and what the board says to it."""
    opponent: str | None = None
    """The computer's level, if the exercise is a whole game that the board hosts and keeps."""
    steps: tuple[int, int] = (0, 0)
    """In something to read: how many steps have been shown, and how many there are."""
    numbering: Side | None = None
    """Whose numbers the points carry, if not the learner's."""


@dataclass(frozen=True, slots=True)
class PaperQuestion:
    """What a worksheet prints around the task."""

    before_task: str = ""
    choices: tuple[str, ...] = ()
    instruction: str = ""
    """How to answer with a pencil. The answer key leaves it out."""
    steps: tuple[str, ...] = ()
    """A numbered list."""
    end: Position | None = None
    """For a second diagram."""


@dataclass(frozen=True, slots=True)
class PaperAnswer:
    """An entry in the answer key. Its marks, if any, replace the lesson's own in the diagram."""

    text: str
    steps: tuple[Step, ...] = ()
    highlights: tuple[Spot, ...] = ()


@dataclass(frozen=True, slots=True)
class Paper:
    """How a kind is printed."""

    question: Callable[[Exercise], PaperQuestion]
    answer: Callable[[Exercise], PaperAnswer] | None
    """None if it is only to be read."""


@dataclass(frozen=True, kw_only=True)
class KindDefinition(Generic[A]):
    """One kind of exercise."""

    keys: tuple[Key[Any], ...]
    """Its keys, besides those that every kind has."""
    required: str | None = None
    """The key that it must have, which also tells the kind when a lesson names none."""
    without: tuple[str, ...] = ()
    """Those of every kind's keys that it has no use for."""
    validate: Callable[[Exercise], None] = lambda _: None
    """Raises a ValueError for keys that do not fit together. It is quick, unlike `prove`."""
    asks: bool = True
    """Whether it tests the learner. If not, it counts in no score."""
    acting_options: tuple[str, ...] | None = None
    """The rule options that its proof depends on. By default its position and dice tell."""
    default_task: Callable[[Exercise], str] = lambda _: ""
    attempt: Callable[[Exercise, bool], A]
    prove: Callable[[Exercise, int], Iterable[str]]
    """Given a search limit, gives the checker's notes, or raises a ValueError for a fault."""
    paper: Paper | None
    """None if it cannot be done on paper."""
    present: Callable[[A], Presentation]
    resume: Callable[[A, Game], None] | None = None
    """Goes on with a saved game, if the kind is long enough to be saved."""
