"""The exact value of every pair of boards, when each side plays its best against the other.

Its moves are the engine's whole plays, and it shares nothing with the tables that it checks.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from itertools import chain, combinations_with_replacement, pairwise
from typing import NamedTuple

import numpy as np

from acey_widgets.analysis.chains import PendingStages, stages_for
from acey_widgets.engine import packed
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.terms import CHECKERS, FACES
from tools.bearoff.boards import pips_of, position_of
from tools.training.jit import Array, jit, leaf

ROLLS = list(combinations_with_replacement(FACES, 2))
CHANCES = np.array([(1 if low == high else 2) / 36 for low, high in ROLLS])
_BLOCK = 256
"""So many of the opponent's boards are solved at once, which lets the processor use vectors."""


class Shares(NamedTuple):
    """At `[a, b]`, what board `a` is worth when it is about to roll against board `b`."""

    whole_numbers: Array

    def of(self, own: int | slice, their: int | slice = slice(None)) -> Array:
        """From 0 to 1."""
        certain: int = np.iinfo(self.whole_numbers.dtype).max
        return np.asarray(self.whole_numbers[own, their] / certain)


def roll_ends(homes: list[bytes], rules: Rules) -> Callable[[int], list[Array]]:
    """For a board, the boards that each roll can end on: plus their number if it rolls again."""
    positions = [position_of(home, bytes([1] * 6)) for home in homes]
    numbers = {position: number for number, position in enumerate(positions)}

    @cache
    def ends(pending: PendingStages) -> Array:
        if not pending.stages[0]:
            return np.unique(np.concatenate([*map(ends, map(pending.naming, FACES))]))
        results, complete = pending.results()
        if complete and pending.stages[1:] and not packed.has_won(pending.position, 0):
            return np.unique(np.concatenate([*map(ends, map(pending.after, results))]))
        again = complete and pending.rolls_again
        return np.array([numbers[each] + len(homes) * again for each in results], np.int32)

    return lambda board: [
        ends(PendingStages(positions[board], 0, rules, *stages_for(roll, rules))) for roll in ROLLS
    ]


class TwoSided:
    """All that each roll can do on some boards, which are in order of pips from the empty one."""

    def __init__(self, homes: list[bytes], rules: Rules) -> None:
        self._homes = homes
        choices = [*chain.from_iterable(map(roll_ends(homes, rules), range(len(homes))))]
        self._starts, self._ends = np.cumsum([0, *map(len, choices)]), np.concatenate(choices)

    def ends(self, board: int, roll: int) -> list[int]:
        """As `roll_ends`."""
        first = board * len(ROLLS) + roll
        return [*map(int, self._ends[self._starts[first] : self._starts[first + 1]])]

    def chances(self) -> Shares:
        """The chances to win."""
        return self._solved(np.ones(len(self._homes)))

    def shares_of_points(self) -> Shares:
        """When a win scores the loser's checkers: 0 for losing by fifteen, 1 for winning by it."""
        return self._solved(0.5 + np.array([*map(sum, self._homes)]) / (2 * CHECKERS))

    def _solved(self, won: Array) -> Shares:
        size, pips = len(won), [*map(pips_of, self._homes)]
        # All the boards take 12 GB even so. A step then rounds by a thousandth of a point at most.
        worth = np.zeros((2 * size, size), np.uint32 if size < 10_000 else np.uint16)
        certain = np.iinfo(worth.dtype).max
        worth[0] = worth[size] = np.rint(certain * won)
        # A move takes pips off, so boards with the same pips do not depend on each other.
        levels = [*np.flatnonzero(np.diff(pips)) + 1, size]
        blocks = [first for level in pairwise(levels) for first in range(*level, _BLOCK)]
        _solve(worth, certain, self._starts, self._ends, np.array([*blocks, size]))
        return Shares(worth[size:])


@jit
def _solve(worth: Array, certain: int, starts: Array, ends: Array, blocks: Array) -> None:
    """Fill `worth[end, b]`: the mover's share against board `b`, after a roll with that end."""
    size = worth.shape[1]
    for one in range(len(blocks) - 1):
        for other in range(one + 1):
            ours, theirs = (blocks[one], blocks[one + 1]), (blocks[other], blocks[other + 1])
            moving, stuck = _rolled(worth, starts, ends, ours, theirs)
            their_moving, their_stuck = _rolled(worth, starts, ends, theirs, ours)
            for row, a in enumerate(range(*ours)):
                for column, b in enumerate(range(*theirs)):
                    # Rolls that move nothing pass the same position back and forth: two equations.
                    theirs_at_most = their_moving[column, row] + their_stuck[column] * certain
                    share = moving[row, column] + stuck[row] * (certain - theirs_at_most)
                    share /= 1 - stuck[row] * their_stuck[column]
                    whole, their_whole = (
                        round(share),
                        round(theirs_at_most - their_stuck[column] * share),
                    )
                    worth[size + a, b], worth[b, a] = whole, certain - whole
                    worth[size + b, a], worth[a, b] = their_whole, certain - their_whole


@jit
def _rolled(
    worth: Array, starts: Array, ends: Array, ours: tuple[int, int], theirs: tuple[int, int]
) -> tuple[Array, Array]:
    """For two ranges of boards, what the rolls that move add up to, and the chance of the rest."""
    moving = np.zeros((ours[1] - ours[0], theirs[1] - theirs[0]))
    stuck, best = np.zeros(len(moving)), np.zeros(moving.shape[1], worth.dtype)
    for row, board in enumerate(range(*ours)):
        for roll, chance in enumerate(CHANCES):
            first = board * len(CHANCES) + roll
            if ends[starts[first]] == board:
                stuck[row] += chance
            else:
                _best(worth, ends[starts[first] : starts[first + 1]], theirs[0], best)
                _add(moving[row], chance, best)
    return moving, stuck


@leaf
def _best(worth: Array, ends: Array, first: int, best: Array) -> None:
    best[:] = 0
    for end in ends:
        row = worth[end, first:]
        for lane in range(len(best)):
            best[lane] = max(best[lane], row[lane])


@leaf
def _add(sums: Array, chance: float, shares: Array) -> None:
    for lane in range(len(sums)):
        sums[lane] += chance * shares[lane]
