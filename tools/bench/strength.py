"""Measure how strong the computer players are, with sides alternating.

python -m tools.bench.strength yardstick    # the expert against Greedy(rule_of_thumb)
python -m tools.bench.strength ladder       # each level against the one below
"""

import argparse
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from itertools import pairwise

from acey_widgets import players, round_robin

TARGETS = {"american": 0.83, "european": 0.72}


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the players' strength.")
    parser.add_argument("what", choices=["yardstick", "ladder"])
    parser.add_argument("--variants", nargs="+", choices=TARGETS, default=list(TARGETS))
    parser.add_argument("--games", type=int, help="by default 4,000, or 400 for the ladder")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=1)
    options = parser.parse_args()
    ladder = options.what == "ladder"
    pairs = list(pairwise(players.LEVELS)) if ladder else [("yardstick", "expert")]
    yardstick = players.Greedy(players.rule_of_thumb)
    missed = False
    with ProcessPoolExecutor(options.workers) if options.workers > 1 else nullcontext() as pool:
        for variant in options.variants:
            for weaker, stronger in pairs:
                started = time.monotonic()
                result = round_robin(
                    {stronger: stronger, weaker: weaker if ladder else yardstick},
                    variant,
                    games=options.games or (400 if ladder else 4000),
                    seed=options.seed,
                    executor=pool,
                )
                record = next(each for each in result.standings if each.name == stronger)
                low, high = record.interval
                print(
                    f"{variant}: {stronger} beat {weaker} in {record.wins:,} of {record.games:,} "
                    f"games, {record.share:.1%} (95% interval {low:.1%} to {high:.1%}), "
                    f"in {time.monotonic() - started:.0f} s",
                    flush=True,
                )
                if result.interrupted:
                    return 1
                missed |= low <= 0.5 if ladder else record.share < TARGETS[variant]
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
