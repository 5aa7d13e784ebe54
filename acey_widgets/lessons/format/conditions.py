"""Which rules something holds under, written as "doubles_reroll and not exact_bear_off"."""

from __future__ import annotations

import itertools
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import NamedTuple

from acey_widgets.engine.rules import AMERICAN, OPTIONS, RULE_OPTIONS, RULE_SETS, Rules
from acey_widgets.lessons.format import fields
from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

NOTHING = "nothing"
"""What a lesson needs if it holds under any rules."""


class _Test(NamedTuple):
    attribute: str
    value: object
    is_wanted: bool


@dataclass(frozen=True, slots=True)
class Condition:
    """It holds if all the tests of any one of its alternatives do."""

    text: str
    alternatives: tuple[tuple[_Test, ...], ...] = field(repr=False)

    def holds(self, rules: Rules) -> bool:
        """Whether these rules meet it."""
        return any(
            all((getattr(rules, name) == value) == wanted for name, value, wanted in tests)
            for tests in self.alternatives
        )

    def plainest_rules(self) -> Rules:
        """The first named rules that meet it, or else those nearest to the American."""
        for candidates in (RULE_SETS.values, every_rules):
            if rules := next(filter(self.holds, candidates()), None):
                return rules
        raise Refused(msg("no rules can meet that."))


@cache
def every_rules() -> tuple[Rules, ...]:
    """Every combination of options: the named ones, and then by their distance from American."""
    combinations = itertools.product(*(option.meanings for option in RULE_OPTIONS.values()))
    found = (Rules(**dict(zip(OPTIONS, values, strict=True))) for values in combinations)

    def distance(rules: Rules) -> int:
        return sum(getattr(rules, name) != getattr(AMERICAN, name) for name in OPTIONS)

    return tuple(dict.fromkeys([*RULE_SETS.values(), *sorted(found, key=distance)]))


def read_condition(value: object) -> Condition:
    """Options and names of rules, joined by "not", "and" and "or", which bind in that order."""
    return _parsed(fields.text(value).lower())


def holds(condition: str, rules: Rules) -> bool:
    """Whether these rules meet a condition that is written out."""
    return _parsed(condition).holds(rules)


def both_of(one: str, other: str) -> str:
    """The condition that asks for two."""
    pairs = itertools.product(*(each.split(" or ") for each in (one, other) if each != NOTHING))
    return " or ".join(map(" and ".join, pairs))


@lru_cache(maxsize=256)
def _parsed(text: str) -> Condition:
    if text == NOTHING:
        return Condition(text, ((),))
    alternatives = (each.split(" and ") for each in text.split(" or "))
    return Condition(text, tuple(tuple(map(_test, each)) for each in alternatives))


def _test(words: str) -> _Test:
    is_wanted = not words.startswith("not ")
    subject, _, value = words.removeprefix("not ").partition(" is ")
    name = fields.one_of(subject, RULE_OPTIONS if value else [*RULE_OPTIONS, *RULE_SETS])
    if name in RULE_SETS:
        return _Test("name", name, is_wanted)
    if RULE_OPTIONS[name].is_switch and value:
        raise Refused(msg("write '{option}' or 'not {option}'.", option=name))
    if RULE_OPTIONS[name].is_switch:
        return _Test(name, True, is_wanted)
    if value:
        return _Test(name, fields.one_of(value, RULE_OPTIONS[name].meanings), is_wanted)
    return _Test(name, getattr(AMERICAN, name), not is_wanted)
