"""The one-layer networks of the first release, compiled.

They are where training starts, and the opponent in `tools.bench.long_matches release`.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from acey_widgets.analysis.bots import features
from acey_widgets.analysis.bots.features import COUNTS, OFF, PLACES

from .describe import board_clues
from .jit import Array, leaf
from .moves import THEM

HIDDEN = 128
WON = 1000.0
_ROWS = features.row_inputs()[: features.SIDE_ROWS]
INPUT_NAMES = sorted({name for row in _ROWS for name in row})
_HEADER_BYTES = 16


class FirstNetwork(NamedTuple):
    """Index 0 is the network for races and 1 the one for contact.

    `sums` holds the first layer for the counts in `counts`; the next board differs in few places,
    so only those rows are exchanged.
    """

    rows: Array
    output: Array
    sums: Array
    counts: Array


def first_weights(variant: str) -> Array:
    """By phase, a row for each of `INPUT_NAMES`, then the output layer."""
    data = (Path(__file__).with_name("first_weights") / f"{variant}.net").read_bytes()
    return np.frombuffer(data[_HEADER_BYTES:], "<f2").astype(np.float32).reshape(2, -1, HIDDEN)


def first_network(variant: str) -> FirstNetwork:
    weights = first_weights(variant)
    basis = np.array([[row.get(name, 0) for name in INPUT_NAMES] for row in _ROWS], np.float32)
    # On a grid of 2**-16 the sums are exact, so no answer depends on the boards seen before.
    rows = np.round(basis @ weights[:, :-1] * 2**16) / 2**16
    sums, counts = np.zeros((2, HIDDEN), np.float32), np.zeros((2, 2, PLACES), np.int8)
    return FirstNetwork(rows, weights[:, -1].copy(), sums, counts)


@leaf
def first_logit(net: FirstNetwork, board: Array, mover_rolls: bool) -> float:
    """The log-odds that the board's mover wins."""
    if board[OFF] == 15:
        return WON
    own = 0 if mover_rolls else THEM
    mine, theirs = board[own:], board[THEM - own :]
    contact, a, b, c, d, e, f = board_clues(mine, theirs)
    phase = int(contact)
    rows, sums, counts = net.rows[phase], net.sums[phase], net.counts[phase]
    for side in range(2):
        now, before = theirs if side else mine, counts[side]
        for place in range(PLACES):
            if now[place] != before[place]:
                first = (side * PLACES + place) * COUNTS
                new, old = rows[first + now[place]], rows[first + before[place]]
                for unit in range(HIDDEN):
                    sums[unit] += new[unit] - old[unit]
                before[place] = now[place]
    output = net.output[phase]
    ra, rb, rc, rd, re, rf = rows[a], rows[b], rows[c], rows[d], rows[e], rows[f]
    total = np.float32(0)
    for unit in range(HIDDEN):
        level = sums[unit] + ra[unit] + rb[unit] + rc[unit] + rd[unit] + re[unit] + rf[unit]
        total += max(level, np.float32(0)) * output[unit]
    return float(total if mover_rolls else -total)
