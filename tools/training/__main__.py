"""Train the expert's value networks: `play` adds lines of self-play to a folder, `fit` learns them.

Both use the weights in the folder, and the first release's while it has none. Each step is fixed by
its seed. docs/players.md has the whole recipe.
"""

import argparse
import time
from pathlib import Path

import numpy as np

from acey_widgets.engine.rules import VARIANTS

from . import selfplay, weights
from .jit import Array
from .learner import Learner
from .play import QUICK, Style

_FILE = 200_000
_SLICE = 2000
_SLICES_A_PASS = 100


def play(folder: Path, variant: str, games: float, races: float, seed: int) -> None:
    trained = (folder / f"{variant}.net").exists()
    context = weights.context_of(variant, _weights(folder, variant, seed))
    expert, random = QUICK if trained else Style(0, QUICK.width), np.random.default_rng(seed)
    seen = np.zeros((0, 64), np.int8)
    for kind, millions in (("games", games), ("races", races)):
        for number in range(round(millions * 1e6 / _FILE)):
            lines, dice = np.zeros((_FILE, 64), np.int8), int(random.integers(1 << 31))
            if kind == "games":
                selfplay.games(context, expert, dice, lines)
                seen = np.concatenate((seen[-2 * _FILE :], lines))
            else:
                selfplay.races(context, expert, dice, seen, lines)
            np.save(folder / f"{variant}-{seed}-{kind}-{number}.npy", lines)
            _report(f"{variant}: {(number + 1) * _FILE:,} positions of {kind}")


def fit(folder: Path, variant: str, millions: float, rate: float, seed: int) -> None:
    learner, random = Learner(variant, _weights(folder, variant, seed)), np.random.default_rng(seed)
    files = [np.load(path, mmap_mode="r") for path in sorted(folder.glob(f"{variant}-*.npy"))]
    if not files:
        raise SystemExit(f"{folder} has no {variant} lines. Run `play` first.")
    slices = [file[at : at + _SLICE] for file in files for at in range(0, len(file), _SLICE)]
    passes, order = round(millions * 1e6 / _SLICE / _SLICES_A_PASS), list[int]()
    squares = list[Array]()
    for done in range(passes):
        while len(order) < _SLICES_A_PASS:
            order += random.permutation(len(slices)).tolist()
        lines = np.concatenate([slices[order.pop()] for _ in range(_SLICES_A_PASS)])
        # A slice may stop in the middle of a line.
        lines[_SLICE - 1 :: _SLICE, selfplay.HIGH] = 0
        squares.append(learner.learn(lines, rate * (1 - done / passes), random))
        if len(squares) == 10 or done == passes - 1:
            swing, unexplained, race, contact = 100 * np.sqrt(np.mean(squares, axis=0))
            squares.clear()
            weights.write(learner.average, folder, variant)
            _report(
                f"{variant}: {(done + 1) / passes:.0%}; a roll swings {swing:.2f} points, "
                f"{unexplained:.2f} without luck; targets missed by {race:.3f} in races, "
                f"{contact:.3f} with contact"
            )


def _weights(folder: Path, variant: str, seed: int) -> list[weights.Weights]:
    if (folder / f"{variant}.net").exists():
        return weights.read(variant, folder)
    return weights.widened_first_release(variant, seed)


def _report(text: str) -> None:
    print(f"{time.process_time():5.0f} CPU s  {text}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("step", choices=["play", "fit"])
    parser.add_argument("folder", type=Path, help="where lines and weights are kept")
    parser.add_argument("variant", choices=VARIANTS)
    parser.add_argument("--seed", type=int, default=1, help="use a new one for each step")
    parser.add_argument("--games", type=float, default=4, help="play: million positions of games")
    parser.add_argument("--races", type=float, default=1, help="play: million positions of races")
    parser.add_argument("--samples", type=float, default=20, help="fit: million positions")
    parser.add_argument("--rate", type=float, default=2e-3, help="fit: the first learning rate")
    options = parser.parse_args()
    if options.games * 1e6 < _FILE:
        parser.error(f"--games is at least {_FILE / 1e6}: races are made from the games' positions")
    options.folder.mkdir(parents=True, exist_ok=True)
    if options.step == "play":
        play(options.folder, options.variant, options.games, options.races, options.seed)
    else:
        fit(options.folder, options.variant, options.samples, options.rate, options.seed)


if __name__ == "__main__":
    main()
