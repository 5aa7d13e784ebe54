"""Grids of the 36 rolls, each marked by a search for its goal, and their chances."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from acey_widgets.analysis.arguments import as_count
from acey_widgets.analysis.chains import StagePlay, in_sequence, stages_for
from acey_widgets.analysis.odds import goal_search
from acey_widgets.engine import packed
from acey_widgets.engine.dice import ROLLS, Roll, as_roll, write_roll
from acey_widgets.engine.position import (
    LANE,
    Position,
    as_position,
    blots_to_hit,
    from_packed,
    to_packed,
)
from acey_widgets.engine.rules import AMERICAN, Rules, as_rules
from acey_widgets.engine.steps import Step
from acey_widgets.engine.terms import FACES, Side, as_place, as_side
from acey_widgets.text.messages import msg, npmsg, pmsg
from acey_widgets.text.wording import counted, listed


@dataclass(frozen=True, slots=True, repr=False)
class Outcome:
    """Whether one roll works. `stages` is legal play up to the move that does it."""

    roll: Roll
    stages: tuple[StagePlay, ...]

    @property
    def works(self) -> bool:
        """Whether the roll can do what was asked."""
        return bool(self.stages)

    @property
    def steps(self) -> tuple[Step, ...]:
        """The steps of all the stages, in order."""
        return tuple(step for stage in self.stages for step in stage.steps)

    @property
    def summary(self) -> str:
        """The roll, and the play that does it."""
        return f"{write_roll(self.roll)}: " + (in_sequence(self.stages) or msg("does not work"))

    def __bool__(self) -> bool:
        return self.works

    def __repr__(self) -> str:
        return self.summary


@dataclass(frozen=True, slots=True, repr=False)
class Grid:
    """The 36 rolls, from 1-1, 1-2 to 6-6. `grid[6, 5]` is one roll's `Outcome`."""

    question: str
    """What a roll has to do, such as "hit the blot on 18"."""
    outcomes: tuple[Outcome, ...]

    @property
    def count(self) -> int:
        """How many of the 36 rolls work."""
        return sum(outcome.works for outcome in self.outcomes)

    @property
    def chance(self) -> Fraction:
        """`count` out of 36."""
        return Fraction(self.count, 36)

    @property
    def summary(self) -> str:
        """The answer in one sentence."""
        return msg("{n} of 36 rolls can {question}.", n=self.count, question=self.question)

    def __getitem__(self, roll: Roll | str) -> Outcome:
        first, second = as_roll(roll)
        return self.outcomes[6 * (first - 1) + second - 1]

    def __iter__(self) -> Iterator[Outcome]:
        return iter(self.outcomes)

    def __repr__(self) -> str:
        rows = [f"{a} " + " ".join("x" if self[a, b] else "." for b in FACES) for a in FACES]
        return "\n".join([self.summary, "  1 2 3 4 5 6", *rows])

    def _repr_html_(self) -> str:
        from acey_widgets.display.reports import grid_html

        return grid_html(self)


def hit_grid(
    position: Position | str,
    side: Side | str,
    point: int | None = None,
    rules: Rules | str = AMERICAN,
    *,
    chain: bool = True,
) -> Grid:
    """The rolls with which `side` can hit the blot on its own `point`, or else any blot."""
    start, lane, rules = _read(position, side, rules)
    owner = as_side(side)
    blots = blots_to_hit(from_packed(start), owner)
    question = pmsg("what rolls can do", "hit a blot")
    if point is not None:
        if (place := as_place(point)) not in blots:
            where = f"its blots are on {listed(blots)}" if blots else "it has none"
            raise ValueError(
                f"{owner.opponent.title()} has no blot on {place}. "
                f"In {owner.title()}'s numbering, {where}."
            )
        blots, question = (
            [int(place)],
            pmsg("what rolls can do", "hit the blot on {point}", point=place),
        )
    return _grid(question, goal_search.HitGoal(start, lane, rules, frozenset(blots)), chain)


def enter_grid(
    position: Position | str,
    side: Side | str,
    rules: Rules | str = AMERICAN,
    *,
    checkers: int = 1,
    chain: bool = True,
) -> Grid:
    """The rolls with which `side` can enter at least this many checkers, the bar's first."""
    start, lane, rules = _read(position, side, rules)
    number = as_count(checkers, "checkers")
    own = packed.counts(start, lane)
    if (out := own[packed.BAR] + own[packed.WAITING]) < number:
        raise ValueError(f"{as_side(side).title()} has {counted(out, 'checker')} left to enter.")
    question = npmsg("what rolls can do", "enter a checker", "enter {count} checkers", number)
    return _grid(question, goal_search.EnterGoal(start, lane, rules, number), chain)


def play_all_grid(
    position: Position | str, side: Side | str, rules: Rules | str = AMERICAN, *, chain: bool = True
) -> Grid:
    """The rolls that `side` can play without losing a die. A play that wins loses none."""
    question = pmsg("what rolls can do", "be played in full")
    return _grid(question, goal_search.PlayAllGoal(*_read(position, side, rules)), chain)


def hit(
    position: Position | str,
    side: Side | str,
    point: int | None = None,
    rules: Rules | str = AMERICAN,
    *,
    chain: bool = True,
) -> Fraction:
    """The chance that `side` can hit the blot on its own `point`, or else any blot."""
    return hit_grid(position, side, point, rules, chain=chain).chance


def enter(
    position: Position | str,
    side: Side | str,
    rules: Rules | str = AMERICAN,
    *,
    checkers: int = 1,
    chain: bool = True,
) -> Fraction:
    """The chance that `side` can enter at least this many checkers, the bar's first."""
    return enter_grid(position, side, rules, checkers=checkers, chain=chain).chance


def play_all(
    position: Position | str, side: Side | str, rules: Rules | str = AMERICAN, *, chain: bool = True
) -> Fraction:
    """The chance that `side` can play its roll without losing a die."""
    return play_all_grid(position, side, rules, chain=chain).chance


def _read(position: object, side: object, rules: object) -> tuple[packed.Packed, int, Rules]:
    return to_packed(as_position(position)), LANE[as_side(side)], as_rules(rules)


def _grid(question: str, goal: goal_search.RollGoal, chain: bool) -> Grid:
    found = {}
    for high, low in ROLLS:
        stages, _ = stages_for((high, low), goal.rules)
        lengths = range(1, len(stages) + 1 if chain else 2)
        # Show a play that needs no later stage, if there is one.
        tries = lengths[-1:] if isinstance(goal, goal_search.PlayAllGoal) else lengths
        play = next(filter(None, (goal.find_play(stages[:length]) for length in tries)), ())
        found[high, low] = found[low, high] = play
    return Grid(question, tuple(Outcome(roll, found[roll]) for roll in sorted(found)))
