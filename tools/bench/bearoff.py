"""The coach's endings against an exact solver, case by case; fail on a missed target.

pip install -e ".[train]"
python -m tools.bench.bearoff named    # every ending under the rules with a name; needs 13 GB
python -m tools.bench.bearoff every    # families of endings, under all 64 ways to bear off
python -m tools.bench.bearoff bounds   # a bound on the error of all their other endings
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from acey_widgets.analysis.bearoff import endings, solved
from acey_widgets.analysis.bearoff.homes import bearing_off
from acey_widgets.analysis.bearoff.table import CERTAIN
from acey_widgets.analysis.bots.search import ChainSearch
from acey_widgets.analysis.chains import PendingStages, stages_for
from acey_widgets.engine import packed
from acey_widgets.engine.position import from_packed
from acey_widgets.engine.rules import RULE_SETS, Rules
from acey_widgets.engine.terms import CHECKERS
from tools.bearoff.boards import Boards, homes_up_to, padded, pips_of, position_of
from tools.bearoff.gambling import least_unfinished
from tools.bearoff.two_sided import CHANCES, ROLLS, Shares, TwoSided, roll_ends
from tools.training.jit import Array
from tools.training.rule_sets import EVERY

Table = NDArray[np.float64]
Said = Callable[[slice], Table]
"""The coach's figures for some of the boards, each about to roll against every board."""

WAYS = list(dict.fromkeys(map(bearing_off, EVERY)))
ALL_POINTS = (1, 2, 3, 4, 5, 6)
ROWS_AT_ONCE = 200
UNITS = {"single": 100, "per_checker": 10 * 2 * CHECKERS}
"""A whole share, in points of win chance or in tenths of a game's point."""
BEYOND_FOUR = 3
"""The error allowed with over four checkers a side, under rules with no name."""
COSTLY = 2
"""The loss, in points of win chance or tenths of a game's point, that 99% of choices stay under."""


class Family(NamedTuple):
    """Boards that moves never lead out of."""

    checkers: int
    points: tuple[int, ...]

    def homes(self) -> list[bytes]:
        homes = homes_up_to(self.checkers)
        within = (home for home in homes if sum(home) == sum(home[p - 1] for p in self.points))
        return sorted(within, key=pips_of)


class Errors(NamedTuple):
    """In points of win chance, or in tenths of a game's point."""

    endings: int
    mean: float
    worst: float
    where: str
    losses: list[float]
    """Of some of the expert's choices."""


def first_off(own: Table, their: Table) -> Table:
    """For each pair of rows, the mean of the second at the turn in which the first finishes."""
    turns = min(own.shape[1] - 1, their.shape[1])
    products: Table = -np.diff(own)[:, :turns] @ their[:, :turns].T
    return products


def chances_said(homes: list[bytes], rules: Rules) -> Said:
    racing = padded([endings.racing(home, rules) for home in homes]) / CERTAIN
    return lambda own: first_off(racing[own], racing)


def shares_said(homes: list[bytes], rules: Rules) -> Said:
    turns, left = (
        padded([row(home, rules) for home in homes]) for row in (solved.unfinished, solved.left)
    )
    return lambda own: (
        0.5 + (first_off(turns[own], left) - first_off(turns, left[own, 1:]).T) / (2 * CHECKERS)
    )


