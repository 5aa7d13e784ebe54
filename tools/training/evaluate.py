"""What a board is worth, compiled: by the bear-off table if both are home, else by a network.

Under rules that play for points, every "chance" in the trainer is a share of the points.
"""

from typing import NamedTuple

import numpy as np

from acey_widgets.analysis.bots.features import OFF

from .describe import describe, rear_of
from .endings import Endings, ending_value
from .jit import Array, leaf
from .layers import Layers, forward
from .moves import THEM, Options

WON = 1000.0


class Evaluator(NamedTuple):
    race: Layers
    contact: Layers
    endings: Endings
    rules: Options
    rows: Array


@leaf
def both_home(board: Array) -> bool:
    return rear_of(board) <= 6 and rear_of(board[THEM:]) <= 6


@leaf
def _log_odds(chance: float) -> float:
    chance = min(max(chance, 1e-9), 1 - 1e-9)
    return float(np.log(chance / (1 - chance)))


@leaf
def logit(evaluator: Evaluator, board: Array, mover_rolls: bool) -> float:
    """The log-odds that the board's mover wins."""
    rules = evaluator.rules
    if board[OFF] == 15:
        return _log_odds(1 - board[THEM + OFF] / 30) if rules.for_points else WON
    own = 0 if mover_rolls else THEM
    mine, theirs = board[own:], board[THEM - own :]
    if both_home(board):
        value = _log_odds(ending_value(evaluator.endings, mine, theirs, rules.for_points))
    elif describe(mine, theirs, rules.clues, evaluator.rows):
        value = rules.clues.scale * forward(evaluator.contact, evaluator.rows)
    else:
        value = rules.clues.scale * forward(evaluator.race, evaluator.rows)
    return value if mover_rolls else -value


@leaf
def chance_of(log_odds: float) -> float:
    return 0.5 + 0.5 * float(np.tanh(log_odds / 2))
