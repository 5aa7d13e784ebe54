"""The exact chance in every pair of boards, when each side plays to win."""

from __future__ import annotations

from functools import cache

import numpy as np
from numba import njit
from numpy.typing import NDArray

from acey_widgets.engine.rules import Rules
from tools.bearoff.boards import Boards, Rest, rolls


def exact_chances(boards: Boards, rules: Rules) -> NDArray[np.float64]:
    """At `[a, b]`, the chance that board `a`, about to roll, beats board `b`."""
    size = len(boards.homes)

    @cache
    def ends(board: int, rest: Rest) -> frozenset[int]:
        """Each board that the roll can end on, plus `size` if another roll follows."""
        if not rest.stages:
            return frozenset({board + size * rest.rolls_again})
        if dice := rest.stages[0]:
            moves = {(int(to), die) for die in dice for to in boards.after[die][board]}
            later = [ends(to, rest.without(die)) for to, die in moves if to != board]
        else:
            later = [ends(board, each) for each in rest.namings(rules)]
        return frozenset().union(*later) or frozenset({board})

    chances, rests = zip(*rolls(rules), strict=True)
    choices = [ends(board, rest) for board in range(size) for rest in rests]
    starts = np.cumsum([0, *map(len, choices)])
    flat = np.fromiter((end for each in choices for end in each), np.int32)
    solved: NDArray[np.float64] = njit(_solve)(size, np.array(chances), starts, flat)
    return solved


def _solve(
    size: int, chances: NDArray[np.float64], starts: NDArray[np.int64], ends: NDArray[np.int32]
) -> NDArray[np.float64]:
    # worth[b, end] is the mover's chance against board b, after a roll with that end.
    worth = np.zeros((size, 2 * size))
    worth[:, 0] = worth[:, size] = 1
    moving, stuck = np.zeros(2), np.zeros(2)
    for a in range(1, size):
        for b in range(1, a + 1):
            pair = (a, b)
            for side in range(2):
                own, row = pair[side], worth[pair[1 - side]]
                moving[side] = stuck[side] = 0
                for roll in range(len(chances)):
                    first = own * len(chances) + roll
                    if ends[starts[first]] == own:
                        stuck[side] += chances[roll]
                        continue
                    best = 0.0
                    for place in range(starts[first], starts[first + 1]):
                        best = max(best, row[ends[place]])
                    moving[side] += chances[roll] * best
            # Rolls that move nothing pass the same position back and forth: two equations.
            for side in range(2):
                own, their = pair[side], pair[1 - side]
                wins = moving[side] + stuck[side] * (1 - moving[1 - side] - stuck[1 - side])
                wins /= 1 - stuck[0] * stuck[1]
                worth[their, own + size], worth[own, their] = wins, 1 - wins
    return worth[:, size:].T
