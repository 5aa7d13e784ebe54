"""The value network, in pure Python.

All the units of a layer are summed at once, as fixed-point lanes of one large integer.
"""

import math
import struct
from collections.abc import Iterator, Sequence
from functools import lru_cache
from importlib import resources
from itertools import compress, islice
from operator import getitem, mul
from typing import NamedTuple

from acey_widgets.engine.rules import VARIANTS, Rules

from . import features
from .features import BAR, COUNTS, PLACES, REAR_ROWS, THEIR_REAR_ROWS, WAITING, RuleClues

MAGIC = b"ACEYNET2"
HEADER = struct.Struct("<8sHHH")
"""The magic, the inputs, and the first layer's units for races and for contact."""
SECOND = 32
"""The second layer's units."""

_FIRST_UNIT = 1 << 20
_SECOND_UNIT = 1 << 20
_HELD = b"0" + b"1" * 255
_MADE = b"00" + b"1" * 254


class _Lanes:
    """A row of signed numbers as one integer, so that rows add and scale in one operation."""

    def __init__(self, count: int, code: str) -> None:
        self._format = struct.Struct(f"<{count}{code}")
        self._top = 8 * struct.calcsize(f"<{code}") - 1
        self._signs = int.from_bytes(self._format.pack(*[-1 << self._top] * count), "little")

    def pack(self, numbers: Sequence[float], unit: int) -> int:
        data = self._format.pack(*[round(number * unit) for number in numbers])
        return (int.from_bytes(data, "little") ^ self._signs) - self._signs

    def rectified(self, lanes: int) -> tuple[int, ...]:
        """The numbers, with zero for those below it."""
        lanes += self._signs
        positive = lanes & self._signs
        lanes &= positive - (positive >> self._top)
        return self._format.unpack(lanes.to_bytes(self._format.size, "little"))


class _Layers:
    """The network for one phase of the game: a race, or contact."""

    def __init__(
        self, weights: Iterator[float], names: list[str], width: int, rules: RuleClues
    ) -> None:
        self._first, self._second = _Lanes(width, "i"), _Lanes(SECOND + 2, "q")
        first = {name: [*islice(weights, width)] for name in names}
        inputs = {name: self._first.pack(row, _FIRST_UNIT) for name, row in first.items()}
        rows = features.row_inputs()
        self.rows = [sum(inputs[name] * amount for name, amount in row.items()) for row in rows]
        gained = [first[name] for name in rows[features.GAIN_ROWS + rules.switches]]
        gains = map(sum, zip([1.0] * width, *gained, strict=True))
        tables = [self.rows[slot * COUNTS : (slot + 1) * COUNTS] for slot in range(2 * PLACES)]
        own, their = tables[:PLACES], tables[PLACES:]
        # While one side's plays are compared, the other side's checkers seldom change.
        self.own = lru_cache(8)(lambda counts: sum(filter(None, map(getitem, own, counts))))
        self.their = lru_cache(8)(lambda counts: sum(filter(None, map(getitem, their, counts))))
        # A last column goes straight to the output: as itself and its negative, it is not cut off.
        upper = ([gain * weight for weight in islice(weights, SECOND + 1)] for gain in gains)
        self._upper = [self._second.pack([*row, -row[-1]], _SECOND_UNIT) for row in upper]
        unit = _FIRST_UNIT * _SECOND_UNIT
        self._biases = self._second.pack([*islice(weights, SECOND), 0, 0], unit)
        self._output = [rules.scale * each / unit for each in (*islice(weights, SECOND), 1, -1)]

    def logit(self, lanes: int) -> float:
        """The output for this sum of rows."""
        hidden = self._first.rectified(lanes)
        upper = sum(map(mul, compress(self._upper, hidden), filter(None, hidden)), self._biases)
        return math.fsum(map(mul, self._output, self._second.rectified(upper)))


class _Side(NamedTuple):
    """One side's sets of points, in its own numbering and in the other side's, and its pips."""

    held: int
    made: int
    mirrored_held: int
    mirrored_made: int
    pips: int


