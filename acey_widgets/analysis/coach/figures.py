"""What a position is worth, and that in words.

A calculated figure is never taken for an estimate, and an estimate that is not known to be close
is not shown at all.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from acey_widgets.analysis.bearoff.endings import both_home
from acey_widgets.analysis.bots.features import plays_for_points
from acey_widgets.analysis.bots.network import chance
from acey_widgets.analysis.bots.search import ChainSearch
from acey_widgets.engine import packed
from acey_widgets.engine.choices import is_race
from acey_widgets.engine.position import from_packed
from acey_widgets.engine.rules import Rules
from acey_widgets.engine.terms import CHECKERS
from acey_widgets.text.messages import joined, msg, pmsg

_MERIT_OF_A_POINT = 0.1
"""Near an even game, a point more on average goes with about so much more win chance."""

UNPROVEN = {("points", "contact")}
"""The estimates that `tools.bench.estimates` has not shown to be in bounds.

The rules are "points" where the coach plays for them, or else their name, or None without one.
"""


@dataclass(frozen=True, slots=True)
class Figure:
    """What a position is worth to one side."""

    win_chance: float
    """From 0 to 1, with an expert on each side."""
    is_calculated: bool
    """Whether the chance is from the bear-off tables or a finished game, and no estimate."""
    is_shown: bool = True
    """False for an estimate that is not known to be close. The board then gives no figure."""
    points: float | None = None
    """Where the coach plays for points: those won on average, less those lost."""

    @property
    def merit(self) -> float:
        """What the coach plays for, on the scale of a win chance.

        :meta private:
        """
        return self.win_chance if self.points is None else 0.5 + self.points * _MERIT_OF_A_POINT

    @property
    def merit_is_calculated(self) -> bool:
        """Points never are: the tables play for the fewest turns, whoever is ahead.

        :meta private:
        """
        return self.is_calculated and self.points is None

    @property
    def words(self) -> str:
        """What a play wins, or nothing if that is not shown. Only a game won is called certain."""
        if self.win_chance == 1:
            return pmsg("what a play wins", "the game")
        if not self.is_shown:
            return ""
        if self.points is not None:
            points = round(self.points, 1) or 0.0
            return pmsg("what a play wins", "about {points:+.1f} points", points=points)
        if self.win_chance > 0.99:
            return pmsg("what a play wins", "over 99%")
        if self.win_chance < 0.01:
            return pmsg("what a play wins", "under 1%")
        if self.is_calculated:
            return pmsg("what a play wins", "{chance:.0%}", chance=self.win_chance)
        return pmsg("what a play wins", "about {chance:.0%}", chance=self.win_chance)


def is_shown(position: packed.Packed, rules: Rules) -> bool:
    """Whether the coach's figure for the position is known to be within its bound."""
    kind = "race" if is_race(from_packed(position)) else "contact"
    name = "points" if plays_for_points(rules) else rules.name
    return both_home(position) or (name, kind) not in UNPROVEN


def for_winning(rules: Rules) -> Rules:
    """The rules under which a search gives win chances."""
    return replace(rules, scoring="single") if plays_for_points(rules) else rules


def figure_of(
    position: packed.Packed, lane: int, rules: Rules, *, to_roll: bool, value: float | None = None
) -> Figure:
    """For a side that is to roll, or whose opponent is. `value` is the search's, if it is known."""
    for winner, sign in ((lane, 1), (1 - lane, -1)):
        if packed.has_won(position, winner):
            left = CHECKERS - packed.counts(position, 1 - winner)[packed.OFF]
            return Figure(
                float(sign > 0), True, True, sign * left if plays_for_points(rules) else None
            )
    if value is None:
        value = ChainSearch(rules, lane).value(position, to_roll=to_roll)
    points = None
    if plays_for_points(rules):
        points = (2 * chance(value) - 1) * CHECKERS
        value = ChainSearch(for_winning(rules), lane).value(position, to_roll=to_roll)
    # Only a game that is won has a chance of 1.
    wins = min(chance(value), 1 - 1e-9)
    return Figure(wins, both_home(position), is_shown(position, rules), points)


def caveat(figures: Iterable[Figure]) -> str:
    """How far to trust some figures."""
    figures = [*figures]
    for_points = any(each.points is not None for each in figures)
    if not all(each.is_shown for each in figures):
        return joined([msg("The coach plays for points.") if for_points else "", not_shown()])
    if for_points:
        return msg("The coach plays for points: these are averages, and a minus is a loss.")
    return kinds_of_chance(each.is_calculated for each in figures if each.win_chance < 1)


def not_shown() -> str:
    """Why some figures are missing."""
    return msg("Under these rules the coach's estimates are too rough to show.")


def kinds_of_chance(calculated: Iterable[bool]) -> str:
    """Which of some win chances are calculated."""
    kinds = set(calculated)
    if False not in kinds:
        return msg("Win chances are calculated.")
    if True in kinds:
        return msg("Win chances are calculated where both sides are home, and estimates elsewhere.")
    return msg("Win chances are estimates.")
