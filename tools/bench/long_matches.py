"""Play thousands of the expert's games in compiled code; fail on a missed target.

pip install -e ".[train]"
python -m tools.bench.long_matches                              # against Greedy(rule_of_thumb)
python -m tools.bench.long_matches --rules navy --against DIR   # against the weights in a folder
python -m tools.bench.long_matches --rules navy-points          # against its own play for a win

`python -m tools.training.check` shows how closely the compiled expert follows the package's.
"""

import argparse
import sys
from math import sqrt
from pathlib import Path

from acey_widgets.analysis.bots.features import plays_for_points
from acey_widgets.analysis.coach.figures import for_winning
from acey_widgets.engine.rules import VARIANTS
from tools.bench.strength import TARGETS
from tools.training import rule_sets
from tools.training.jit import Array
from tools.training.play import THOROUGH, Style
from tools.training.rollouts import context_of, match, seeds_of

# A blur of under one pip only breaks ties.
YARDSTICK = Style(0, 1, 6, blur=0.5)
AGAINST_OTHER_WEIGHTS = 0.48


def mean_and_margin(games: Array) -> tuple[float, float]:
    """The two games of a pair share their dice, so the 95% interval is that of the pairs."""
    pairs = games.mean(axis=1)
    return pairs.mean(), 1.96 * pairs.std() / sqrt(len(pairs))


def play(name: str, against: Path | None, seeds: Array) -> bool:
    rules = rule_sets.named(name)
    by_points = plays_for_points(rules) and not against
    other = context_of(for_winning(rules) if by_points else rules, against)
    style = THOROUGH if against or by_points else YARDSTICK
    scores = match(context_of(rules), THOROUGH, other, style, seeds)
    (share, margin), (points, within) = mean_and_margin(scores > 0), mean_and_margin(scores)
    print(
        f"{name}: won {(scores > 0).sum():,} of {scores.size:,} games, {share:.1%} (95% interval "
        f"{share - margin:.1%} to {share + margin:.1%}), and {points:+.2f} ± {within:.2f} checkers",
        flush=True,
    )
    if by_points:
        return points + within > 0
    return share >= (AGAINST_OTHER_WEIGHTS if against else TARGETS.get(name, 0.5))


def main() -> int:
    parser = argparse.ArgumentParser(description="Play the expert's matches in compiled code.")
    parser.add_argument("--rules", nargs="+", choices=rule_sets.BY_NAME, default=list(VARIANTS))
    parser.add_argument("--against", type=Path, help="a folder that tools.training wrote")
    parser.add_argument("--pairs", type=int, default=1000, help="of games with the dice exchanged")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    if given.pairs < 1 or given.seed < 0:
        parser.error("--pairs is at least 1, and --seed is not negative")
    met = [play(name, given.against, seeds_of(given.seed, given.pairs)) for name in given.rules]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
