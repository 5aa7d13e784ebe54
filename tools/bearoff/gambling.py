"""The best chance of meeting each deadline, when that deadline is all that is played for."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from acey_widgets.analysis.bearoff.homes import Rest, rests_in_order
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.terms import FACES
from tools.bearoff.boards import Boards, rolls
from tools.training.jit import jit

_LOST_DIE = 2.0
_NO_MOVE = 100.0


def least_unfinished(boards: Boards, rules: Rules, turns: int) -> NDArray[np.float64]:
    """For each board, the least chance of still having a checker after 0, 1, 2... turns."""
    rests = [Rest((), False), Rest((), True), *rests_in_order(rules)]
    dice, later = np.zeros(len(rests), np.intp), np.full((len(rests), 7), -1)
    for number, rest in enumerate(rests[2:], 2):
        dice[number] = len(rest.stages[0])
        following = {die: rest.without(die) for die in rest.stages[0]}
        for die, each in (following or dict(zip(FACES, rest.namings(rules), strict=True))).items():
            later[number, die] = rests.index(each)
    firsts = np.zeros(len(rests))
    for chance, rest in rolls(rules):
        firsts[rests.index(rest)] = chance
    after = np.zeros((len(boards.homes), 7, 6), np.int32) - 1
    for die, moves in boards.after.items():
        after[:, die, : moves.shape[1]] = moves
    return _solve(after, dice, later, firsts, turns).T


@jit
def _solve(
    after: NDArray[np.int32],
    dice: NDArray[np.intp],
    later: NDArray[np.intp],
    firsts: NDArray[np.float64],
    turns: int,
) -> NDArray[np.float64]:
    """`later[rest, die]` is what is left after playing a die or, with no `dice`, naming it."""
    solved, left = np.zeros((turns, len(after))), np.zeros((len(after), len(dice)))
    solved[0, 1:] = 1
    for turn in range(1, turns):
        for board in range(1, len(after)):
            here = left[board]
            passed = solved[turn - 1, board]
            for rest in range(2, len(dice)):
                best = _NO_MOVE
                for die in range(1, 7):
                    then = later[rest, die]
                    if then >= 0 and dice[rest] == 0:
                        best = min(best, here[then])
                    elif then >= 0:
                        for to in after[board, die]:
                            if to >= 0 and to != board:
                                best = min(best, left[to, then])
                # A lost last die counts against the die before it, the more the larger it is.
                if best == _NO_MOVE:
                    best = passed + _LOST_DIE * later[rest].argmax() * (dice[rest] == 1)
                elif best >= _LOST_DIE:
                    best -= _LOST_DIE * int(best / _LOST_DIE)
                here[rest] = best
                solved[turn, board] += firsts[rest] * best
            here[0], here[1] = passed, solved[turn, board]
    return solved
