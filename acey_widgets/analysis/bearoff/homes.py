"""Home boards as numbers, the moves between them, and what can be left to play of a roll."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement, repeat
from typing import NamedTuple

from acey_widgets.analysis.chains import Stages, named_stages, stages_for
from acey_widgets.engine import packed
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.terms import FACES

NOWHERE = -1
"""Where a move that is not possible leads."""
_ONE = (0, *(1 << 5 * (point - 1) for point in FACES))
"""A checker on each point. With five bits a point, taking one from an empty point is no board."""


@cache
def bearing_off(rules: Rules) -> Rules:
    """The rules without the options that change no move once a side is home."""
    return replace(
        rules, enter_all_first=False, cross_after_entering=False, start_roll="any", scoring="single"
    )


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


def rolls(rules: Rules) -> list[tuple[int, Rest]]:
    """The 21 rolls, each with its ways of 36."""
    return [
        (1 if low == high else 2, Rest(*stages_for((high, low), rules)))
        for low, high in combinations_with_replacement(FACES, 2)
    ]


def rests_in_order(rules: Rules) -> list[Rest]:
    """All that can be left to play of a roll, each after those that it leads to."""

    def from_here(rest: Rest) -> Iterator[Rest]:
        if rest.stages:
            dice = sorted(set(rest.stages[0]))
            for later in map(rest.without, dice) if dice else rest.namings(rules):
                yield from from_here(later)
            yield rest

    return list(dict.fromkeys(each for _, rest in rolls(rules) for each in from_here(rest)))


class Homes:
    """Every home board with at most so many checkers, fewest pips first. Board 0 is empty."""

    def __init__(self, checkers: int) -> None:
        partial = [(0, 0, 0)]
        for point in FACES:
            partial = [
                (pips + point * count, code + _ONE[point] * count, used + count)
                for pips, code, used in partial
                for count in range(checkers - used + 1)
            ]
        levels: list[list[int]] = [[] for _ in range(6 * checkers + 1)]
        for pips, code, _ in partial:
            levels[pips].append(code)
        self._codes: list[int] = []
        self.levels: list[range] = []
        """The boards with 0, 1, 2... pips."""
        for level in levels:
            self.levels.append(range(len(self._codes), len(self._codes) + len(level)))
            self._codes += level
        self._numbers = {code: number for number, code in enumerate(self._codes)}

    def __len__(self) -> int:
        return len(self._codes)

    def number(self, home: bytes) -> int:
        """The board with these counts on points 1 to 6."""
        return self._numbers[sum(_ONE[point] * count for point, count in enumerate(home, 1))]

    def counts(self, number: int) -> bytes:
        """A board's checkers on points 1 to 6."""
        return bytes(self._codes[number] // one & 31 for one in _ONE[1:])

    def after(self, boards: range, die: int, rules: Rules) -> list[list[int]]:
        """For each way to use a die, where it takes each of the boards, or `NOWHERE`.

        These are the moves of `packed.hops`, which is twenty times too slow for whole tables.
        """
        codes = self._codes[boards.start : boards.stop]
        off = [code - _ONE[die] for code in codes]
        if not rules.exact_bear_off:
            for place, code in enumerate(codes):
                if code < _ONE[die]:
                    off[place] = code - _ONE[(code.bit_length() + 4) // 5]
        sources = () if rules.freeze_when_home else range(die + 1, 7)
        moved = (map((_ONE[source - die] - _ONE[source]).__add__, codes) for source in sources)
        return [list(map(self._numbers.get, each, repeat(NOWHERE))) for each in (off, *moved)]


@cache
def homes_up_to(checkers: int) -> Homes:
    """The boards, which all rules share."""
    return Homes(checkers)
