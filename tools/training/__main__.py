"""Train the expert's networks by self-play, into a folder.

With no network named, every one is trained from nothing, as the shipped ones were. A named one
carries on from its weights in the folder, or else from the shipped ones. A run is fixed by its
seed. docs/training.md has the method.
"""

import argparse
from pathlib import Path

from acey_widgets.analysis.bots.network import name_for
from acey_widgets.engine.rules import Rules

from . import rule_sets, sieve, weights
from .run import FRESH, Run, train

RECIPE: dict[str, tuple[str | None, list[Run]]] = {
    "american": (None, [Run(30, 2e-3, 0.15), Run(28, 1.5e-3, 0.25), Run(45, 1e-3, 0.1)]),
    "european": (None, [Run(30, 2e-3, 0.15), Run(16, 1.5e-3, 0.25), Run(8, 1e-3, 0.9)]),
    "exact": ("european", [Run(13, 2e-3, 0.25), Run(30, 2e-3, 0.2), Run(25, 1e-3, 0.12)]),
    "exact-frozen": ("european", [Run(6, 1.5e-3, 0.3), Run(30, 2e-3, 0.2), Run(4, 1e-3, 0.9)]),
    "any-number": ("american", [Run(7, 1.5e-3, 0.3), Run(30, 2e-3, 0.2), Run(25, 1e-3, 0.12)]),
    "any-number-frozen": ("european", [Run(7, 2e-3, 0.3), Run(30, 2e-3, 0.2), Run(4, 1e-3, 0.9)]),
}
"""For each network, the one that it starts from, and its runs."""


def _train(
    start: weights.Player, syllabus: dict[Rules, float], run: Run, seed: int, to: Path, name: str
) -> None:
    for (phases, sieve_weights), report in train(start, syllabus, run, seed):
        weights.write(phases, sieve_weights, to, name)
        print(f"{name}: {report}", flush=True)


def train_all(folder: Path, seed: int, share: float) -> None:
    for name, (parent, runs) in RECIPE.items():
        if parent:
            start = weights.read(parent, folder)
        else:
            start = weights.untrained(seed), sieve.untrained(seed)
        for run in runs:
            seed += 1
            shortened = run._replace(positions=max(run.positions * share, FRESH / 1e6))
            _train(start, rule_sets.syllabus(name), shortened, seed, folder, name)
            start = weights.read(name, folder)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the weights are kept")
    parser.add_argument("--seed", type=int, default=1, help="use a new one for each run")
    parser.add_argument("--share", type=float, default=1, help="of the whole training, to try it")
    one = parser.add_argument_group("to carry on with one network")
    which = one.add_mutually_exclusive_group()
    which.add_argument("--network", choices=rule_sets.NETWORKS)
    which.add_argument("--only", type=rule_sets.named, help="train for just these rules")
    one.add_argument("--positions", type=float, default=20, help="how many million to play")
    one.add_argument("--races", type=float, default=0.25, help="the share of made-up races")
    one.add_argument("--rate", type=float, default=1e-3, help="the first learning rate")
    given = parser.parse_args()
    if given.positions * 1e6 < FRESH or not 0 <= given.races <= 0.9:
        parser.error(f"--positions is at least {FRESH / 1e6}, and --races is from 0 to 0.9")
    given.folder.mkdir(parents=True, exist_ok=True)
    if not (given.network or given.only):
        train_all(given.folder, given.seed, given.share)
        return
    name = given.network or name_for(given.only)
    start = weights.read(name, given.folder if (given.folder / f"{name}.net").exists() else None)
    syllabus = {given.only: 1.0} if given.only else rule_sets.syllabus(name)
    run = Run(given.positions, given.rate, given.races)
    _train(start, syllabus, run, given.seed, given.folder, name)


if __name__ == "__main__":
    main()
