"""The value network and the yardstick's score, compiled."""

from typing import NamedTuple

import numpy as np

from acey_widgets.analysis.bots import features
from acey_widgets.analysis.bots.features import BAR, COUNTS, OFF, PLACES, WAITING

from .jit import Array, allow_in_compiled_code, leaf
from .moves import THEM

HIDDEN = 128
ROWS_USED = 2 * PLACES + 6
WON = 1000.0

allow_in_compiled_code(features.shots)
_clues = leaf(features.clues)


class Net(NamedTuple):
    """Index 0 is the network for races and 1 the one for contact.

    `sums` holds the first layer for the counts in `counts`; the next board differs in few places,
    so only those rows are exchanged.
    """

    rows: Array
    output: Array
    sums: Array
    counts: Array


@leaf
def _board_clues(board: Array, own: int) -> tuple[bool, int, int, int, int, int, int]:
    their = THEM - own
    mine, theirs = board[own : own + 32], board[their : their + 32]
    held = made = their_held = their_made = 0
    for point in range(1, 25):
        held |= int(mine[point] > 0) << point
        made |= int(mine[point] > 1) << point
        their_held |= int(theirs[point] > 0) << (25 - point)
        their_made |= int(theirs[point] > 1) << (25 - point)
    return _clues(
        held, made, mine[BAR], mine[WAITING], their_held, their_made, theirs[BAR], theirs[WAITING]
    )


@leaf
def describe(board: Array, rows: Array) -> bool:
    """Fill in the rows of a board whose mover is to roll, and say whether there is contact."""
    for place in range(PLACES):
        rows[place] = place * COUNTS + board[place]
        rows[PLACES + place] = (PLACES + place) * COUNTS + board[THEM + place]
    found = _board_clues(board, 0)
    extra = found[1:]
    for index in range(6):
        rows[2 * PLACES + index] = extra[index]
    return found[0]


@leaf
def logit(net: Net, board: Array, mover_rolls: bool) -> float:
    """The log-odds that the board's mover wins."""
    if board[OFF] == 15:
        return WON
    own = 0 if mover_rolls else THEM
    contact, a, b, c, d, e, f = _board_clues(board, own)
    phase = int(contact)
    rows, sums, counts = net.rows[phase], net.sums[phase], net.counts[phase]
    for side in range(2):
        now = board[THEM - own :] if side else board[own:]
        before = counts[side]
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


@leaf
def yardstick(board: Array) -> float:
    score = 6 * int(board[OFF])
    for place in range(1, PLACES):
        score += min(place, 25) * (board[THEM + place] - board[place])
        if place < BAR and board[place]:
            score += 4 if board[place] > 1 else -4
    return float(score)