def losses(solver: TwoSided, homes: list[bytes], rules: Rules, exact: Shares) -> Iterator[float]:
    """What the expert gives up on random rolls, in random endings, where the choice matters."""
    random, size = Random(1), len(homes)
    for _ in range(max(400, size // 5)):
        own, their = random.randrange(1, size), random.randrange(1, size)
        (roll,) = random.choices(range(len(ROLLS)), CHANCES.tolist())
        ends = solver.ends(own, roll)
        if 0 in ends or size in ends:
            continue
        worth = {
            end: float(exact.of(end - size, their) if end >= size else 1 - exact.of(their, end))
            for end in ends
        }
        if max(worth.values()) - min(worth.values()) < 1e-6:
            continue
        stages, again = stages_for(ROLLS[roll], rules)
        pending = PendingStages(position_of(homes[own], homes[their]), 0, rules, stages, again)
        plan = ChainSearch(rules, 0).plans(pending)[0]
        end = homes.index(packed.counts(plan.choices[-1], 0)[1:7])
        yield max(worth.values()) - worth[end + size * (again and plan.complete)]


def measured(solver: TwoSided, homes: list[bytes], rules: Rules, scoring: str) -> Errors:
    by_points, size = scoring == "per_checker", len(homes)
    exact = solver.shares_of_points() if by_points else solver.chances()
    said = (shares_said if by_points else chances_said)(homes, rules)
    total, worst, own, their = 0.0, 0.0, 1, 1
    for first in range(1, size, ROWS_AT_ONCE):
        rows = slice(first, first + ROWS_AT_ONCE)
        errors = np.abs(said(rows) - exact.of(rows))[:, 1:]
        total += errors.sum()
        if errors.max() > worst:
            row, column = np.unravel_index(errors.argmax(), errors.shape)
            worst, own, their = errors.max(), first + int(row), 1 + int(column)
    position = position_of(homes[own], homes[their])
    if by_points:
        by_coach = 0.5 + endings.mean_points(position, 0, rules) / (2 * CHECKERS)
    else:
        by_coach = endings.win_chance(position, 0, rules)
    assert abs(by_coach - said(slice(own, own + 1))[0, their]) < 1e-8
    unit, count = UNITS[scoring], (size - 1) ** 2
    lost = [unit * each for each in losses(solver, homes, replace(rules, scoring=scoring), exact)]
    where = f"'{from_packed(position)}' under {rules.variant} {rules.house_rules}"
    return Errors(count, unit * total / count, unit * worst, where, lost)


def report(
    title: str, rule_sets: list[Rules], family: Family, allowed: float, scorings: list[str]
) -> bool:
    homes, met = family.homes(), True
    results: dict[str, list[Errors]] = {scoring: [] for scoring in scorings}
    for rules in rule_sets:
        solver = TwoSided(homes, rules)
        for scoring, found in results.items():
            found.append(measured(solver, homes, rules, scoring))
    for scoring, found in results.items():
        worst = max(found, key=lambda each: each.worst)
        lost = np.concatenate([each.losses for each in found])
        print(
            f"{title}, {scoring}, up to {family.checkers} checkers on {family.points}: "
            f"{sum(each.endings for each in found):,} endings, mean error "
            f"{np.mean([each.mean for each in found]):.4f}, worst {worst.worst:.2f} in "
            f"{worst.where}; "
            f"{(lost >= COSTLY).sum()} of {len(lost):,} choices lose {COSTLY} or more, "
            f"and the worst {lost.max():.2f}",
            flush=True,
        )
        met &= bool(np.mean(lost < COSTLY) >= 0.99)
        met &= scoring != "single" or bool(worst.worst <= allowed)
    return met


def bound(rules: Rules) -> float:
    """The most that any ending can be off by, with up to fifteen checkers a side, in points.

    The truth lies between the chance when only the opponent has all the gains of gambling, and the
    chance when only the roller has. The boards that gain most are tried against every other, and
    any two of the rest are bounded by their greatest gaps from what is said. Where that allows the
    roller too much, it must play its first roll before it is told how many turns there will be.
    """
    boards = Boards(homes_up_to(CHECKERS), rules)
    usual = padded([solved.unfinished(home, rules) for home in boards.homes])
    said, best = np.zeros_like(usual), least_unfinished(boards, rules, usual.shape[1])
    for line, home in zip(said, boards.homes, strict=True):
        row = endings.racing(home, rules)[: len(line)]
        line[: len(row)] = np.divide(row, CERTAIN)
    above, below = (said - best).max(axis=1), (usual - said).max(axis=1)

    def most_after_a_roll(own: int, their: int) -> float:
        passing = 1 - first_off(usual[[their]], best)[0]
        worth = np.concatenate([passing, first_off(best, usual[[their]])[:, 0]])
        worth[0] = worth[len(passing)] = 1
        return float(CHANCES @ [worth[ends].max() for ends in roll_ends(boards.homes, rules)(own)])

    def widest(own: Array, their: Array) -> float:
        middle = first_off(said[own], said[their])
        most, least = first_off(best[own], usual[their]), first_off(usual[own], best[their])
        for row, column in np.argwhere(most - middle > BEYOND_FOUR / 100):
            most[row, column] = most_after_a_roll(own[row], their[column])
        return float(np.maximum(most - middle, middle - least).max())

    order, worst, everyone = np.argsort(-np.maximum(above, below)), 0.0, np.arange(1, len(said))
    for done in range(0, len(order), 200):
        rest, some = order[done:], order[done : done + 200]
        if (limit := above[rest].max() + below[rest].max()) <= max(worst, BEYOND_FOUR / 100):
            return 100 * max(worst, float(limit))
        worst = max(worst, widest(some, everyone), widest(everyone, some))
    return 100 * worst


def main() -> int:
    parser = argparse.ArgumentParser(description="Judge the coach's endings by an exact solver.")
    parser.add_argument("what", choices=["named", "every", "bounds"])
    parser.add_argument("--step", type=int, default=1, help="take every so many-th way to bear off")
    parser.add_argument("--rules", nargs="+", choices=RULE_SETS, default=RULE_SETS, help="if named")
    given, met = parser.parse_args(), list[bool]()
    ways = WAYS[:: given.step]
    if given.what == "named":
        everything = Family(CHECKERS, ALL_POINTS)
        met = [report(name, [RULE_SETS[name]], everything, 1, ["single"]) for name in given.rules]
    elif given.what == "every":
        allowed = {
            Family(4, ALL_POINTS): 1,
            Family(6, ALL_POINTS): BEYOND_FOUR,
            Family(CHECKERS, (1, 2, 3)): BEYOND_FOUR,
        }
        met = [report("every way", ways, *each, list(UNITS)) for each in allowed.items()]
    else:
        for rules in ways:
            worst = bound(rules)
            print(f"no ending is off by over {worst:.2f}: {rules} {rules.house_rules}", flush=True)
            met.append(worst <= BEYOND_FOUR)
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
