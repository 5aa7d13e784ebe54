"""How many turns a home board takes under any rules, worked out when first needed and then kept.

A row of figures, one for each number of turns, is held as the lanes of one large integer, so that
rows add and scale in one operation.
"""

from __future__ import annotations

import struct
from collections.abc import Callable
from functools import lru_cache

from acey_widgets.analysis.bearoff.fewest_turns import BestEnds
from acey_widgets.analysis.bearoff.homes import homes_up_to, rolls
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.terms import CHECKERS

FEW = 6
"""Boards of up to so many checkers are solved apart, in a fiftieth of the time."""
_LANE = 64
_ONE = 1 << 24
_FACTOR_BITS = 34
"""With so many, a certainty stays exactly `_ONE`, and no product leaves its lane."""
_MOST_TURNS = 192
_VALUES = sum((16 * _ONE - 1) << _LANE * turn for turn in range(_MOST_TURNS))


class _Solution:
    """The boards of up to so many checkers, played for the fewest turns on average."""

    def __init__(self, rules: Rules, checkers: int) -> None:
        self._homes = homes_up_to(checkers)
        self._ways, self.ends = [ways for ways, _ in rolls(rules)], BestEnds(self._homes, rules)
        self._unfinished, self._left = {0: 0}, {0: 0}

    def unfinished(self, home: bytes) -> list[float]:
        return _figures(self._row(self._homes.number(home), self._unfinished, bool))

    def left(self, home: bytes) -> list[float]:
        return _figures(self._row(self._homes.number(home), self._left, self._checkers))

    def _checkers(self, board: int) -> int:
        return sum(self._homes.counts(board))

    def _row(self, board: int, known: dict[int, int], measure: Callable[[int], int]) -> int:
        """The mean of `measure` of the board, after 0, 1, 2... turns."""
        if board in known:
            return known[board]
        passing = rolling_again = stuck = 0
        for ways, end in zip(self._ways, self.ends[board], strict=True):
            later = end >> 1
            if later == board:
                stuck += ways
            elif end & 1:
                rolling_again += ways * self._row(later, known, measure)
            else:
                passing += ways * (known.get(later) or self._row(later, known, measure))
        moving = _times(passing + (rolling_again >> _LANE), (1 << _FACTOR_BITS) // 36 + 1)
        row = moving << _LANE | measure(board) * _ONE
        # Any number of turns may move nothing first. Each step doubles how many are counted.
        chance, turns = (stuck << _FACTOR_BITS) // 36, 1
        while chance * _ONE >> _FACTOR_BITS:
            row += _times(row << _LANE * turns, chance)
            chance, turns = chance * chance >> _FACTOR_BITS, 2 * turns
        known[board] = row
        return row


def _times(row: int, factor: int) -> int:
    return row * factor >> _FACTOR_BITS & _VALUES


def _figures(row: int) -> list[float]:
    turns = -(-row.bit_length() // _LANE)
    return [each / _ONE for each in struct.unpack(f"<{turns}Q", row.to_bytes(8 * turns, "little"))]


@lru_cache(maxsize=4)  # Each can grow to tens of megabytes.
def _of_all(rules: Rules) -> _Solution:
    return _Solution(rules, CHECKERS)


@lru_cache(maxsize=16)
def _of_few(rules: Rules) -> _Solution:
    return _Solution(rules, FEW)


def _solution(home: bytes, rules: Rules) -> _Solution:
    return _of_few(rules) if sum(home) <= FEW else _of_all(rules)


def prepare_a_little(rules: Rules) -> bool:
    """Do some milliseconds of what the first large ending waits for. True once it is all done."""
    return _of_all(rules).ends.solve_a_level()


def prepare(rules: Rules) -> bool:
    """The same, to the end."""
    while not prepare_a_little(rules):
        pass
    return True


def unfinished(home: bytes, rules: Rules) -> list[float]:
    """The chance of still having a checker after 0, 1, 2... turns. `rules` are `bearing_off`."""
    return _solution(home, rules).unfinished(home)


def left(home: bytes, rules: Rules) -> list[float]:
    """The mean number of checkers left after 0, 1, 2... turns."""
    return _solution(home, rules).left(home)
