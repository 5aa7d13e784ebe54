"""The rules that each network learns under, and those that none ever does."""

from argparse import ArgumentTypeError
from dataclasses import replace
from functools import cache
from itertools import product
from math import prod
from random import Random

import numpy as np

from acey_widgets.analysis.bots.network import name_for
from acey_widgets.engine.rules import RULE_OPTIONS, RULE_SETS, Rules

EVERY = [
    Rules(**dict(zip(RULE_OPTIONS, values, strict=True)))  # type: ignore[arg-type]
    for values in product(*(option.sentences for option in RULE_OPTIONS.values()))
]
NETWORKS = sorted({name_for(rules) for rules in EVERY})

_FAVOURED = {RULE_SETS["navy"]: 0.25, Rules(exact_bear_off=True): 0.1} | {
    replace(RULE_SETS[name], scoring="per_checker"): share
    for name, share in {"american": 0.25, "european": 0.1, "navy": 0.07}.items()
}
"""The rules that most families play, and their share of their network's training."""
_RARER = {"enter_all_first": 0.45, "cross_after_entering": 0.7, "start_roll": 0.4}
"""How often one of these is switched on, against its being off."""

UNSEEN = Random(1).sample(
    [
        rules
        for rules in EVERY
        if rules.scoring == "single" and rules not in (*RULE_SETS.values(), *_FAVOURED)
    ],
    20,
)
"""Training never meets these, under either scoring, so they can judge it."""
BY_NAME = (
    RULE_SETS
    | {"american-exact": Rules(exact_bear_off=True)}
    | {f"unseen-{number}": rules for number, rules in enumerate(UNSEEN, 1)}
)
BY_NAME |= {f"{name}-points": replace(r, scoring="per_checker") for name, r in BY_NAME.items()}
"""The rules that the tools' command lines know."""


def named(name: str) -> Rules:
    if name not in BY_NAME:
        raise ArgumentTypeError(f"there are no rules {name!r}: see tools/training/rule_sets.py")
    return BY_NAME[name]


@cache
def syllabus(network: str) -> dict[Rules, float]:
    """The rules that a network learns under, each with its share."""
    weights = {
        rules: prod(
            by for name, by in _RARER.items() if getattr(rules, name) != getattr(Rules(), name)
        )
        for rules in EVERY
        if name_for(rules) == network and replace(rules, scoring="single") not in UNSEEN
    }
    favoured = {rules: share for rules, share in _FAVOURED.items() if rules in weights}
    unit = (1 - sum(favoured.values())) / sum(weights.values())
    return {rules: unit * weight + favoured.get(rules, 0) for rules, weight in weights.items()}


def drawn(shares: dict[Rules, float], count: int, random: np.random.Generator) -> list[Rules]:
    rule_sets = list(shares)
    return [rule_sets[each] for each in random.choice(len(shares), count, p=[*shares.values()])]
