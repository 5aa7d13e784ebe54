"""Who wins once both sides are home: the first to run out of checkers.

Perfect play does at least as well as playing for the fewest turns on average, and no better than
a gambler who is told how many turns there will be. The two are close. Under named rules each side
is taken to be halfway between them, and under others to play for the fewest turns. That is the
whole error of these figures (see docs/figures.md).
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest
from operator import mul, sub

from acey_widgets.analysis.bearoff import solved, table
from acey_widgets.analysis.bearoff.homes import bearing_off
from acey_widgets.analysis.bearoff.table import CERTAIN
from acey_widgets.engine import packed
from acey_widgets.engine.position import Position
from acey_widgets.engine.rules import VARIANTS, Rules
from acey_widgets.engine.terms import CHECKERS, Side

_NEAR_PIPS = 150


def both_home(position: packed.Packed) -> bool:
    """Whether nothing is left but to bear off, so that chances are calculated."""
    return packed.all_home(position, 0) and packed.all_home(position, 1)


def is_solving_near(position: Position, rules: Rules) -> bool:
    """Whether an ending is some turns away whose table must first be worked out."""
    if bearing_off(rules).name in VARIANTS and rules.scoring == "single":
        return False
    most = CHECKERS - min(position.count(side, "off") for side in Side)
    return most > solved.FEW and min(map(position.pips, Side)) < _NEAR_PIPS


def unfinished(position: packed.Packed, lane: int, rules: Rules) -> tuple[int, ...]:
    """For a side that is home: its chance, out of `CERTAIN`, of needing over 0, 1, 2... turns."""
    home, rules = _home(position, lane), bearing_off(rules)
    if rules.name in VARIANTS:
        return table.shipped(rules.variant).unfinished(home)
    return tuple(filter(None, (round(CERTAIN * each) for each in solved.unfinished(home, rules))))


def _home(position: packed.Packed, lane: int) -> bytes:
    return packed.counts(position, lane)[1:7]


@lru_cache(maxsize=4096)
def racing(home: bytes, rules: Rules) -> Sequence[float]:
    """The same chances for a side that plays to win. `rules` are those of `bearing_off`."""
    if rules.name in VARIANTS:
        return table.shipped(rules.variant).racing(home)
    gains = table.shipped_gains(rules.name).of(home) if rules.name else ()
    pairs = zip_longest(solved.unfinished(home, rules), gains, fillvalue=0.0)
    return [CERTAIN * (left - gain / 2) for left, gain in pairs if left]


def _finishing_with(unfinished: Sequence[float], others: Sequence[float]) -> float:
    """The mean of the other side's figure for the turn in which this side finishes."""
    total: float = sum(map(mul, map(sub, unfinished, (*unfinished[1:], 0)), others))
    return total


def win_chance(position: packed.Packed, lane: int, rules: Rules) -> float:
    """With `both_home`, the chance that the side about to roll wins. An extra roll counts too."""
    own, their = (racing(_home(position, each), bearing_off(rules)) for each in (lane, 1 - lane))
    if not own:
        return 1.0
    return min(max(_finishing_with(own, their) / CERTAIN**2, 0.0), 1.0)


def mean_points(position: packed.Packed, lane: int, rules: Rules) -> float:
    """The points that the side about to roll wins on average, less those it loses, by checkers."""
    own, their, rules = _home(position, lane), _home(position, 1 - lane), bearing_off(rules)
    won = _finishing_with(solved.unfinished(own, rules), solved.left(their, rules))
    lost = _finishing_with(solved.unfinished(their, rules), solved.left(own, rules)[1:])
    return won - lost


def mean_turns(position: packed.Packed, lane: int, rules: Rules) -> float:
    """How many turns a side that is home needs on average."""
    return sum(racing(_home(position, lane), bearing_off(rules))) / CERTAIN
