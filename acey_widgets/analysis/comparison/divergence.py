"""Where two sets of rules part in the same game, and which rule is the cause."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from acey_widgets.engine import turn as machine
from acey_widgets.engine.errors import IllegalMove
from acey_widgets.engine.events import DoubleNamed, Event, Moved, OpeningRolled, Rolled
from acey_widgets.engine.game import Action
from acey_widgets.engine.rules import OPTIONS, Rules
from acey_widgets.engine.state import State


class Wording(NamedTuple):
    """A rule's name, and what it says without the option and with it."""

    name: str
    without: str
    with_it: str


RULES = {
    "doubles_complement": Wording(
        "the complement",
        "A double is four moves, and no complement follows.",
        "A double is followed by its complement: four moves of 7 minus its number.",
    ),
    "doubles_reroll": Wording(
        "rolling again after a double",
        "A double earns no extra roll.",
        "A double played in full earns another roll.",
    ),
    "acey_deucey_complement": Wording(
        "the named double's complement",
        "The double named after 1-2 has no complement.",
        "The double named after 1-2 is followed by its complement.",
    ),
    "acey_deucey_reroll": Wording(
        "rolling again after acey-deucey",
        "Acey-deucey earns no extra roll.",
        "Acey-deucey played in full earns another roll.",
    ),
    "exact_bear_off": Wording(
        "exact bearing off",
        "A die higher than the farthest checker bears that checker off.",
        "Only the exact number bears a checker off.",
    ),
    "freeze_when_home": Wording(
        "the freeze",
        "Checkers may still move inside the home board.",
        "Once all are home, checkers no longer move forward.",
    ),
    "enter_all_first": Wording(
        "entering first",
        "Checkers may move while others still wait.",
        "Every waiting checker enters before any other moves.",
    ),
    "scoring": Wording(
        "scoring",
        "A win is one point.",
        "A win is a point for each checker the loser has left.",
    ),
}


def rule_in_words(option: str, rules: Rules) -> str:
    """What these rules say about one option."""
    wording = RULES[option]
    return wording.with_it if getattr(rules, option) in (True, "per_checker") else wording.without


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
    assert isinstance(event, Rolled | OpeningRolled)
    return machine.roll(state, event.dice)[0]


def _moment(state: State) -> object:
    return state.position, state.turn, state.phase, state.dice_left


def _outlook(state: State) -> object:
    return _moment(state), {hop[:3] for hop in state.legal_hops()}, state.score