@lru_cache(maxsize=8)
def _side(counts: bytes) -> _Side:
    held, made = counts[1:25].translate(_HELD), counts[1:25].translate(_MADE)
    return _Side(
        int(held[::-1], 2) << 1,
        int(made[::-1], 2) << 1,
        int(held, 2) << 1,
        int(made, 2) << 1,
        features.pips_of(counts),
    )


def clue_rows(own: bytes, their: bytes, rules: RuleClues) -> tuple[bool, tuple[int, ...]]:
    """Whether the sides can still meet, and the rows other than those of the counts."""
    held, made, _, their_closed, pips = _side(own)
    their_held, their_made, facing, closed, their_pips = _side(their)
    clues = features.clues(
        held,
        made,
        own[BAR],
        own[WAITING],
        facing,
        closed,
        their[BAR],
        their[WAITING],
        rules.holding,
    )
    rear, their_rear = clues[1] - REAR_ROWS, clues[2] - THEIR_REAR_ROWS
    return clues[0], (
        clues[1:]
        + _side_rows(features.SIDE_ROWS, own, held, made, closed, rear, their_rear)
        + _side_rows(
            features.THEIR_SIDE_ROWS, their, their_held, their_made, their_closed, their_rear, rear
        )
        + features.lead_clues(pips, their_pips)
        + (
            features.entry_clue(features.ENTRY_ROWS, rules, held, own[BAR], own[WAITING]),
            features.entry_clue(
                features.THEIR_ENTRY_ROWS, rules, their_held, their[BAR], their[WAITING]
            ),
            features.RULE_ROWS + rules.switches,
        )
    )


def _side_rows(
    first: int, counts: bytes, held: int, made: int, closed: int, rear: int, other_rear: int
) -> tuple[int, ...]:
    held |= (counts[WAITING] > 0) << 25
    passed = 25 - other_rear
    behind = sum(counts[passed + 1 :]) if other_rear else 0
    return features.side_clues(first, held, made, counts[BAR], closed, rear, passed, behind)


class Network:
    """Values under some rules, from a weights file that `python -m tools.training` wrote."""

    def __init__(self, data: bytes, rules: Rules) -> None:
        names = features.input_names()
        magic, inputs, *widths = HEADER.unpack_from(data.ljust(HEADER.size))
        size = sum((inputs + SECOND + 1) * width + 2 * SECOND for width in widths)
        if (magic, inputs, len(data)) != (MAGIC, len(names), HEADER.size + 2 * size):
            raise ValueError("The expert's weights are damaged. Reinstall acey-widgets.")
        weights = iter(struct.unpack_from(f"<{size}e", data, HEADER.size))
        self._rules = features.rule_clues(rules)
        self._phases = [_Layers(weights, names, width, self._rules) for width in widths]

    def logit(self, own: bytes, their: bytes) -> float:
        """The log-odds that the side about to roll wins, or of its share of the points.

        `own` is that side's checkers and `their` the opponent's, each in its own numbering:
        off, points 1 to 24, bar, waiting.
        """
        contact, rows = clue_rows(own, their, self._rules)
        layers = self._phases[contact]
        counted = layers.own(own) + layers.their(their)
        return layers.logit(sum(map(layers.rows.__getitem__, rows), counted))


def name_for(rules: Rules) -> str:
    """Which weights serve these rules: a variant's own, or those for its way of bearing off."""
    own = [name for name, variant in VARIANTS.items() if variant == rules]
    way = "exact" if rules.exact_bear_off else "any-number"
    return own[0] if own else f"{way}-frozen" if rules.freeze_when_home else way


@lru_cache(maxsize=8)
def shipped(rules: Rules) -> Network:
    """The package's network for these rules."""
    file = resources.files(__package__).joinpath("weights", f"{name_for(rules)}.net")
    return Network(file.read_bytes(), rules)


def chance(logit: float) -> float:
    """Log-odds as a probability."""
    return 0.5 + 0.5 * math.tanh(logit / 2)
