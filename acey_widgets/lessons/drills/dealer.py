"""Random dice and natural-looking positions. The learner is White, and all points are White's."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, TypeVar

from acey_widgets.engine.dice import PLAIN_ROLLS, Roll, stage_dice
from acey_widgets.engine.packed import FAR_SIDE
from acey_widgets.engine.plays import Play, stage_plays
from acey_widgets.engine.position import Position
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.terms import CHECKERS, FACES, POINTS, Place, Side, entry_point, mirror

T = TypeVar("T")

ME, THEM = Side.WHITE, Side.BLACK
_STACKS = (1, 1, 2, 2, 2, 2, 3, 3, 4)
_MOST_BLOTS = 2
_TALLEST = 5


class Misdeal(Exception):
    """What was dealt does not make the exercise, so it is dealt again."""


def require(condition: object) -> None:
    """Deal again unless this holds."""
    if not condition:
        raise Misdeal


class Period(NamedTuple):
    """Where one side's checkers tend to be at some time in a game."""

    points: Sequence[int]
    """In that side's numbering. A point that is listed twice is twice as likely."""
    out: Sequence[int]
    """How many checkers may be off the board."""
    tray: Place = "waiting"


EARLY = Period((*range(13, 25), *range(19, 24)), range(6, 11))
MIDDLE = Period((*range(4, 23), *range(13, 21)), range(2, 6))
LATE = Period((*range(2, 14), *range(3, 9), 4, 5, 6), (0,))
HOME = Period((1, 2, 3, 4, 5, 6, 4, 5, 6), (0,))
BEARING_OFF = Period(range(1, 7), range(2, 9), "off")
ENDING = Period(range(1, 7), range(7, 11), "off")


class Dealer:
    """All the chance in one exercise comes from here, so a seed repeats it."""

    def __init__(self, rules: Rules, seed: str) -> None:
        self.rules = rules
        self._random = Random(seed)

    def pick(self, choices: Iterable[T]) -> T:
        """Any one of them."""
        require(options := list(choices))
        return self._random.choice(options)

    def some(self, choices: Iterable[T], number: int) -> list[T]:
        """So many different ones, in any order."""
        require(len(options := list(choices)) >= number)
        return self._random.sample(options, number)

    def roll(self) -> Roll:
        """Neither a double nor an acey-deucey, with the higher die first."""
        return self.pick(PLAIN_ROLLS)

    def closed_entries(self, number: int) -> dict[int, int]:
        """Black's checkers on so many of the points where White enters."""
        return {entry_point(die): self.pick((2, 2, 3)) for die in self.some(FACES, number)}

    def position(
        self,
        period: Period,
        their_period: Period | None = None,
        *,
        mine: Mapping[Any, int] | None = None,
        theirs: Mapping[Any, int] | None = None,
        empty: Iterable[int] = (),
        entering: bool = False,
    ) -> Position:
        """A position with these checkers, and the rest where a game might have left them.

        Where waiting checkers hold the others up, none waits, unless White is to be `entering`.
        """
        white, black = dict(mine or {}), dict(theirs or {})
        fixed = [place for place in (*white, *black) if isinstance(place, int)]
        require(len(set(fixed)) == len(fixed) and all(1 <= point <= 24 for point in fixed))
        taken = {*fixed, *empty}
        their_period = self._allowed(their_period or period, entering=False)
        period = self._allowed(period, entering=entering)
        self._fill(white, period, period.points, taken)
        self._fill(black, their_period, [mirror(point) for point in their_period.points], taken)
        turned = {mirror(at): count for at, count in black.items()}
        return Position(white, turned)

    def _allowed(self, period: Period, *, entering: bool) -> Period:
        rules = self.rules
        if period.tray != "waiting" or not (rules.enter_all_first or rules.cross_after_entering):
            return period
        if not entering:
            return Period(period.points, (0,))
        nearest = entry_point(max(FACES)) if rules.enter_all_first else FAR_SIDE + 1
        return Period(range(nearest, max(POINTS) + 1), EARLY.out)

    def _fill(
        self, checkers: dict[Place, int], period: Period, points: Sequence[int], taken: set[int]
    ) -> None:
        require((left := CHECKERS - sum(checkers.values())) >= 0)
        out = min(left, self.pick(period.out))
        checkers[period.tray] = checkers.get(period.tray, 0) + out
        left -= out
        stacks: dict[int, int] = {}
        while left:
            free = [point for point in points if point not in taken]
            size = min(left, self.pick(_STACKS))
            if free and (size > 1 or list(stacks.values()).count(1) < _MOST_BLOTS):
                point = self.pick(free)
                taken.add(point)
            else:
                point, size = self.pick(at for at in stacks if stacks[at] < _TALLEST), 1
            stacks[point] = stacks.get(point, 0) + size
            left -= size
        checkers.update(stacks.items())

    def plays(self, position: Position, roll: Roll) -> list[Play]:
        """Every way to play one stage."""
        return stage_plays(position, ME, stage_dice(roll), self.rules)

    def few_plays(
        self, position: Position, roll: Roll, passes: Callable[[Position], object]
    ) -> list[Play]:
        """The plays that pass. It is a misdeal unless some do, and at least as many do not."""
        plays = self.plays(position, roll)
        passing = [play for play in plays if passes(play.result)]
        require(0 < 2 * len(passing) <= len(plays))
        return passing
