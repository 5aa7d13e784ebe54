"""One checker moved by one die, and how steps are written."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from acey_widgets.engine import packed
from acey_widgets.engine.position import PLACE_OF_SLOT
from acey_widgets.engine.terms import Place


@dataclass(frozen=True, slots=True)
class Step:
    """One checker moved by one die, in the mover's numbering."""

    source: Place
    target: Place
    die: int
    hit: bool = False

    def __str__(self) -> str:
        return write_steps([self])


def step_of(hop: packed.Hop) -> Step:
    """The public form of one of the move generator's hops."""
    source, target, die, hits, _ = hop
    return _step(source, target, die, hits)


@cache
def _step(source: int, target: int, die: int, hit: bool) -> Step:
    return Step(PLACE_OF_SLOT[source], PLACE_OF_SLOT[target], die, hit)


def write_place(place: Place) -> str:
    """A place as move notation spells it."""
    return "in" if place == "waiting" else str(place)


def write_steps(steps: Iterable[Step]) -> str:
    """Steps in the order played: "in/20 13/10*/9 6/off(2)". No landing is left out."""
    moves: list[str] = []
    at: Place | None = None
    for step in steps:
        if step.source != at:
            moves.append(write_place(step.source))
        moves[-1] += f"/{step.target}{'*' * step.hit}"
        at = step.target
    runs = [(move, len(list(same))) for move, same in groupby(moves)]
    return " ".join(f"{move}({times})" if times > 1 else move for move, times in runs)
