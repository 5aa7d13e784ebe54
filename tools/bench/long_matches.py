"""Play thousands of the expert's games against Greedy(rule_of_thumb), in compiled code.

pip install -e ".[train]"
python -m tools.bench.long_matches

`python -m tools.training.check` shows how closely the compiled expert follows the package's.
"""

import argparse
import sys
from math import sqrt

from acey_widgets.engine.rules import VARIANTS
from tools.bench.strength import TARGETS
from tools.training.play import THOROUGH, Style
from tools.training.rollouts import match, seeds_of, shipped_context

# A blur of under one pip only breaks ties.
YARDSTICK = Style(0, 1, 6, blur=0.5)


def main() -> int:
    parser = argparse.ArgumentParser(description="Play the expert's matches in compiled code.")
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=list(VARIANTS))
    parser.add_argument("--pairs", type=int, default=1000, help="of games with the dice exchanged")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.pairs < 1 or options.seed < 0:
        parser.error("--pairs is at least 1, and --seed is not negative")
    missed = False
    for variant in options.variants:
        seeds = seeds_of(options.seed, options.pairs)
        wins = match(shipped_context(variant), THOROUGH, YARDSTICK, seeds)
        share, margin = wins.mean() / 2, 1.96 * wins.std() / 2 / sqrt(len(wins))
        print(
            f"{variant}: beat the yardstick in {wins.sum():,} of {2 * len(wins):,} games, "
            f"{share:.1%} (95% interval {share - margin:.1%} to {share + margin:.1%})",
            flush=True,
        )
        missed |= share < TARGETS[variant]
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
