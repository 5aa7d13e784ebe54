"""Compare the shipped win chances with how often the games are then won.

    python -m tools.training.calibration

The games are self-play in compiled code, with the shipped weights and the trainer's narrower
search. Every hundredth position is drawn, about one a game, and the package's own network gives
its chance. Exactly one a game would favour short games, which the leader tends to win.
"""

import argparse
from importlib import resources

import numpy as np

from acey_widgets.analysis.bots import network
from acey_widgets.analysis.bots.features import COUNTS, PLACES
from acey_widgets.analysis.intervals import wilson

from .evaluate import ROWS_USED
from .learner import VARIANTS, compiled, imported
from .moves import workspace
from .selfplay import LONGEST_GAME, self_play


def samples(variant: str, games: int, seed: int) -> list[tuple[float, bool]]:
    """For positions of these games, the roller's estimated chance and whether it won."""
    data = (
        resources.files("acey_widgets.analysis.bots")
        .joinpath(f"weights/{variant}.net")
        .read_bytes()
    )
    context = (workspace(), compiled(imported(data)), VARIANTS[variant])
    rows = np.zeros((LONGEST_GAME, ROWS_USED), np.int16)
    phases, results = np.zeros(LONGEST_GAME, np.int8), np.zeros(LONGEST_GAME, np.float32)
    random, found = np.random.default_rng(seed), list[tuple[float, bool]]()
    for _ in range(games):
        # With a decay of 1, each position's target is the game's result.
        length = self_play(context, int(random.integers(1 << 31)), 1, 1.0, rows, phases, results)
        for index in range(random.integers(100), length, 100):
            counts = bytes((rows[index, : 2 * PLACES] % COUNTS).tolist())
            logit = network.shipped(variant).logit(counts[:PLACES], counts[PLACES:])
            found.append((network.chance(logit), bool(results[index])))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training.calibration")
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for variant in VARIANTS:
        found = samples(variant, options.games, options.seed)
        print(f"{variant}, trained on {network.shipped(variant).games_trained:,} games")
        gap = 0.0
        for tenth in range(10):
            if group := [each for each in found if min(int(each[0] * 10), 9) == tenth]:
                said, wins = np.mean([chance for chance, _ in group]), sum(w for _, w in group)
                low, high = wilson(wins, len(group))
                gap += abs(float(said) * len(group) - wins) / len(found)
                print(
                    f"  {len(group):6,} positions  said {said:6.1%}  won {wins / len(group):6.1%}"
                    f"  ({low:.1%} to {high:.1%})"
                )
        brier = np.mean([(chance - won) ** 2 for chance, won in found])
        print(f"  mean gap {gap * 100:.1f} points; Brier score {brier:.3f}", flush=True)


if __name__ == "__main__":
    main()
