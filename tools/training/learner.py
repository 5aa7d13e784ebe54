"""One variant's networks and their optimiser: learn from a round of games, save, export."""

import struct
from pathlib import Path

import numpy as np

from acey_widgets.analysis.bots import features
from acey_widgets.engine import rules

from .evaluate import HIDDEN, ROWS_USED, Net
from .jit import Array, jit
from .moves import Options, options_of, workspace
from .selfplay import LONGEST_GAME, self_play, wins_against_yardstick

GAMES_A_ROUND = 100
BATCH = 256
VARIANTS = {name: options_of(each) for name, each in rules.VARIANTS.items()}
_HEADER = struct.Struct("<8sHHI")


def _basis() -> tuple[Array, Array]:
    """The matrix from rows to inputs, and the scale that brings each input near 1."""
    names = features.input_names()
    rows = features.row_inputs()
    matrix = np.array([[row.get(name, 0) for name in names] for row in rows], np.float32)
    largest = matrix.max(axis=0)
    scale = np.where(largest > 1, 2 / largest, 1).astype(np.float32)
    scale[["quarter" in name for name in names]] = 0.5
    return matrix * scale, scale


BASIS, SCALE = _basis()
INPUTS = len(SCALE)
_STARTS = np.concatenate(([0], np.cumsum((BASIS != 0).sum(axis=1))))
_COLUMNS = np.nonzero(BASIS)[1].copy()
_AMOUNTS = BASIS[BASIS != 0]


@jit
def _inputs(rows: Array) -> Array:
    inputs = np.zeros((len(rows), INPUTS), np.float32)
    for sample in range(len(rows)):
        for row in rows[sample]:
            for entry in range(_STARTS[row], _STARTS[row + 1]):
                inputs[sample, _COLUMNS[entry]] += _AMOUNTS[entry]
    return inputs


@jit
def _adam(weights: Array, slope: Array, mean: Array, square: Array, rate: float) -> None:
    f = np.float32
    for i in range(len(weights)):
        # The small constants keep idle inputs out of the slow subnormal range.
        mean[i] = f(0.9) * mean[i] + f(0.1) * slope[i] + f(1e-20)
        square[i] = f(0.998) * square[i] + f(0.002) * slope[i] * slope[i] + f(1e-20)
        weights[i] -= f(rate) * mean[i] / (np.sqrt(square[i]) + f(1e-6))


class Learner:
    """Weights are indexed by phase, then input; the last row is the output layer."""

    def __init__(self, options: Options, seed: int) -> None:
        self.rules, self.seed, self.games = options, seed, 0
        shape = (2, INPUTS + 1, HIDDEN)
        self.weights = np.random.default_rng(seed).normal(0, 0.05, shape).astype(np.float32)
        self.average = self.weights.copy()
        self.mean = np.zeros(shape, np.float32)
        self.square = np.full(shape, 1e-5, np.float32)
        self._work = workspace()
        size = GAMES_A_ROUND * LONGEST_GAME
        self._rows = np.zeros((size, ROWS_USED), np.int16)
        self._phases = np.zeros(size, np.int8)
        self._goals = np.zeros(size, np.float32)

    def learn_a_round(self) -> None:
        random = np.random.default_rng((self.seed, self.games))
        context = (self._work, compiled(self.weights), self.rules)
        decay = 0.4 + 0.45 / (1 + self.games / 30_000)
        seed = int(random.integers(1 << 31))
        count = self_play(
            context, seed, GAMES_A_ROUND, decay, self._rows, self._phases, self._goals
        )
        rate = 1.5e-3 / (1 + self.games / 60_000)
        for phase in range(2):
            samples = random.permutation(np.flatnonzero(self._phases[:count] == phase))
            for batch in np.array_split(samples, len(samples) // BATCH + 1):
                self._step(phase, batch, rate)
        self.games += GAMES_A_ROUND
        self.average += (self.weights - self.average) / (1 + min(self.games / 2000, 150))

    def _step(self, phase: int, batch: Array, rate: float) -> None:
        weights = self.weights[phase]
        inputs = _inputs(self._rows[batch])
        hidden = np.maximum(inputs @ weights[:-1], 0)
        chance = 0.5 + 0.5 * np.tanh(hidden @ weights[-1] / 2)
        error = (chance - self._goals[batch]) / BATCH
        back = np.outer(error, weights[-1]) * (hidden > 0)
        slope = np.vstack((inputs.T @ back, error @ hidden))
        mean, square = self.mean[phase].ravel(), self.square[phase].ravel()
        _adam(weights.ravel(), slope.ravel(), mean, square, rate)

    def win_rate(self, games: int, width: int = 3) -> float:
        """The averaged weights' share of wins against the yardstick."""
        context = (self._work, compiled(self.average), self.rules)
        return wins_against_yardstick(context, self.games, games, width) / games

    def save(self, path: Path) -> None:
        draft = path.with_suffix(".draft.npz")
        state = np.stack((self.weights, self.average, self.mean, self.square))
        np.savez(draft, state=state, seed=self.seed, games=self.games)
        draft.replace(path)

    def resume(self, path: Path) -> None:
        with np.load(path) as saved:
            self.weights, self.average, self.mean, self.square = saved["state"]
            self.seed, self.games = int(saved["seed"]), int(saved["games"])

    def export(self) -> bytes:
        """The averaged weights, as `acey_widgets.analysis.bots.network` reads them."""
        weights = self.average.copy()
        weights[:, :-1] *= SCALE[:, None]
        header = _HEADER.pack(b"ACEYNET1", INPUTS, HIDDEN, self.games)
        return header + weights.astype("<f2").tobytes()


def imported(data: bytes) -> Array:
    """The weights in an exported file."""
    weights = np.frombuffer(data[_HEADER.size :], "<f2").astype(np.float32).reshape(2, -1, HIDDEN)
    weights[:, :-1] /= SCALE[:, None]
    return weights


def compiled(weights: Array) -> Net:
    return Net(
        BASIS @ weights[:, :-1],
        weights[:, -1].copy(),
        np.zeros((2, HIDDEN), np.float32),
        np.zeros((2, 2, features.PLACES), np.int8),
    )
