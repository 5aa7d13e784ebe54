"""Home boards as numbers, with the engine's single moves between them as arrays."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from acey_widgets.analysis.chains import Stages, named_stages, stages_for
from acey_widgets.engine import packed
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.terms import CHECKERS, FACES


class Rest(NamedTuple):
    """What is left of a roll. With no stages, the roll has been played in full."""

    stages: Stages
    rolls_again: bool

    def without(self, die: int) -> Rest:
        """What is left once that die is played."""
        dice, *later = self.stages
        left = packed.without(dice, die)
        return Rest((left, *later) if left else tuple(later), self.rolls_again)

    def namings(self, rules: Rules) -> list[Rest]:
        """The six doubles that can be named."""
        return [Rest(named_stages(rules, number), self.rolls_again) for number in FACES]


def rolls(rules: Rules) -> Iterator[tuple[float, Rest]]:
    """The 21 rolls, each with its chance."""
    for low, high in combinations_with_replacement(FACES, 2):
        yield (1 if low == high else 2) / 36, Rest(*stages_for((high, low), rules))


@cache
def rests_in_order(rules: Rules) -> list[Rest]:
    """All that can be left to play of a roll, each after those that it leads to."""

    def from_here(rest: Rest) -> Iterator[Rest]:
        if rest.stages:
            dice = set(rest.stages[0])
            for later in map(rest.without, dice) if dice else rest.namings(rules):
                yield from from_here(later)
            yield rest

    return list(dict.fromkeys(each for _, rest in rolls(rules) for each in from_here(rest)))


def homes_up_to(checkers: int) -> list[bytes]:
    """Every home board with at most so many checkers."""
    placings = combinations_with_replacement(range(7), checkers)
    return [bytes(placing.count(point) for point in FACES) for placing in placings]


class Boards:
    """Boards that moves never lead out of, fewest pips first. Board 0 is empty.

    In both variants one die never makes another playable or not, so dice can be taken one by one.
    """

    def __init__(self, homes: list[bytes], rules: Rules) -> None:
        self.homes = sorted(homes, key=lambda home: (_pips(home), home))
        self.pips = np.array([_pips(home) for home in self.homes])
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


def _pips(home: bytes) -> int:
    return sum(point * count for point, count in zip(FACES, home, strict=True))
