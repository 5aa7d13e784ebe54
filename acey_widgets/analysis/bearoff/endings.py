"""Who wins once both sides are home: the first to run out of checkers.

Perfect play does at least as well as playing for the fewest turns on average, and no better than
a gambler who is told how many turns there will be. The two are close, and each side is taken to be
halfway between them. That is the whole error of these figures (see docs/figures.md).
"""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from operator import mul, sub

from acey_widgets.analysis.bearoff import table
from acey_widgets.analysis.bearoff.table import CERTAIN
from acey_widgets.engine import packed
from acey_widgets.engine.rules import VARIANTS, Rules


@cache
def has_table(rules: Rules) -> bool:
    """Whether checkers come off exactly as in one of the variants."""
    return any(
        replace(rules, scoring=variant.scoring, enter_all_first=variant.enter_all_first) == variant
        for variant in VARIANTS.values()
    )


def both_home(position: packed.Packed) -> bool:
    """Whether nothing is left but to bear off."""
    return packed.all_home(position, 0) and packed.all_home(position, 1)


def is_calculated(position: packed.Packed, rules: Rules) -> bool:
    """Whether `win_chance` is a calculation for this position, and not a guess."""
    return both_home(position) and has_table(rules)


def unfinished(position: packed.Packed, lane: int, rules: Rules) -> tuple[int, ...]:
    """For a side that is home: its chance, out of `CERTAIN`, of needing over 0, 1, 2... turns."""
    return _table(rules).unfinished(packed.counts(position, lane)[1:7])


def _racing(position: packed.Packed, lane: int, rules: Rules) -> tuple[int, ...]:
    return _table(rules).racing(packed.counts(position, lane)[1:7])


def _table(rules: Rules) -> table.Table:
    """Without `has_table`, the nearest variant's stands in."""
    return table.shipped("european" if rules.exact_bear_off else "american")


def win_chance(position: packed.Packed, lane: int, rules: Rules) -> float:
    """With `both_home`, the chance that the side about to roll wins. An extra roll counts too."""
    own, their = _racing(position, lane, rules), _racing(position, 1 - lane, rules)
    if not own:
        return 1.0
    finishing = map(sub, own, (*own[1:], 0))
    ways: int = sum(map(mul, finishing, their))
    return min(max(ways / CERTAIN**2, 0.0), 1.0)


def mean_turns(position: packed.Packed, lane: int, rules: Rules) -> float:
    """How many turns a side that is home needs on average."""
    return sum(_racing(position, lane, rules)) / CERTAIN
