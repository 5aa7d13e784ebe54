"""The value network, in pure Python.

All hidden units are summed at once, as fixed-point lanes of one large integer. The size of each
unit's output weight is folded into its inputs, so the output is a signed sum of the lanes, which
one division gives.
"""

import math
import struct
from collections.abc import Sequence
from functools import cache
from importlib import resources
from operator import getitem

from . import features
from .features import BAR, COUNTS, PLACES, WAITING

_HEADER = struct.Struct("<8sHHI")
_LANE = 30
_MODULUS = (1 << _LANE) - 1
_HALF = 1 << (_LANE - 1)
_UNIT = 1 << 20
_HELD = b"0" + b"1" * 255
_MADE = b"00" + b"1" * 254


class _Layer:
    """The network for one phase of the game: a race, or contact."""

    def __init__(self, weights: Sequence[float], names: list[str], hidden: int) -> None:
        output = weights[-hidden:]
        sizes = [abs(weight) * _UNIT for weight in output]
        packed = {
            name: _pack(
                [round(weights[index * hidden + unit] * sizes[unit]) for unit in range(hidden)]
            )
            for index, name in enumerate(names)
        }
        self.rows = [
            sum(packed[name] * amount for name, amount in row.items())
            for row in features.row_inputs()
        ]
        tables = [self.rows[slot * COUNTS : (slot + 1) * COUNTS] for slot in range(2 * PLACES)]
        self.own, self.their = tables[:PLACES], tables[PLACES:]
        self.signs = _pack([_HALF] * hidden)
        self.negated = _pack([_MODULUS * (weight < 0) for weight in output])


def _pack(lanes: list[int]) -> int:
    total = 0
    for lane in lanes:
        total = (total << _LANE) + lane
    return total


class Network:
    """Win chances from the bytes of a weights file, which `python -m tools.training` writes."""

    def __init__(self, data: bytes) -> None:
        names = features.input_names()
        magic, inputs, hidden, games = _HEADER.unpack_from(data.ljust(_HEADER.size))
        size = (inputs + 1) * hidden
        if (magic, inputs, len(data)) != (b"ACEYNET1", len(names), _HEADER.size + 4 * size):
            raise ValueError("The expert's weights are damaged. Reinstall acey-widgets.")
        weights = struct.unpack_from(f"<{2 * size}e", data, _HEADER.size)
        self.games_trained: int = games
        self._layers = _Layer(weights[:size], names, hidden), _Layer(weights[size:], names, hidden)
        self._last_own: tuple[object, object, int] = (None, None, 0)
        self._last_their: tuple[object, object, int] = (None, None, 0)

    def logit(self, own: bytes, their: bytes) -> float:
        """The log-odds that the side about to roll wins.

        `own` is that side's checkers and `their` the opponent's, each in its own numbering:
        off, points 1 to 24, bar, waiting.
        """
        backwards, mirrored = own[24:0:-1], their[1:25]
        contact, a, b, c, d, e, f = features.clues(
            int(backwards.translate(_HELD), 2) << 1,
            int(backwards.translate(_MADE), 2) << 1,
            own[BAR],
            own[WAITING],
            int(mirrored.translate(_HELD), 2) << 1,
            int(mirrored.translate(_MADE), 2) << 1,
            their[BAR],
            their[WAITING],
        )
        layer = self._layers[contact]
        # While one side's plays are compared, the other side's checkers seldom change.
        counts, source, own_sum = self._last_own
        if counts != own or source is not layer:
            own_sum = sum(filter(None, map(getitem, layer.own, own)))
            self._last_own = own, layer, own_sum
        counts, source, their_sum = self._last_their
        if counts != their or source is not layer:
            their_sum = sum(filter(None, map(getitem, layer.their, their)))
            self._last_their = their, layer, their_sum
        rows, signs = layer.rows, layer.signs
        lanes = signs + own_sum + their_sum + rows[a] + rows[b] + rows[c] + rows[d] + rows[e]
        lanes += rows[f]
        positive = lanes & signs
        active = lanes & (positive - (positive >> (_LANE - 1)))
        # Modulo 2**30 - 1, lanes add up and a lane with its bits flipped is its own negative.
        total = (active ^ layer.negated) % _MODULUS
        return (total - _MODULUS if total >= _HALF else total) / _UNIT


@cache
def shipped(name: str) -> Network:
    """The network trained on the variant of that name."""
    return Network(resources.files(__package__).joinpath("weights", f"{name}.net").read_bytes())


def chance(logit: float) -> float:
    """Log-odds as a probability."""
    return 0.5 + 0.5 * math.tanh(logit / 2)
