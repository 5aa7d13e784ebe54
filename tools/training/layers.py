"""One phase's network in compiled code: its value for some rows, and the slopes of an error.

The first layer feeds `UPPER` columns: the second layer's units, one column straight to the output,
and the weights of `luck.roll_terms`, which are no part of the value and are not shipped.
"""

from typing import NamedTuple

import numpy as np

from acey_widgets.analysis.bots.network import SECOND

from .describe import SUMMED_ROWS
from .jit import Array, leaf

LUCK = SECOND + 1
UPPER = 64


class Layers(NamedTuple):
    """Weights, then the working of the latest `forward`."""

    rows: Array
    upper: Array
    top: Array
    """The second layer's biases, and its weights in the output."""
    hidden: Array
    levels: Array
    """`hidden`, times the rules' gains."""
    active: Array
    """The units of `hidden` that are above zero. The last entry is how many."""
    columns: Array


def layers_of(rows: Array, upper: Array, top: Array) -> Layers:
    hidden, levels = np.zeros((2, len(upper) + 1), np.float32)
    active = np.zeros(len(upper) + 4, np.uint32)
    return Layers(rows, upper, top, hidden, levels, active, np.zeros(UPPER, np.float32))


@leaf
def forward(net: Layers, rows: Array) -> float:
    """The log-odds that the side about to roll wins, before the rules' `scale`."""
    table, upper, hidden, active, columns = net.rows, net.upper, net.hidden, net.active, net.columns
    width = len(upper)
    hidden[:] = 0
    for at in range(0, SUMMED_ROWS, 4):
        if rows[at] == 0:
            break
        a, b, c, d = table[rows[at]], table[rows[at + 1]], table[rows[at + 2]], table[rows[at + 3]]
        for unit in range(width):
            hidden[unit] += a[unit] + b[unit] + c[unit] + d[unit]
    gains, levels = table[rows[SUMMED_ROWS]], net.levels
    for unit in range(width):
        levels[unit] = hidden[unit] + hidden[unit] * gains[unit]
    count = 0
    for unit in range(width):
        active[count] = unit
        count += hidden[unit] > 0
    active[count : count + 3] = width  # a spare unit, always zero, fills the last four
    active[-1] = count
    columns[:] = 0
    for at in range(0, count, 4):
        i, j, k, m = active[at], active[at + 1], active[at + 2], active[at + 3]
        p, q, r, s = levels[i], levels[j], levels[k], levels[m]
        last = width - 1
        a, b, c, d = upper[i], upper[min(j, last)], upper[min(k, last)], upper[min(m, last)]
        for column in range(len(columns)):
            columns[column] += p * a[column] + q * b[column] + r * c[column] + s * d[column]
    total = columns[SECOND]
    for unit in range(SECOND):
        columns[unit] = max(columns[unit] + net.top[0, unit], np.float32(0))
        total += columns[unit] * net.top[1, unit]
    return float(total)


@leaf
def backward(net: Layers, rows: Array, error: float, slopes: Layers) -> None:
    """Add to `slopes` for the latest `forward`. The caller has filled in their luck columns."""
    columns, back, step = slopes.columns, slopes.hidden, np.float32(error)
    for unit in range(SECOND):
        columns[unit] = step * net.top[1, unit] * (net.columns[unit] > 0)
        slopes.top[0, unit] += columns[unit]
        slopes.top[1, unit] += step * net.columns[unit]
    columns[SECOND] = step
    back[:] = 0
    for at in range(net.active[-1]):
        unit = net.active[at]
        level, weights, slope = net.levels[unit], net.upper[unit], slopes.upper[unit]
        total = step * weights[SECOND]
        for column in range(SECOND):
            total += weights[column] * columns[column]
        back[unit] = total
        for column in range(len(columns)):
            slope[column] += level * columns[column]
    gains, gain_slopes = net.rows[rows[SUMMED_ROWS]], slopes.rows[rows[SUMMED_ROWS]]
    for unit in range(len(gains)):
        gain_slopes[unit] += back[unit] * net.hidden[unit]
        back[unit] += back[unit] * gains[unit]
    for row in rows:
        if row == 0:
            break
        slope = slopes.rows[row]
        for unit in range(len(slope)):
            slope[unit] += back[unit]
