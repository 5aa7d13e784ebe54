"""A table of how many turns each home board takes to bear off, and its file.

`python -m tools.bearoff` makes the tables. A file is `MAGIC`, then compressed with zlib: the length
of each of the `BOARDS` rows, the low bytes of all their numbers, the high bytes, and their gains.
A row holds the chance of still having a checker after 0, 1, 2... turns, in units of 1/`CERTAIN`,
when the board is played for the fewest turns on average. It is stored as third differences, which
are small, and so compress well. A gain is how much lower that chance is for a side that gambles
everything on just that many turns, in units of `GAIN_UNIT`/`CERTAIN`.

Named rules that are no variant have their rows worked out by `solved`, and a file of gains alone:
`MAGIC`, then compressed with zlib a byte for each turn of each board, in units of `COARSE_GAIN`.
"""

from __future__ import annotations

import zlib
from array import array
from collections.abc import Sequence
from functools import cache
from importlib import resources
from itertools import accumulate, chain, pairwise
from math import comb

from acey_widgets.engine.terms import CHECKERS

MAGIC = b"ACEYOFF2"
BOARDS = comb(CHECKERS + 6, 6)
CERTAIN = 36**3
"""With this unit, a chance that three rolls decide is held exactly."""
GAIN_UNIT = 4
COARSE_GAIN = 0.004

_DIFFERENCES = 3
_WORD = 1 << 16
_BIAS = 128  # keeps the high byte of a small difference at zero, whatever its sign
_RANKS = [[comb(total + point, point + 1) for total in range(CHECKERS + 1)] for point in range(6)]


def row_number(home: Sequence[int]) -> int:
    """Where a board falls among all `BOARDS`. `home` counts the checkers on points 1 to 6."""
    return sum(ranks[total] for ranks, total in zip(_RANKS, accumulate(home), strict=True))


def stored_twin(home: bytes, variant: str) -> bytes:
    """The board whose row stands for this one.

    Where nothing moves inside the home board, a point matters only by its part in the chains. So 3
    and 4 can change places, and so can 1 and 2 along with their complements.
    """
    if variant != "european":
        return home
    one, two, three, four, five, six = home
    (one, six), (two, five) = sorted([(one, six), (two, five)])
    return bytes([one, two, *sorted([three, four]), five, six])


def encode(rows: Sequence[Sequence[int]], gains: Sequence[Sequence[int]]) -> bytes:
    """The file for these rows. One that is never looked up may be empty."""
    words = []
    for row in rows:
        numbers = [CERTAIN - left for left in row]
        for _ in range(_DIFFERENCES):
            numbers = [after - before for before, after in pairwise([0, *numbers])]
        words += [(number + _BIAS) % _WORD for number in numbers]
    low, high = (word & 255 for word in words), (word >> 8 for word in words)
    parts = map(len, rows), low, high, chain.from_iterable(gains)
    return MAGIC + zlib.compress(b"".join(map(bytes, parts)), 9)


def _unpacked(file: bytes) -> bytes:
    try:
        return zlib.decompress(file.removeprefix(MAGIC))
    except zlib.error:
        raise ValueError("The bear-off table is damaged. Reinstall acey-widgets.") from None


class Table:
    """One variant's rows, each worked out from the file when it is first asked for."""

    def __init__(self, variant: str, file: bytes) -> None:
        data = _unpacked(file)
        self._variant = variant
        self._starts = array("I", accumulate(data[:BOARDS], initial=0))
        size = self._starts[-1]
        self._low, self._high, self._gains = (data[BOARDS + n * size :][:size] for n in range(3))

    def unfinished(self, home: bytes) -> tuple[int, ...]:
        """The chance, out of `CERTAIN`, of still having a checker after 0, 1, 2... turns."""
        row = self._place(home)
        pairs = zip(self._low[row], self._high[row], strict=True)
        numbers = [low + (high << 8) - _BIAS for low, high in pairs]
        for _ in range(_DIFFERENCES):
            numbers = list(accumulate(numbers))
        return tuple([CERTAIN - done % _WORD for done in numbers])

    def gains(self, home: bytes) -> list[int]:
        """The most that gambling can take off each of the `unfinished` chances."""
        return [gain * GAIN_UNIT for gain in self._gains[self._place(home)]]

    def racing(self, home: bytes) -> tuple[int, ...]:
        """The same chances for a side that plays to win: halfway between the two ways to play."""
        pairs = zip(self.unfinished(home), self.gains(home), strict=True)
        return tuple([left - gain // 2 for left, gain in pairs])

    def _place(self, home: bytes) -> slice:
        number = row_number(stored_twin(home, self._variant))
        return slice(self._starts[number], self._starts[number + 1])


class Gains:
    """The gains alone, for each board."""

    def __init__(self, file: bytes) -> None:
        self._data = _unpacked(file)

    def of(self, home: bytes) -> list[float]:
        """The most that gambling can take off the chance of needing over 0, 1, 2... turns."""
        turns = len(self._data) // BOARDS
        start = turns * row_number(home)
        return [gain * COARSE_GAIN for gain in self._data[start : start + turns]]


def _file(name: str) -> bytes:
    return resources.files(__package__).joinpath("tables", f"{name}.bin").read_bytes()


@cache
def shipped(variant: str) -> Table:
    """The table of the variant of that name."""
    return Table(variant, _file(variant))


@cache
def shipped_gains(name: str) -> Gains:
    """The gains under the other named rules."""
    return Gains(_file(name))
