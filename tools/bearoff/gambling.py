"""The best chance of meeting each deadline, when that deadline is all that is played for."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from acey_widgets.engine.rules import Rules
from tools.bearoff.boards import Boards, Rest, rests_in_order, rolls


def least_unfinished(boards: Boards, rules: Rules, turns: int) -> NDArray[np.float64]:
    """For each board, the least chance of still having a checker after 0, 1, 2... turns."""
    size = len(boards.homes)
    levels = [np.flatnonzero(boards.pips == pips) for pips in np.unique(boards.pips)[1:]]
    solved = np.zeros((turns, size))
    solved[0, 1:] = 1
    for turn in range(1, turns):
        passed = solved[turn - 1]
        left = {rest: np.zeros(size) for rest in rests_in_order(rules)}
        left |= {Rest((), False): passed, Rest((), True): solved[turn]}
        for level in levels:
            for rest in rests_in_order(rules):
                if dice := rest.stages[0]:
                    moves = {die: boards.after[die][level] for die in set(dice)}
                    after = np.hstack([left[rest.without(die)][to] for die, to in moves.items()])
                    legal = np.hstack([to != level[:, None] for to in moves.values()])
                    best = np.where(legal, after, np.inf).min(axis=1)
                    left[rest][level] = np.where(legal.any(axis=1), best, passed[level])
                else:
                    named = [left[each][level] for each in rest.namings(rules)]
                    left[rest][level] = np.min(named, axis=0)
            solved[turn, level] = sum(chance * left[rest][level] for chance, rest in rolls(rules))
    return solved.T
