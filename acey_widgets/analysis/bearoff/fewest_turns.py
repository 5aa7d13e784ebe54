"""How to bear each home board off in the fewest turns on average, under any rules.

An *end* is where a roll leaves a side: twice a board's number, plus one if it rolls again.

Every move lowers the pips, so boards are solved a level of pips at a time, each step for the whole
level at once. What a line of play is worth is one float, so that the least is the best line and
says where it ends. From its highest digits down it has the die that it loses, its mean turns, and
its end. A stage's last die counts against a line, the more the larger it is, only until the die
before it is chosen. So both dice are played if they can be, or else the larger.
"""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterable, Sequence
from math import inf
from operator import itemgetter
from threading import Lock

from acey_widgets.analysis.bearoff.homes import NOWHERE, Homes, Rest, rests_in_order, rolls
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.terms import FACES

_ENDS = 2.0**17
_END_BITS = int(_ENDS) - 1
_STEPS_A_TURN = 2.0**24
_TURN = _STEPS_A_TURN * _ENDS
_LOST_DIE = 256 * _TURN

_PASSED, _AGAIN = Rest((), False), Rest((), True)
_Gather = Callable[[list[float]], Sequence[float]]


class BestEnds:
    """The best end of each of `rolls` from each board. They are solved when first asked for."""

    def __init__(self, homes: Homes, rules: Rules) -> None:
        self._homes, self._rules, self._lock = homes, rules, Lock()
        self._solver: _Solver | None = None
        self._lines: list[Sequence[float]] = []

    def solve_a_level(self) -> bool:
        """Do some milliseconds of the work, and say whether it is all done."""
        with self._lock:
            if not self._lines:
                solver = self._solver = self._solver or _Solver(self._homes, self._rules)
                if solver.levels_left:
                    solver.solve(solver.levels_left[-1])
                    # Not before, so that a level that is interrupted is solved again.
                    solver.levels_left.pop()
                else:
                    self._lines = [array("d", solver.worth[rest]) for _, rest in solver.firsts]
                    self._solver = None
            return bool(self._lines)

    def __getitem__(self, board: int) -> list[int]:
        while not self._lines:
            self.solve_a_level()
        return [int(lines[board]) & _END_BITS for lines in self._lines]


class _Solver:
    """Its `worth` has, for all that can be left of a roll, the best line from each board."""

    def __init__(self, homes: Homes, rules: Rules) -> None:
        self._homes, self._rules, self._rests = homes, rules, rests_in_order(rules)
        self.firsts, self.levels_left = rolls(rules), homes.levels[:0:-1]
        # The empty board ends the turn in hand, and the last entry is that of `NOWHERE`.
        self.worth = {
            rest: [_TURN] * len(homes) + [inf] for rest in (_PASSED, _AGAIN, *self._rests)
        }
        self._steps = {
            rest: [(die, self.worth[rest.without(die)]) for die in set(rest.stages[0])]
            for rest in self._rests
            if rest.stages[0]
        }

    def solve(self, level: range) -> None:
        worth, here = self.worth, slice(level.start, level.stop)
        moves = {die: self._homes.after(level, die, self._rules) for die in FACES}
        gathers = {die: [*map(_gather, moves[die])] for die in FACES}
        stuck = {die: _without_a_move(moves[die]) for die in FACES}
        lines, lost = {}, {}
        for rest, ways in self._steps.items():
            lines[rest] = _least(gather(later) for die, later in ways for gather in gathers[die])
            lost[rest] = stuck[rest.stages[0][0]] & stuck[rest.stages[0][-1]]
            if len(rest.stages[0]) == 2:
                lines[rest] = [
                    each if each < _LOST_DIE else each % _LOST_DIE for each in lines[rest]
                ]
        turns = _mean_turns([(ways, lines[rest], lost[rest]) for ways, rest in self.firsts])
        again = [each + 2 * board + 1 for board, each in zip(level, turns, strict=True)]
        worth[_AGAIN][here] = again
        worth[_PASSED][here] = passed = [each + _TURN - 1 for each in again]
        for rest in self._rests:
            if dice := rest.stages[0]:
                row, penalty = lines[rest], dice[0] * _LOST_DIE * (len(dice) == 1)
                for place in lost[rest]:
                    row[place] = passed[place] + penalty
                worth[rest][here] = row
            else:
                worth[rest][here] = _least(worth[each][here] for each in rest.namings(self._rules))


def _gather(boards: list[int]) -> _Gather:
    if len(boards) == 1:  # `itemgetter` would give no tuple.
        return lambda worth: [worth[boards[0]]]
    return itemgetter(*boards)


def _without_a_move(moves: list[list[int]]) -> set[int]:
    """The places in a level of the boards that a die cannot move."""
    first, *others = moves
    places = [place for place, to in enumerate(first) if to == NOWHERE]
    for column in others:
        places = [place for place in places if column[place] == NOWHERE]
    return set(places)


def _least(columns: Iterable[Sequence[float]]) -> list[float]:
    least, *others = columns
    for column in others:
        least = [a if a < b else b for a, b in zip(least, column, strict=True)]
    return list(least)


def _mean_turns(outcomes: list[tuple[int, list[float], set[int]]]) -> list[float]:
    """From each roll's ways, its best lines, and where it moves nothing and so costs a turn."""
    moving, columns = [36] * len(outcomes[0][1]), list[list[float]]()
    for ways, lines, lost in outcomes:
        for place in lost:
            lines[place] = _TURN
            moving[place] -= ways
        columns += [lines] * ways
    totals = map(sum, zip(*columns, strict=True))
    return [total / ways // _ENDS * _ENDS for total, ways in zip(totals, moving, strict=True)]
