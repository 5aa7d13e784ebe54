"""The bear-off tables against an exact solver, in some large families; and a bound for the rest.

pip install -e ".[train]"
python -m tools.bench.bearoff
"""

import sys
import time
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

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
SMALL_GAIN = 0.009


def padded(rows: Sequence[Sequence[int]]) -> NDArray[np.float64]:
    longest = max(map(len, rows)) + 1
    whole = [[*row, *[0] * (longest - len(row))] for row in rows]
    return np.divide(np.array(whole, np.float64), table.CERTAIN, dtype=np.float64)


def chances(own: NDArray[np.float64], their: NDArray[np.float64]) -> NDArray[np.float64]:
    """The roller's chance in each pair of rows."""
    products: NDArray[np.float64] = -np.diff(own) @ their[:, :-1].T
    return products


def bound(variant: str) -> bool:
    """Bound the error in every ending, with up to fifteen checkers a side.

    The truth lies between the chance when only the opponent has all the gains of gambling, and the
    chance when only the roller has. Each side adds at most half its greatest gain to the error, so
    only the boards with large gains need to be tried against every other.
    """
    rows, homes = table.shipped(variant), homes_up_to(15)[1:]
    usual, gains = (padded(list(map(read, homes))) for read in (rows.unfinished, rows.gains))
    said, best, large = usual - gains / 2, usual - gains, gains.max(axis=1) > SMALL_GAIN

    def widest(own: Any, their: Any) -> NDArray[np.float64]:
        middle = chances(said[own], said[their])
        above, below = chances(best[own], usual[their]), chances(usual[own], best[their])
        return np.maximum(above - middle, middle - below)

    worst = gains[~large].max()
    for board in np.flatnonzero(large):
        worst = max(worst, widest([board], slice(None)).max(), widest(slice(None), [board]).max())
    full = np.flatnonzero([sum(home) == 15 for home in homes])[::8]
    mean = widest(full, full).mean()
    print(
        f"{variant}: no ending is off by over {100 * worst:.2f} points; with fifteen checkers a "
        f"side the mean error is at most {100 * mean:.3f}"
    )
    return bool(worst <= 0.01)


def measure(variant: str, checkers: int, points: tuple[int, ...]) -> bool:
    rules = VARIANTS[variant]
    homes = [h for h in homes_up_to(checkers) if sum(h) == sum(h[point - 1] for point in points)]
    boards = Boards(homes, rules)
    left = padded([table.shipped(variant).racing(home) for home in boards.homes[1:]])
    said, exact = chances(left, left), exact_chances(boards, rules)[1:, 1:]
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
    met = [*map(bound, VARIANTS), *(measure(*family) for family in FAMILIES)]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
