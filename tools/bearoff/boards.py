"""Home boards as numbers, with the engine's single moves between them as arrays."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from acey_widgets.analysis.bearoff import homes
from acey_widgets.analysis.bearoff.homes import Rest
from acey_widgets.engine import packed
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.terms import CHECKERS, FACES


def rolls(rules: Rules) -> list[tuple[float, Rest]]:
    """The 21 rolls, each with its chance."""
    return [(ways / 36, rest) for ways, rest in homes.rolls(rules)]


def homes_up_to(checkers: int) -> list[bytes]:
    """Every home board with at most so many checkers."""
    placings = combinations_with_replacement(range(7), checkers)
    return [bytes(placing.count(point) for point in FACES) for placing in placings]


class Boards:
    """Boards that moves never lead out of, fewest pips first. Board 0 is empty."""

    def __init__(self, homes: list[bytes], rules: Rules) -> None:
        self.homes = sorted(homes, key=lambda home: (pips_of(home), home))
        self.pips = np.array([pips_of(home) for home in self.homes])
        numbers = {position_of(home): number for number, home in enumerate(self.homes)}
        self.after: dict[int, NDArray[np.intp]] = {}
        """By die, a row for each board: where the die can lead, or the board itself if nowhere."""
        for die in FACES:
            rows = [
                [numbers[hop[packed.AFTER]] for hop in packed.hops(position, 0, die, rules)] or [n]
                for position, n in numbers.items()
            ]
            width = max(map(len, rows))
            self.after[die] = np.array([(row * width)[:width] for row in rows])


def position_of(white: bytes, black: bytes = bytes(6)) -> packed.Packed:
    """The position with these home boards, and every other checker off."""
    sides = [[CHECKERS - sum(home), *home, *[0] * (packed.SLOTS - 7)] for home in (white, black)]
    return packed.pack(*sides)


def padded(rows: Sequence[Sequence[float]]) -> NDArray[np.float64]:
    """Rows of figures by turn as one array, in which each ends in a zero."""
    whole = np.zeros((len(rows), max(map(len, rows)) + 1))
    for line, row in zip(whole, rows, strict=True):
        line[: len(row)] = row
    return whole


def pips_of(home: bytes) -> int:
    return sum(point * count for point, count in zip(FACES, home, strict=True))
