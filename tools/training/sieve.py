"""A tiny network that ranks a stage's results, so that the value network need see only the best.

It reads the counts of checkers and nothing else, and learns to rank as the value network does.
"""

from typing import NamedTuple

import numpy as np

from acey_widgets.analysis.bots.features import COUNTS, PLACES

from .jit import Array, leaf
from .moves import THEM

UNITS = 48
_SLOTS = THEM + PLACES


class SieveWeights(NamedTuple):
    steps: Array
    """For each slot of a board, what each further checker there adds to the units."""
    outputs: Array
    """The units' weights, in the four cases of `case_of`."""

    def compiled(self) -> "Sieve":
        rows = np.cumsum(self.steps.reshape(_SLOTS, COUNTS, UNITS), axis=1).reshape(-1, UNITS)
        return sieve_of(rows, self.outputs)


class Sieve(NamedTuple):
    """Weights, then the working of the latest `begin` and `score`."""

    rows: Array
    outputs: Array
    begun: Array
    hidden: Array


def sieve_of(rows: Array, outputs: Array) -> Sieve:
    begun, hidden = np.zeros((2, UNITS), np.float32)
    return Sieve(rows, outputs, begun, hidden)


def untrained(seed: int) -> SieveWeights:
    random = np.random.default_rng(seed)
    steps = random.normal(0, 0.1, (_SLOTS, COUNTS, UNITS)) * (np.arange(COUNTS) < 3)[:, None]
    parts = steps.reshape(-1, UNITS), random.normal(0, 0.1, (4, UNITS))
    return SieveWeights(*(part.astype(np.float32) for part in parts))


def slopes_by_weight(slopes: Sieve) -> SieveWeights:
    fullest_first = slopes.rows.reshape(_SLOTS, COUNTS, UNITS)[:, ::-1]
    steps = np.cumsum(fullest_first, axis=1)[:, ::-1].reshape(-1, UNITS)
    return SieveWeights(steps, slopes.outputs)


@leaf
def case_of(contact: bool, mover_rolls: bool) -> int:
    return 2 * int(contact) + int(mover_rolls)


@leaf
def begin(sieve: Sieve, board: Array) -> None:
    """Take the board that a stage starts from. Its results differ from it in few slots."""
    sieve.begun[:] = 0
    for slot in range(_SLOTS):
        row = sieve.rows[slot * COUNTS + board[slot]]
        for unit in range(UNITS):
            sieve.begun[unit] += row[unit]


@leaf
def score(sieve: Sieve, board: Array, result: Array, case: int) -> float:
    """How good a result of the begun board looks, against the others of its stage."""
    hidden, changed = sieve.hidden, 0
    for slot in range(_SLOTS):
        changed |= int(result[slot] != board[slot]) << slot
    for unit in range(UNITS):
        hidden[unit] = sieve.begun[unit]
    while changed:
        slot = changed.bit_length() - 1
        changed ^= 1 << slot
        new = sieve.rows[np.uint64(slot * COUNTS + result[slot])]
        old = sieve.rows[np.uint64(slot * COUNTS + board[slot])]
        for unit in range(UNITS):
            hidden[unit] += new[unit] - old[unit]
    total, output = np.float32(0), sieve.outputs[case]
    for unit in range(UNITS):
        total += max(hidden[unit], np.float32(0)) * output[unit]
    return float(total)


@leaf
def backward(sieve: Sieve, result: Array, case: int, error: float, slopes: Sieve) -> None:
    """Add to `slopes` for the latest `score`."""
    back, step = slopes.hidden, np.float32(error)
    for unit in range(UNITS):
        slopes.outputs[case, unit] += step * max(sieve.hidden[unit], np.float32(0))
        back[unit] = step * sieve.outputs[case, unit] * (sieve.hidden[unit] > 0)
    for slot in range(_SLOTS):
        row = slopes.rows[slot * COUNTS + result[slot]]
        for unit in range(UNITS):
            row[unit] += back[unit]
