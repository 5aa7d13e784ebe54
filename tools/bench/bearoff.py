"""The coach's endings against an exact solver, case by case; fail on a missed target.

pip install -e ".[train]"
python -m tools.bench.bearoff named    # large families of endings, under the rules with a name
python -m tools.bench.bearoff every    # smaller ones, under all 64 ways to bear off
python -m tools.bench.bearoff bounds   # a bound on every ending's error, by what gambling gains
"""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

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
from tools.bearoff.boards import Boards, homes_up_to, padded, pips_of, position_of
from tools.bearoff.gambling import least_unfinished
from tools.bearoff.two_sided import CHANCES, ROLLS, TwoSided
from tools.training.rule_sets import EVERY

Table = NDArray[np.float64]

WAYS = list(dict.fromkeys(map(bearing_off, EVERY)))
ALL_POINTS = (1, 2, 3, 4, 5, 6)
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


def losses(solver: TwoSided, homes: list[bytes], rules: Rules, exact: Table) -> Iterator[float]:
    """What the expert gives up on random rolls, in random endings, where the choice matters."""
    random, size = Random(1), len(homes)
    for _ in range(400):
        own, their = random.randrange(1, size), random.randrange(1, size)
        (roll,) = random.choices(range(len(ROLLS)), CHANCES.tolist())
        ends = solver.choices[own * len(ROLLS) + roll]
        worth = {e: exact[e - size, their] if e >= size else -exact[their, e] for e in ends}
        if 0 in ends or size in ends or max(worth.values()) - min(worth.values()) < 1e-4:
            continue
        stages, again = stages_for(ROLLS[roll], rules)
        pending = PendingStages(position_of(homes[own], homes[their]), 0, rules, stages, again)
        plan = ChainSearch(rules, 0).plans(pending)[0]
        end = homes.index(packed.counts(plan.choices[-1], 0)[1:7])
        yield max(worth.values()) - worth[end + size * (again and plan.complete)]


def measured(rules: Rules, family: Family) -> dict[str, Errors]:
    homes = family.homes()
    solver, found = TwoSided(homes, rules), {}
    racing = padded([endings.racing(home, rules) for home in homes]) / CERTAIN
    turns, left = (
        padded([row(h, rules) for h in homes]) for row in (solved.unfinished, solved.left)
    )
    # Less a half, chances are like points: what one side has, the other lacks.
    wins = 100 * (first_off(racing, racing) - 0.5), 100 * (solver.chances() - 0.5)
    points = 10 * (first_off(turns, left) - first_off(turns, left[:, 1:]).T), 10 * solver.points()
    for scoring, (said, exact) in (("single", wins), ("per_checker", points)):
        errors = np.abs(said - exact)[1:, 1:]
        own, their = (1 + each for each in np.unravel_index(errors.argmax(), errors.shape))
        worst = position_of(homes[own], homes[their])
        if scoring == "single":
            assert abs(100 * endings.win_chance(worst, 0, rules) - 50 - said[own, their]) < 1e-6
        else:
            assert abs(10 * endings.mean_points(worst, 0, rules) - said[own, their]) < 1e-6
        lost = [*losses(solver, homes, replace(rules, scoring=scoring), exact)]
        where = f"'{from_packed(worst)}' under {rules.variant} {rules.house_rules}"
        found[scoring] = Errors(errors.size, errors.mean(), errors.max(), where, lost)
    return found


def report(title: str, rule_sets: list[Rules], family: Family, allowed: float) -> bool:
    results, met = [measured(rules, family) for rules in rule_sets], True
    for scoring in ("single", "per_checker"):
        found = [each[scoring] for each in results]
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
    any two of the rest are bounded by their greatest gaps from what is said.
    """
    boards = Boards(homes_up_to(15), rules)
    usual = padded([solved.unfinished(home, rules) for home in boards.homes])
    said, best = np.zeros_like(usual), least_unfinished(boards, rules, usual.shape[1])
    for line, home in zip(said, boards.homes, strict=True):
        row = endings.racing(home, rules)[: len(line)]
        line[: len(row)] = np.divide(row, CERTAIN)
    above, below = (said - best).max(axis=1), (usual - said).max(axis=1)

    def widest(own: Any, their: Any) -> float:
        middle = first_off(said[own], said[their])
        most, least = first_off(best[own], usual[their]), first_off(usual[own], best[their])
        return float(np.maximum(most - middle, middle - least).max())

    order, worst, everyone = np.argsort(-np.maximum(above, below)), 0.0, slice(1, None)
    for done in range(0, len(order), 200):
        rest, some = order[done:], order[done : done + 200]
        if (limit := above[rest].max() + below[rest].max()) <= max(worst, 0.009):
            return 100 * max(worst, float(limit))
        worst = max(worst, widest(some, everyone), widest(everyone, some))
    return 100 * worst


def main() -> int:
    parser = argparse.ArgumentParser(description="Judge the coach's endings by an exact solver.")
    parser.add_argument("what", choices=["named", "every", "bounds"])
    parser.add_argument("--step", type=int, default=1, help="take every so many-th way to bear off")
    given, met = parser.parse_args(), list[bool]()
    if given.what == "named":
        for name, rules in RULE_SETS.items():
            # Frozen chains need points and their complements.
            four = (1, 2, 5, 6) if rules.freeze_when_home else (1, 2, 3, 4)
            families = Family(8, ALL_POINTS), Family(15, four)
            met += [report(name, [rules], family, 1) for family in families]
    elif given.what == "every":
        allowed = {Family(4, ALL_POINTS): 1, Family(6, ALL_POINTS): 3, Family(15, (1, 2, 3)): 3}
        met = [report("every way", WAYS[:: given.step], *each) for each in allowed.items()]
    else:
        for rules in dict.fromkeys([*RULE_SETS.values(), *WAYS[:: given.step]]):
            worst = bound(rules)
            print(f"no ending is off by over {worst:.2f}: {rules} {rules.house_rules}", flush=True)
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
