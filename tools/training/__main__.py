"""Train the expert's value networks by self-play.

A run is fixed by its seed. Stop it at any time: the same command carries on from the last
checkpoint. Each comes with a `.net` file to copy into acey_widgets/analysis/bots/weights/.
"""

import argparse
import time
from pathlib import Path

from .learner import VARIANTS, Learner


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("folder", type=Path, help="where checkpoints and weights are written")
    parser.add_argument("--variants", nargs="+", choices=VARIANTS, default=list(VARIANTS))
    parser.add_argument("--games", type=int, default=1_000_000, help="in all, for each variant")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--checkpoint", type=int, default=20_000, help="games between checkpoints")
    parser.add_argument("--trial", type=int, default=2000, help="yardstick games a checkpoint")
    options = parser.parse_args()

    options.folder.mkdir(parents=True, exist_ok=True)
    learners = {name: Learner(VARIANTS[name], options.seed) for name in options.variants}
    for name, learner in learners.items():
        if (options.folder / f"{name}.npz").exists():
            learner.resume(options.folder / f"{name}.npz")
    while True:
        name, learner = min(learners.items(), key=lambda item: item[1].games)
        if learner.games >= options.games:
            return
        started, before = time.process_time(), learner.games
        while learner.games < min(before + options.checkpoint, options.games):
            learner.learn_a_round()
        speed = (learner.games - before) / (time.process_time() - started)
        learner.save(options.folder / f"{name}.npz")
        (options.folder / f"{name}.net").write_bytes(learner.export())
        print(
            f"{time.strftime('%X')} {name}: {learner.games:,} games, {speed:.0f} a CPU second, "
            f"{learner.win_rate(options.trial):.1%} against the yardstick",
            flush=True,
        )


if __name__ == "__main__":
    main()
