"""The package's way to bear off, as whole tables for compiled code."""

from functools import cache, lru_cache
from math import comb
from typing import NamedTuple

import numpy as np

from acey_widgets.analysis.bearoff.fewest_turns import BestEnds
from acey_widgets.analysis.bearoff.homes import bearing_off, homes_up_to, rolls
from acey_widgets.analysis.bearoff.table import row_number
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.terms import CHECKERS

from .jit import Array, jit, leaf

_TURNS = 128
_RANKS = np.array([[comb(total + point, point + 1) for total in range(16)] for point in range(6)])


class Endings(NamedTuple):
    """A row for each home board, with a figure for after 0, 1, 2... turns."""

    unfinished: Array
    """The chance of still having a checker."""
    left: Array
    """The mean number of checkers left."""


def endings_of(rules: Rules) -> Endings:
    return _endings(bearing_off(rules))


@lru_cache(maxsize=16)  # One network's rules have so many ways to bear off.
def _endings(rules: Rules) -> Endings:
    rows, checkers = _rows()
    ends, ways = _ends(rules), np.array([ways for ways, _ in rolls(rules)])
    return Endings(*(_by_turn(ends, ways, rows, now) for now in (np.sign(checkers), checkers)))


@cache
def _ends(rules: Rules) -> Array:
    homes = homes_up_to(CHECKERS)
    ends = BestEnds(homes, rules)
    return np.array([ends[board] for board in range(len(homes))], np.int32)


@cache
def _rows() -> tuple[Array, Array]:
    """For each of the package's boards, its row here and its checkers."""
    homes = homes_up_to(CHECKERS)
    counts = [homes.counts(number) for number in range(len(homes))]
    return np.array([*map(row_number, counts)]), np.array([*map(sum, counts)])


@jit
def _by_turn(ends: Array, ways: Array, rows: Array, now: Array) -> Array:
    table = np.zeros((len(ends), _TURNS), np.float32)
    for board in range(1, len(ends)):
        row, stuck = table[rows[board]], 0.0
        for roll, end in enumerate(ends[board]):
            share, again, later = np.float32(ways[roll] / 36), end & 1, table[rows[end >> 1]]
            if end >> 1 == board:
                stuck += ways[roll] / 36
            else:
                source, target = later[again:], row[1:]
                for turn in range(_TURNS - 1):
                    target[turn] += share * source[turn]
        row[0] = now[board]
        for turn in range(1, _TURNS):
            # Subnormal numbers are slow.
            row[turn] = row[turn] + stuck * row[turn - 1] if row[turn - 1] > 1e-9 else 0
    return table


@leaf
def _row_number(side: Array) -> int:
    number = total = 0
    for point in range(6):
        total += side[point + 1]
        number += _RANKS[point, total]
    return number


@leaf
def ending_value(endings: Endings, mine: Array, theirs: Array, for_points: bool) -> float:
    """For the first side, about to roll: its chance to be off first, or its share of the points."""
    one, other = _row_number(mine), _row_number(theirs)
    own, their, total = endings.unfinished[one], endings.unfinished[other], 0.0
    if not for_points:
        for turn in range(_TURNS - 1):
            total += (own[turn] - own[turn + 1]) * their[turn]
        return total
    own_left, their_left = endings.left[one], endings.left[other]
    for turn in range(_TURNS - 1):
        total += (own[turn] - own[turn + 1]) * their_left[turn]
        total -= (their[turn] - their[turn + 1]) * own_left[turn + 1]
    return 0.5 + total / (2 * CHECKERS)
