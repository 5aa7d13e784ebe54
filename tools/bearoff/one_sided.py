"""How many turns each board takes, when it is played for the fewest on average."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from acey_widgets.analysis.bearoff.homes import Rest, rests_in_order
from acey_widgets.engine.rules import Rules
from tools.bearoff.boards import Boards, rolls

MOST_TURNS = 128


class OneSided:
    """Solves boards in order of pips, since every move lowers them.

    In both variants one die never makes another playable or not, so dice can be taken one by one.
    An *end* is where a roll leaves the side: a board's number if the turn is over, and that number
    plus the number of boards if it rolls again.
    """

    def __init__(self, boards: Boards, rules: Rules) -> None:
        self._boards, self._rules, self._size = boards, rules, len(boards.homes)
        self._turns = np.ones(2 * self._size)
        """For each end, the mean number of turns, counting the one in hand."""
        passed = np.arange(self._size)
        again = np.where(passed, passed + self._size, 0)
        self._ends = {Rest((), False): passed, Rest((), True): again}
        self._ends |= {rest: np.zeros(self._size, np.intp) for rest in rests_in_order(rules)}
        self.unfinished = np.zeros((self._size, MOST_TURNS))
        """For each board, the chance of still having a checker after 0, 1, 2... turns."""
        for pips in np.unique(boards.pips)[1:]:
            self._solve(np.flatnonzero(boards.pips == pips))

    def _solve(self, level: NDArray[np.intp]) -> None:
        stuck, row = np.zeros(len(level)), np.zeros((len(level), MOST_TURNS))
        for chance, rest in rolls(self._rules):
            ends = self._best_ends(rest, level)
            stuck += chance * (ends == level)
            later = self.unfinished[ends % self._size, :]  # still zero where the roll is stuck
            row[:, 1:] += chance * np.where(
                (ends < self._size)[:, None], later[:, :-1], later[:, 1:]
            )
        row[:, 0] = 1
        for turn in range(1, MOST_TURNS):
            row[:, turn] += stuck * row[:, turn - 1]
        self.unfinished[level] = row
        self._turns[level + self._size] = row.sum(axis=1)
        self._turns[level] = 1 + row.sum(axis=1)
        for rest, known in self._ends.items():
            if rest.stages:
                known[level] = self._best_ends(rest, level)

    def _best_ends(self, rest: Rest, level: NDArray[np.intp]) -> NDArray[np.intp]:
        if dice := rest.stages[0]:
            moves = {die: self._boards.after[die][level] for die in sorted(set(dice))}
            ends = np.hstack([self._ends[rest.without(die)][to] for die, to in moves.items()])
            legal = np.hstack([to != level[:, None] for to in moves.values()])
        else:
            ends = np.column_stack([self._ends[each][level] for each in rest.namings(self._rules)])
            legal = np.ones(ends.shape, bool)
        best = np.where(legal, self._turns[ends], np.inf).argmin(axis=1)
        return np.where(legal.any(axis=1), ends[np.arange(len(level)), best], level)
