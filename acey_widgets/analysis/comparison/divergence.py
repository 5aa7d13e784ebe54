"""Where two sets of rules part in the same game, and which rule is the cause."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from acey_widgets.engine import packed
from acey_widgets.engine import turn as machine
from acey_widgets.engine.errors import IllegalMove
from acey_widgets.engine.events import DoubleNamed, Event, Moved, OpeningRolled, Resigned, Rolled
from acey_widgets.engine.journal import Action
from acey_widgets.engine.position import LANE, to_packed
from acey_widgets.engine.rules import OPTIONS
from acey_widgets.engine.state import State
from acey_widgets.engine.steps import step_of
from acey_widgets.engine.terms import FACES, Phase


def same_moment(first: State, second: State) -> bool:
    """Whether the same side has the same dice in the same position."""
    return _moment(first) == _moment(second)


def causes(ours: Sequence[Action], theirs: State) -> tuple[str, ...]:
    """The fewest options that explain why `ours` did not lead to `theirs`. None if it did.

    Each set of their options is tried in our rules, by playing the latest roll again.
    """
    if not ours or _outlook(ours[-1].after) == _outlook(theirs):
        return ()
    rolls = (i for i in reversed(range(len(ours))) if isinstance(ours[i].events[0], Rolled))
    recent = ours[next(rolls, 0) :]
    own = recent[0].before.rules
    differing = [name for name in OPTIONS if getattr(own, name) != getattr(theirs.rules, name)]
    for size in range(1, len(differing)):
        for options in combinations(differing, size):
            rules = replace(own, **{name: getattr(theirs.rules, name) for name in options})
            state = replace(recent[0].before, rules=rules)
            try:
                for action in recent:
                    state = _after(state, action.events[0])
            except IllegalMove:
                continue
            if _outlook(state) == _outlook(theirs):
                return options
    return tuple(differing)


def _after(state: State, event: Event) -> State:
    if isinstance(event, Moved):
        return machine.move(state, event.step.source, event.step.die)[0]
    if isinstance(event, DoubleNamed):
        return machine.name_double(state, event.number)[0]
    if isinstance(event, Resigned):
        return machine.resign(state, event.side)[0]
    assert isinstance(event, Rolled | OpeningRolled)
    return machine.roll(state, event.dice)[0]


def _moment(state: State) -> object:
    return state.position, state.turn, state.phase, state.dice_left


def _outlook(state: State) -> object:
    """The moment, and all that can be chosen in it."""
    return _moment(state), set(map(step_of, state.legal_hops())), _namings(state), state.score


def _namings(state: State) -> list[tuple[set[packed.Packed], int]]:
    """Where each double that may be named can lead, and with how many of its dice."""
    if state.phase is not Phase.NAME_DOUBLE:
        return []
    position, lane = to_packed(state.position), LANE[state.mover]
    doubles = (packed.results(position, lane, (number,) * 4, state.rules) for number in FACES)
    return [(set(results), used) for results, used in doubles]
