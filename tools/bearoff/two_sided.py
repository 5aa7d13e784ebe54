"""The exact value of every pair of boards, when each side plays its best against the other.

Its moves are the engine's whole plays, and it shares nothing with the tables that it checks.
"""

from __future__ import annotations

from functools import cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from acey_widgets.analysis.chains import PendingStages, stages_for
from acey_widgets.engine import packed
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.terms import CHECKERS, FACES
from tools.bearoff.boards import position_of
from tools.training.jit import jit

ROLLS = list(combinations_with_replacement(FACES, 2))
CHANCES = np.array([(1 if low == high else 2) / 36 for low, high in ROLLS])


class TwoSided:
    """All that each roll can do on some boards, which are in order of pips from the empty one."""

    def __init__(self, homes: list[bytes], rules: Rules) -> None:
        self._checkers = np.array([*map(sum, homes)])
        numbers = {position_of(home, bytes([1] * 6)): number for number, home in enumerate(homes)}

        @cache
        def ends(pending: PendingStages) -> frozenset[int]:
            """Each board that the roll can end on, plus the number of boards if it rolls again."""
            if not pending.stages[0]:
                return frozenset[int]().union(*map(ends, map(pending.naming, FACES)))
            results, complete = pending.results()
            if complete and pending.stages[1:] and not packed.has_won(pending.position, 0):
                return frozenset[int]().union(*map(ends, map(pending.after, results)))
            again = complete and pending.rolls_again
            return frozenset(numbers[each] + len(homes) * again for each in results)

        self.choices = [
            sorted(ends(PendingStages(position, 0, rules, *stages_for(roll, rules))))
            for position in numbers
            for roll in ROLLS
        ]
        self.starts = np.cumsum([0, *map(len, self.choices)])
        self.ends = np.fromiter((end for each in self.choices for end in each), np.int32)

    def chances(self) -> NDArray[np.float64]:
        """At `[a, b]`, the chance that board `a`, about to roll, beats board `b`."""
        return _solve(np.ones(len(self._checkers)), CHANCES, self.starts, self.ends)

    def points(self) -> NDArray[np.float64]:
        """The same for its mean points, when a win scores the loser's checkers."""
        shares = _solve(0.5 + self._checkers / (2 * CHECKERS), CHANCES, self.starts, self.ends)
        return (shares - 0.5) * 2 * CHECKERS


@jit
def _solve(
    won: NDArray[np.float64],
    chances: NDArray[np.float64],
    starts: NDArray[np.int64],
    ends: NDArray[np.int32],
) -> NDArray[np.float64]:
    # worth[b, end] is the mover's chance against board b, after a roll with that end.
    size = len(won)
    worth = np.zeros((size, 2 * size))
    worth[:, 0] = worth[:, size] = won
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
