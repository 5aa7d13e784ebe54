"""Train one variant's value networks by self-play, from the weights in a folder and back into it.

A folder with no weights starts from nothing. A run is fixed by its seed.
docs/players.md has the whole recipe.
"""

import argparse
import time
from collections import deque
from pathlib import Path

import numpy as np

from acey_widgets.engine.rules import VARIANTS

from . import selfplay, sieve, weights
from .jit import Array
from .learner import Learner
from .play import QUICK, Context
from .sieve_learner import SieveLearner

_FRESH = 100_000
"""The positions played in a round. The round learns from them, and from as many earlier ones."""
_SLICE = 2000
_ROUNDS_KEPT = 100
_ROUNDS_A_REPORT = 20
_MOSTLY = 0.5
"""With a greater share of races, games are too few, and only the race network learns."""
_SIEVE_STEPS = 6
_SIEVE_RATE = 0.01


def fresh_lines(context: Context, races: float, random: np.random.Generator) -> Array:
    lines, games = np.zeros((_FRESH, 64), np.int8), round(_FRESH * (1 - races))
    selfplay.games(context, QUICK, int(random.integers(1 << 31)), lines[:games])
    selfplay.races(context, QUICK, int(random.integers(1 << 31)), lines[:games], lines[games:])
    return lines


def earlier_lines(kept: deque[Array], random: np.random.Generator) -> Array:
    starts = random.integers(_FRESH - _SLICE, size=_FRESH // _SLICE)
    lines = np.concatenate([kept[random.integers(len(kept))][at : at + _SLICE] for at in starts])
    # A slice may stop in the middle of a line.
    lines[_SLICE - 1 :: _SLICE, selfplay.HIGH] = 0
    return lines


def train(folder: Path, variant: str, rounds: int, races: float, rate: float, seed: int) -> None:
    random = np.random.default_rng(seed)
    if (folder / f"{variant}.net").exists():
        phases, sieve_weights = weights.read(variant, folder)
    else:
        phases, sieve_weights = weights.untrained(seed), sieve.untrained(seed)
    sifter = SieveLearner(sieve_weights)
    races_only = races > _MOSTLY
    learner = Learner(variant, phases, races_only)
    kept, squares = deque[Array](maxlen=_ROUNDS_KEPT), list[Array]()
    for done in range(rounds):
        context = weights.context_of(variant, learner.average, sifter.weights)
        left = 1 - done / rounds
        kept.append(fresh_lines(context, races, random))
        lines = np.concatenate((kept[-1], earlier_lines(kept, random)))
        squares.append(learner.learn(lines, rate * left, random))
        if not races_only:
            sifter.learn(context, lines, _SIEVE_STEPS, _SIEVE_RATE * left / 2, random)
        if len(squares) == _ROUNDS_A_REPORT or done == rounds - 1:
            swing, unexplained, race, contact = 100 * np.sqrt(np.mean(squares, axis=0))
            squares.clear()
            weights.write(learner.average, sifter.weights, folder, variant)
            print(
                f"{time.process_time():5.0f} CPU s  {variant}: {(done + 1) / rounds:.0%}; "
                f"a roll swings {swing:.2f} points, {unexplained:.2f} without luck; "
                f"targets missed by {race:.3f} in races, {contact:.3f} with contact",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the weights are kept")
    parser.add_argument("variant", choices=VARIANTS)
    parser.add_argument("--seed", type=int, default=1, help="use a new one for each run")
    parser.add_argument("--positions", type=float, default=40, help="how many million to play")
    parser.add_argument("--races", type=float, default=0.15, help="the share of made-up races")
    parser.add_argument("--rate", type=float, default=2e-3, help="the first learning rate")
    options = parser.parse_args()
    rounds = round(options.positions * 1e6 / _FRESH)
    if rounds < 1 or not 0 <= options.races <= 0.9:
        parser.error(f"--positions is at least {_FRESH / 1e6}, and --races is from 0 to 0.9")
    options.folder.mkdir(parents=True, exist_ok=True)
    train(options.folder, options.variant, rounds, options.races, options.rate, options.seed)


if __name__ == "__main__":
    main()
