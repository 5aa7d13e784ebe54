"""The bear-off tables against an exact solver, in every ending of some large families.

pip install -e ".[train]"
python -m tools.bench.bearoff
"""

import sys
import time

import numpy as np

from acey_widgets.analysis.bearoff import endings, table
from acey_widgets.engine.position import from_packed
from acey_widgets.engine.rules import VARIANTS
from tools.bearoff.boards import Boards, homes_up_to, position_of
from tools.bearoff.two_sided import exact_chances

# The most checkers a side, and their points. European chains need points and their complements.
FAMILIES = [
    ("american", 8, (1, 2, 3, 4, 5, 6)),
    ("american", 15, (1, 2, 3, 4)),
    ("european", 8, (1, 2, 3, 4, 5, 6)),
    ("european", 15, (1, 2, 5, 6)),
]


def measure(variant: str, checkers: int, points: tuple[int, ...]) -> bool:
    rules = VARIANTS[variant]
    homes = [h for h in homes_up_to(checkers) if sum(h) == sum(h[point - 1] for point in points)]
    boards = Boards(homes, rules)
    rows = [table.shipped(variant).unfinished(home) for home in boards.homes[1:]]
    longest = max(map(len, rows)) + 1
    left = np.array([row + (0,) * (longest - len(row)) for row in rows]) / table.CERTAIN
    said, exact = -np.diff(left) @ left[:, :-1].T, exact_chances(boards, rules)[1:, 1:]
    errors = 100 * np.abs(said - exact)
    own, their = np.unravel_index(errors.argmax(), errors.shape)
    worst = position_of(boards.homes[own + 1], boards.homes[their + 1])
    assert abs(endings.win_chance(worst, 0, rules) - said[own, their]) < 1e-9
    print(
        f"{variant}, up to {checkers} checkers on {points}: {errors.size:,} endings, mean error "
        f"{errors.mean():.4f} points ({errors[(exact > 0.1) & (exact < 0.9)].mean():.4f} between "
        f"10% and 90%), {(errors > 1).sum()} over 1, worst {errors.max():.2f} "
        f"in '{from_packed(worst)}'"
    )
    return bool(errors.mean() <= 0.1 and errors.max() <= 1)


def main() -> int:
    for variant in VARIANTS:
        started = time.process_time()
        table.shipped(variant)
        print(f"{variant}: the table loads in {(time.process_time() - started) * 1000:.0f} ms")
    met = [measure(*family) for family in FAMILIES]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
