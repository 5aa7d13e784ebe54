"""What a board is worth, compiled: by the bear-off table if both are home, else by a network."""

from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np

from acey_widgets.analysis.bearoff import table
from acey_widgets.analysis.bots.features import OFF
from tools.bearoff.boards import homes_up_to

from .describe import describe, rear_of
from .jit import Array, leaf
from .layers import Layers, forward
from .moves import THEM

WON = 1000.0
_RANKS = np.array([[comb(total + point, point + 1) for total in range(16)] for point in range(6)])


class Evaluator(NamedTuple):
    race: Layers
    contact: Layers
    unfinished: Array
    """For each home board, the chance of still having a checker after 0, 1, 2... turns."""
    rows: Array


@cache
def unfinished_table(variant: str) -> Array:
    shipped = table.shipped(variant)
    rows = {table.row_number(home): shipped.racing(home) for home in homes_up_to(15)}
    found = np.zeros((table.BOARDS, 1 + max(map(len, rows.values()))), np.float32)
    for number, row in rows.items():
        found[number, : len(row)] = row
    return found / np.float32(table.CERTAIN)


@leaf
def both_home(board: Array) -> bool:
    return rear_of(board) <= 6 and rear_of(board[THEM:]) <= 6


@leaf
def _row_number(side: Array) -> int:
    number = total = 0
    for point in range(6):
        total += side[point + 1]
        number += _RANKS[point, total]
    return number


@leaf
def bear_off_chance(unfinished: Array, mine: Array, theirs: Array) -> float:
    """The chance that the first side, about to roll, is off first."""
    own, their, chance = unfinished[_row_number(mine)], unfinished[_row_number(theirs)], 0.0
    for turn in range(len(own) - 1):
        chance += (own[turn] - own[turn + 1]) * their[turn]
    return chance


@leaf
def logit(evaluator: Evaluator, board: Array, mover_rolls: bool) -> float:
    """The log-odds that the board's mover wins."""
    if board[OFF] == 15:
        return WON
    own = 0 if mover_rolls else THEM
    mine, theirs = board[own:], board[THEM - own :]
    if both_home(board):
        chance = min(max(bear_off_chance(evaluator.unfinished, mine, theirs), 1e-9), 1 - 1e-9)
        value = float(np.log(chance / (1 - chance)))
    elif describe(mine, theirs, evaluator.rows):
        value = forward(evaluator.contact, evaluator.rows)
    else:
        value = forward(evaluator.race, evaluator.rows)
    return value if mover_rolls else -value


@leaf
def chance_of(log_odds: float) -> float:
    return 0.5 + 0.5 * float(np.tanh(log_odds / 2))
